//! A throw's events: noted in a few words as it is played, and spelled out as they are read.

use core::{fmt, iter::FusedIterator};

use super::{
    event::{Event, PaymentCause},
    wait::Wait,
};
use crate::{
    movement::{Legs, MoveCause},
    roll::Roll,
    seat::{self, MAX_PLAYERS, Seat, SeatSet},
    square::Square,
    tokens::Tokens,
};

/// What a throw can have to tell, one bit each, in the order of telling.
pub(super) mod note {
    pub const ROLLED: u32 = 1 << 0;
    pub const ROLL_OFF_TIED: u32 = 1 << 1;
    pub const ROLL_OFF_WON: u32 = 1 << 2;
    pub const BLOCKED: u32 = 1 << 3;
    pub const RELIEVED: u32 = 1 << 4;
    pub const LEGS: u32 = 1 << 5;
    pub const OVERSHOT: u32 = 1 << 6;
    pub const JUMPED: u32 = 1 << 7;
    pub const WON: u32 = 1 << 8;
    pub const WAITS: u32 = 1 << 9;
    pub const SWAPPED: u32 = 1 << 10;
    pub const OTHER_FREED: u32 = 1 << 11;
    pub const DISPLACED_PAID: u32 = 1 << 12;
    pub const MOVER_PAID: u32 = 1 << 13;
    pub const FEE_PAID: u32 = 1 << 14;
    pub const AGAIN: u32 = 1 << 15;
    pub const WAIT_ENDED: u32 = 1 << 16;
    pub const MISSED: u32 = 1 << 17;
    pub const DRAW: u32 = 1 << 18;
}

/// The events of one throw, in order. It borrows nothing, so the game can be read meanwhile.
#[derive(Clone)]
pub struct Events {
    /// The [`note`]s still to tell. The other fields mean something only under their notes.
    notes: u32,
    pub(super) seat: Seat,
    roll: Roll,
    pub(super) legs: Legs,
    pub(super) origin: Square,
    pub(super) landing: Square,
    pub(super) end: Square,
    pub(super) wait: Wait,
    /// The piece met, or the winner of the roll-off; later, the last seat whose turns were told.
    pub(super) other: Seat,
    pub(super) displaced_fee: Tokens,
    pub(super) mover_fee: Tokens,
    pub(super) fee: Tokens,
    pub(super) pool: Tokens,
    /// The seats that are tied, or that missed turns.
    pub(super) seats: SeatSet,
    /// A byte for each seat, seat 0 lowest: nobody misses more than 101 turns between two throws.
    missed: u64,
    pub(super) freed: SeatSet,
}

impl Events {
    #[inline]
    pub(super) fn rolled(seat: Seat, roll: Roll) -> Self {
        Self {
            notes: note::ROLLED,
            seat,
            roll,
            legs: Legs::NONE,
            origin: 0,
            landing: 0,
            end: 0,
            wait: Wait::FREE,
            other: 0,
            displaced_fee: 0,
            mover_fee: 0,
            fee: 0,
            pool: 0,
            seats: SeatSet::default(),
            missed: 0,
            freed: SeatSet::default(),
        }
    }

    #[inline]
    pub(super) fn note(&mut self, note: u32) {
        self.notes |= note;
    }

    #[inline]
    pub(super) fn note_if(&mut self, happened: bool, note: u32) {
        self.notes |= u32::from(happened) * note;
    }

    #[inline]
    pub(super) fn note_missed_turn(&mut self, seat: Seat) {
        self.notes |= note::MISSED;
        self.seats.insert(seat);
        self.missed += 1 << (8 * seat);
    }

    /// Takes back the missed turns: in a draw they never end.
    #[inline]
    pub(super) fn note_draw(&mut self, pool: Tokens) {
        self.notes = self.notes & !note::MISSED | note::DRAW;
        self.pool = pool;
    }

    /// Takes the next of `seats` from `first` on, and keeps `note` while there are more.
    #[inline]
    fn take_seat(&mut self, first: Seat, note: u32) -> Seat {
        let seat = self.seats.first_from(first);
        self.seats.remove(seat);
        self.note_if(self.seats.first().is_some(), note);
        seat
    }

    #[inline]
    fn missed_turns(&mut self) -> Event {
        let seat = self.take_seat(seat::after(self.seat, MAX_PLAYERS), note::MISSED);
        self.other = seat;
        self.note_if(self.freed.contains(seat), note::WAIT_ENDED);
        Event::MissedTurns { seat, turns: u32::from((self.missed >> (8 * seat)) as u8) }
    }

    #[inline]
    fn rarer(&mut self, told: u32) -> Event {
        let (seat, other, square) = (self.seat, self.other, self.end);
        let paid = |seat, amount, cause| Event::Paid { seat, amount, cause };
        match told {
            note::ROLL_OFF_TIED => Event::RollOffTied { seat: self.take_seat(0, told) },
            note::ROLL_OFF_WON => Event::RollOffWon { seat: other },
            note::BLOCKED => Event::Blocked { seat, square, by: other },
            note::RELIEVED => Event::Freed { seat },
            note::OVERSHOT => Event::Overshot { seat, square },
            note::JUMPED => {
                Event::Moved { seat, from: self.landing, to: square, cause: MoveCause::Jump }
            }
            note::WON => Event::Won { seat, pool: self.pool },
            note::WAITS => match self.wait.turns() {
                Some(turns) if !self.wait.is_held() => Event::MustWait { seat, square, turns },
                turns => Event::Held { seat, square, turns },
            },
            note::SWAPPED => {
                Event::Moved { seat: other, from: square, to: self.origin, cause: MoveCause::Swap }
            }
            note::OTHER_FREED | note::WAIT_ENDED => Event::Freed { seat: other },
            note::DISPLACED_PAID => paid(other, self.displaced_fee, PaymentCause::Displaced),
            note::MOVER_PAID => paid(seat, self.mover_fee, PaymentCause::Mover),
            note::FEE_PAID => paid(seat, self.fee, PaymentCause::Fee),
            note::AGAIN => Event::ThrowsAgain { seat },
            _ => Event::Draw { seat, pool: self.pool },
        }
    }
}

impl Iterator for Events {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.notes == 0 {
            return None;
        }
        let told = self.notes & self.notes.wrapping_neg();
        self.notes ^= told;
        Some(if told == note::ROLLED {
            Event::Rolled { seat: self.seat, roll: self.roll }
        } else if told == note::LEGS {
            let (from, to, cause) = self.legs.advance();
            self.note_if(!self.legs.is_empty(), told);
            Event::Moved { seat: self.seat, from, to, cause }
        } else if told == note::MISSED {
            self.missed_turns()
        } else {
            self.rarer(told)
        })
    }
}

impl FusedIterator for Events {}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
