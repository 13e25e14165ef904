//! Whoever listens to the engine.

use super::{
    event::Event,
    missed_turns::MissedTurns,
    walk::{Leg, Walk},
};
use crate::{seat::Seat, tokens::Tokens};

/// Collects what it wants of a transition: events, payments, landings or turns.
pub(crate) trait Sink {
    fn tell(&mut self, event: Event);

    /// The steps of a move that is made. There can be hundreds, so they come as one value.
    #[inline]
    fn walk(&mut self, _seat: Seat, _walk: Walk) {}

    /// The mover is placed by a square, a roll or a card.
    #[inline]
    fn place(&mut self, _seat: Seat, _leg: Leg) {}

    /// The turns that are missed between this input and the next. It comes last.
    #[inline]
    fn miss_turns(&mut self, _missed: MissedTurns) {}

    /// So many turns have ended, missed ones included.
    #[inline]
    fn end_turns(&mut self, _turns: u32) {}

    /// The tokens in the pool, which events quote and on which no rule depends.
    #[inline]
    fn pool(&self) -> Tokens {
        0
    }
}

impl<A: Sink, B: Sink> Sink for (&mut A, &mut B) {
    #[inline(always)]
    fn tell(&mut self, event: Event) {
        self.0.tell(event);
        self.1.tell(event);
    }

    #[inline]
    fn walk(&mut self, seat: Seat, walk: Walk) {
        self.0.walk(seat, walk);
        self.1.walk(seat, walk);
    }

    #[inline]
    fn place(&mut self, seat: Seat, leg: Leg) {
        self.0.place(seat, leg);
        self.1.place(seat, leg);
    }

    #[inline]
    fn miss_turns(&mut self, missed: MissedTurns) {
        self.0.miss_turns(missed);
        self.1.miss_turns(missed);
    }

    #[inline]
    fn end_turns(&mut self, turns: u32) {
        self.0.end_turns(turns);
        self.1.end_turns(turns);
    }

    #[inline]
    fn pool(&self) -> Tokens {
        self.0.pool() + self.1.pool()
    }
}
