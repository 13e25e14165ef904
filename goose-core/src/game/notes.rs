//! The rarer things that a throw has to tell: all but its roll, its legs and the missed turns.

use super::{
    event::{Event, PaymentCause},
    wait::Wait,
};
use crate::{
    movement::MoveCause,
    seat::{MAX_PLAYERS, Seat, SeatSet},
    square::Square,
    tokens::Tokens,
};

/// A bit for each event still to tell, in the order of telling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Notes(u32);

impl Notes {
    pub const NONE: Self = Self(0);
    // The lowest bits are the seats that are tied in the roll-off.
    pub const ROLL_OFF_WON: Self = Self::nth(0);
    pub const BLOCKED: Self = Self::nth(1);
    /// The only one that comes before the legs of a move.
    pub const RELIEVED: Self = Self::nth(2);
    pub const OVERSHOT: Self = Self::nth(3);
    pub const JUMPED: Self = Self::nth(4);
    pub const WON: Self = Self::nth(5);
    pub const WAITS: Self = Self::nth(6);
    pub const SWAPPED: Self = Self::nth(7);
    pub const OTHER_FREED: Self = Self::nth(8);
    pub const DISPLACED_PAID: Self = Self::nth(9);
    pub const MOVER_PAID: Self = Self::nth(10);
    pub const FEE_PAID: Self = Self::nth(11);
    pub const AGAIN: Self = Self::nth(12);
    pub const DRAW: Self = Self::nth(13);

    const fn nth(place: usize) -> Self {
        Self(1 << (MAX_PLAYERS + place))
    }

    pub fn tied(seats: SeatSet) -> Self {
        Self(seats.bits().into())
    }

    #[inline(always)]
    pub fn has(self, note: Self) -> bool {
        self.0 & note.0 != 0
    }

    #[inline(always)]
    pub fn add(&mut self, note: Self) {
        self.0 |= note.0;
    }

    #[inline(always)]
    pub fn add_if(&mut self, happened: bool, note: Self) {
        self.0 |= u32::from(happened) * note.0;
    }

    #[inline(always)]
    pub fn take_first(&mut self) -> Self {
        let first = self.0 & self.0.wrapping_neg();
        self.0 ^= first;
        Self(first)
    }
}

/// What the notes refer to. A field means something only under the notes that use it.
#[derive(Clone, Copy)]
pub(super) struct Details {
    pub origin: u8,
    pub landing: u8,
    pub end: u8,
    pub wait: Wait,
    /// The piece met, or the winner of the roll-off.
    pub other: u8,
    pub displaced_fee: u32,
    pub mover_fee: u32,
    pub fee: u32,
    pub pool: Tokens,
}

impl Details {
    pub const NONE: Self = Self {
        origin: 0,
        landing: 0,
        end: 0,
        wait: Wait::FREE,
        other: 0,
        displaced_fee: 0,
        mover_fee: 0,
        fee: 0,
        pool: 0,
    };

    /// The event of one note. Kept out of line, so that the common events need few registers.
    #[cold]
    #[inline(never)]
    pub fn event(self, seat: Seat, note: Notes) -> Event {
        let (other, square, pool) = (Seat::from(self.other), Square::from(self.end), self.pool);
        let paid = |seat, amount: u32, cause| Event::Paid { seat, amount: amount.into(), cause };
        let moved = |seat, from, to, cause| Event::Moved { seat, from, to, cause };
        match note {
            Notes::ROLL_OFF_WON => Event::RollOffWon { seat: other },
            Notes::BLOCKED => Event::Blocked { seat, square, by: other },
            Notes::RELIEVED => Event::Freed { seat },
            Notes::OVERSHOT => Event::Overshot { seat, square },
            Notes::JUMPED => moved(seat, self.landing.into(), square, MoveCause::Jump),
            Notes::WON => Event::Won { seat, pool },
            Notes::WAITS => match self.wait.turns() {
                Some(turns) if !self.wait.is_held() => Event::MustWait { seat, square, turns },
                turns => Event::Held { seat, square, turns },
            },
            Notes::SWAPPED => moved(other, square, self.origin.into(), MoveCause::Swap),
            Notes::OTHER_FREED => Event::Freed { seat: other },
            Notes::DISPLACED_PAID => paid(other, self.displaced_fee, PaymentCause::Displaced),
            Notes::MOVER_PAID => paid(seat, self.mover_fee, PaymentCause::Mover),
            Notes::FEE_PAID => paid(seat, self.fee, PaymentCause::Fee),
            Notes::AGAIN => Event::ThrowsAgain { seat },
            Notes::DRAW => Event::Draw { seat, pool },
            Notes(tied) => Event::RollOffTied { seat: tied.trailing_zeros() as Seat },
        }
    }
}
