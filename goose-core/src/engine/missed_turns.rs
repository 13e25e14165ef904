//! The turns that are passed on the way to the next throw.

use super::event::Event;
use crate::seat::{MAX_PLAYERS, Seat};

#[derive(Clone, Copy)]
pub(crate) struct MissedTurns {
    /// A byte for each seat, so that it fits a register: how many turns it has missed, at most 101,
    /// and [`FREED`] if its wait has ended with them.
    by_seat: u64,
}

const FREED: u64 = 0x80;

impl MissedTurns {
    pub const NONE: Self = Self { by_seat: 0 };

    #[inline]
    pub fn add(&mut self, seat: Seat, frees: bool) {
        self.by_seat += (1 + u64::from(frees) * FREED) << (8 * seat);
    }

    /// Takes the next event, going round the table from the seat after `thrower`.
    #[inline(always)]
    pub fn next_after(&mut self, thrower: Seat) -> Option<Event> {
        if self.by_seat == 0 {
            return None;
        }
        let further = self.by_seat.rotate_right(8 * (thrower as u32 + 1)).trailing_zeros() / 8;
        let seat = (thrower + 1 + further as Seat) % MAX_PLAYERS;
        let turns = (self.by_seat >> (8 * seat)) & (FREED - 1);
        self.by_seat ^= if turns > 0 { turns } else { FREED } << (8 * seat);
        Some(match turns {
            0 => Event::Freed { seat },
            _ => Event::MissedTurns { seat, turns: turns as u32 },
        })
    }
}
