//! The C ABI of goose-core. It converts, and holds no rule.
//!
//! The doc comments become `include/goose.h`, whose opening lists what a caller must keep to: those
//! conventions are the safety contract of every function here. A pointer to one value arrives as an
//! `Option` of a reference or a box, which has the same ABI, so only arrays and text need `unsafe`.

#![allow(unsafe_code, reason = "C passes arrays as raw pointers, and links to unmangled names")]
#![allow(non_camel_case_types, reason = "the types have their C names")]
#![allow(clippy::missing_safety_doc, reason = "one contract covers all functions; see above")]
#![warn(clippy::undocumented_unsafe_blocks)]

mod actions;
mod analysis;
mod board;
mod boundary;
mod decks;
mod documents;
mod error;
mod event;
mod events;
mod game;
mod language;
mod layout;
mod roll_rules;
mod rules;
mod setup;
mod simulation;
mod solution;
mod state;
mod style;
mod svg;

pub use self::{
    actions::*, analysis::*, board::*, decks::*, documents::*, error::*, event::*, events::*,
    game::*, language::*, layout::*, roll_rules::*, rules::*, setup::*, simulation::*, solution::*,
    state::*, style::*, svg::*,
};

/// The version of the library that is running, such as "0.1.0". Never free it.
#[unsafe(no_mangle)]
pub extern "C" fn goose_version() -> *const std::ffi::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// No seat, square, deck, card or fee.
pub const GOOSE_NONE: i32 = -1;
