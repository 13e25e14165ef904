//! The events of one input: collected as the engine tells them, and spelled out as they are read.

use core::{fmt, iter::FusedIterator};

use super::notes::{MAX_PLACINGS, Notes};
use crate::{
    engine::{Event, Leg, MissedTurns, Sink, Walk},
    roll::Roll,
    seat::Seat,
    square::Spot,
};

/// The events of one throw or card, in order. It borrows nothing, so the game can be read meanwhile.
//
// All but the notes stays in registers, as long as this needs no `Drop` and no part of it is lent to
// a function that is not inlined. The notes come last and after no padding, so that they are
// copied in one aligned piece.
#[derive(Clone)]
#[repr(C)]
pub struct Events {
    /// Without dice if there is none, or once it has been read.
    roll: Roll,
    notes_before_steps: u8,
    notes_read: u8,
    notes_in_all: u8,
    usual: Usual,
    seat: Seat,
    notes: Notes,
}

/// All that a plain throw has to tell beside its roll. Its hundreds of possible steps and missed
/// turns take a few bytes.
#[derive(Clone, Copy)]
pub(super) struct Usual {
    steps: Walk,
    missed: MissedTurns,
}

/// All that any input has to tell beside its roll.
pub(super) struct Told {
    usual: Usual,
    notes_before_steps: u8,
    notes_in_all: u8,
    notes: Notes,
    placings: u8,
    last_placed_from: Spot,
}

impl Usual {
    pub const NOTHING: Self = Self { steps: Walk::NONE, missed: MissedTurns::NONE };

    #[inline(always)]
    pub fn into_events(self, seat: Seat, roll: Roll) -> Events {
        let (usual, notes) = (self, Notes::NONE);
        Events { seat, roll, usual, notes_before_steps: 0, notes_read: 0, notes_in_all: 0, notes }
    }
}

impl Told {
    pub const NOTHING: Self = Self {
        usual: Usual::NOTHING,
        notes_before_steps: 0,
        notes_in_all: 0,
        notes: Notes::NONE,
        placings: 0,
        last_placed_from: Spot(0),
    };

    #[inline(always)]
    pub fn into_events(self, seat: Seat, roll: Roll) -> Events {
        let Self { usual, notes_before_steps, notes_in_all, notes, .. } = self;
        Events { seat, roll, usual, notes_before_steps, notes_read: 0, notes_in_all, notes }
    }
}

impl Sink for Usual {
    #[inline(always)]
    fn tell(&mut self, event: Event) {
        debug_assert!(matches!(event, Event::Rolled { .. }));
    }

    #[inline(always)]
    fn walk(&mut self, _: Seat, walk: Walk) {
        self.steps = walk;
    }

    #[inline(always)]
    fn miss_turns(&mut self, missed: MissedTurns) {
        self.missed = missed;
    }
}

impl Sink for Told {
    #[inline(always)]
    fn tell(&mut self, event: Event) {
        if !matches!(event, Event::Rolled { .. }) {
            self.notes.set(self.notes_in_all, event);
            self.notes_in_all += 1;
        }
    }

    #[inline]
    fn walk(&mut self, _: Seat, walk: Walk) {
        (self.usual.steps, self.notes_before_steps) = (walk, self.notes_in_all);
    }

    #[inline]
    fn place(&mut self, seat: Seat, mut leg: Leg) {
        if self.placings == MAX_PLACINGS {
            (self.placings, self.notes_in_all) = (self.placings - 1, self.notes_in_all - 1);
            leg.from = self.last_placed_from;
        }
        if leg.from != leg.to {
            (self.placings, self.last_placed_from) = (self.placings + 1, leg.from);
            self.tell(leg.told_of(seat));
        }
    }

    #[inline]
    fn miss_turns(&mut self, missed: MissedTurns) {
        self.usual.missed = missed;
    }
}

impl Iterator for Events {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let (seat, roll, read) = (self.seat, self.roll, self.notes_read);
        if roll.count > 0 {
            self.roll.count = 0;
            return Some(Event::Rolled { seat, roll });
        }
        if read == self.notes_before_steps {
            if let Some(leg) = self.usual.steps.next() {
                return Some(leg.told_of(seat));
            }
        }
        if read < self.notes_in_all {
            self.notes_read += 1;
            return self.notes.get(read);
        }
        self.usual.missed.next_after(seat)
    }
}

impl FusedIterator for Events {}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
