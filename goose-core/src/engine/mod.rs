//! The one transition. Every rule of play is written here, in the order of `docs/rules.md`.
//!
//! | Stage | File |
//! |---|---|
//! | what a roll means: a try, a rule on rolls, an opening or a step | `plan.rs` |
//! | geese, `repeat` squares and the finish | `walk.rs` |
//! | special squares, chains and a card's move | `route.rs` |
//! | other pieces, fees, winning, and what is due next | `play.rs` |
//! | the roll-off, missed turns and the draw | `turns.rs` |
//! | the host's actions | `action.rs` |
//!
//! `plain_throw.rs` is a short cut through them for a throw that meets nothing.
//! The first three concern a lone piece and change nothing, so the fast paths fill their tables
//! from them.

mod action;
mod event;
mod flat;
mod ledger;
mod missed_turns;
mod plain_throw;
mod plan;
mod play;
mod position;
mod route;
mod sink;
mod turns;
mod walk;

pub use action::Action;
pub use event::{Event, MoveCause, PaymentCause};
pub use flat::{Cause, EventKind, FlatEvent};
pub use play::Input;

#[cfg(feature = "alloc")]
pub(crate) use play::play;

pub(crate) use self::{
    ledger::Ledger,
    missed_turns::MissedTurns,
    plain_throw::play_if_plain,
    plan::{Plan, Step, Thrower, plan},
    play::play_in_full,
    position::{DueCard, Phase, Position, RollOff, Turn},
    route::Route,
    sink::Sink,
    turns::{are_all_stuck, misses_turn},
    walk::{Leg, Walk},
};
