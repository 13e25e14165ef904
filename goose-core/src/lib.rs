#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "analysis")]
mod analysis;
mod board;
mod dice;
#[cfg(feature = "serde")]
mod document;
mod game;
mod movement;
mod narration;
mod play_error;
#[cfg(feature = "alloc")]
mod record;
mod rng;
mod roll;
mod rules;
mod seat;
mod square;
#[cfg(feature = "alloc")]
mod svg;
mod tokens;

/// The generator traits that [`Dice::roll`] takes, in the version that it takes.
#[doc(no_inline)]
pub use rand_core;

#[cfg(feature = "analysis")]
pub use analysis::{AnalysisError, Drama, Estimate, Odds, Simulation, Simulator, Solution, Solver};
pub use board::{Collision, Kind, Opening, OpeningApplies, Overshoot, SquareInfo};
pub use dice::Dice;
pub use game::{Event, Events, Game, PaymentCause, Setup, Status, Wait};
pub use movement::MoveCause;
pub use narration::Narrator;
pub use play_error::PlayError;
#[cfg(feature = "alloc")]
pub use record::RecordedGame;
#[cfg(feature = "json")]
pub use record::SaveError;
pub use rng::{SeededRng, seeded_rng};
pub use roll::Roll;
pub use rules::{Entry, Rules, RulesBuilder, RulesError};
pub use seat::Seat;
pub use square::Square;
#[cfg(feature = "alloc")]
pub use svg::{Layout, SvgError, SvgOptions};
pub use tokens::{Stakes, Tokens};
