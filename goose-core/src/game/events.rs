//! A throw's events: noted in a few words as it is played, and spelled out as they are read.

use core::{fmt, iter::FusedIterator};

use super::{
    event::Event,
    notes::{Details, Notes},
};
use crate::{
    movement::Legs,
    roll::Roll,
    seat::{MAX_PLAYERS, Seat},
};

/// The events of one throw, in order. It borrows nothing, so the game can be read meanwhile.
#[derive(Clone)]
pub struct Events {
    pub(super) seat: Seat,
    pub(super) roll: Roll,
    pub(super) roll_is_told: bool,
    pub(super) legs: Legs,
    pub(super) notes: Notes,
    pub(super) details: Details,
    pub(super) missed: MissedTurns,
}

/// A byte for each seat: the turns that it missed, at most 101, and whether its wait then ended.
#[derive(Clone, Copy, Default)]
pub(super) struct MissedTurns(u64);

impl MissedTurns {
    const FREED: u64 = 0x80;

    #[inline(always)]
    pub fn add(&mut self, seat: Seat, freed: bool) {
        self.0 += (1 + u64::from(freed) * Self::FREED) << (8 * seat);
    }

    /// Takes the next event, going round the table from the seat after `thrower`.
    #[inline(always)]
    fn take(&mut self, thrower: Seat) -> Event {
        let further = self.0.rotate_right(8 * (thrower as u32 + 1)).trailing_zeros() as Seat / 8;
        let seat = (thrower + 1 + further) % MAX_PLAYERS;
        let turns = (self.0 >> (8 * seat)) & (Self::FREED - 1);
        if turns > 0 {
            self.0 ^= turns << (8 * seat);
            Event::MissedTurns { seat, turns: turns as u32 }
        } else {
            self.0 ^= Self::FREED << (8 * seat);
            Event::Freed { seat }
        }
    }
}

impl Iterator for Events {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let seat = self.seat;
        if !self.roll_is_told {
            self.roll_is_told = true;
            Some(Event::Rolled { seat, roll: self.roll })
        } else if !self.legs.is_empty() && !self.notes.has(Notes::RELIEVED) {
            let (from, to, cause) = self.legs.advance();
            Some(Event::Moved { seat, from, to, cause })
        } else if self.notes != Notes::NONE {
            Some(self.details.event(seat, self.notes.take_first()))
        } else if self.missed.0 != 0 {
            Some(self.missed.take(seat))
        } else {
            None
        }
    }
}

impl FusedIterator for Events {}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
