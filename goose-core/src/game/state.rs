//! The part of a game that throws change.

use core::fmt;

use super::{positions::Positions, wait::Wait};
use crate::{
    seat::{MAX_PLAYERS, Seat, SeatSet},
    square::Square,
    tokens::Tokens,
};

/// Whether a game goes on. It displays as `playing`, `won` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Somebody is to throw.
    Playing,
    /// A piece has reached the finish.
    Won,
    /// Every piece is held without limit and alone, so nobody can ever throw.
    Draw,
}

impl Status {
    /// Its name in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Draw => "draw",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    RollOff(RollOff),
    Race,
    Won,
    Draw,
}

/// One round of the roll-off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RollOff {
    pub to_throw: SeatSet,
    pub leaders: SeatSet,
    pub best: u32,
}

impl RollOff {
    pub fn among(seats: SeatSet) -> Self {
        Self { to_throw: seats, leaders: SeatSet::default(), best: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub players: usize,
    pub phase: Phase,
    /// Who throws next or, once the game is over, who threw last.
    pub seat: Seat,
    pub positions: Positions,
    pub waits: [Wait; MAX_PLAYERS],
    pub has_thrown: SeatSet,
    pub balances: [Tokens; MAX_PLAYERS],
    pub pool: Tokens,
    pub throws: u64,
    pub turns: u64,
}

impl State {
    /// The seats other than `seat` whose pieces stand on `square`.
    #[inline]
    pub fn others_on(&self, square: Square, seat: Seat) -> SeatSet {
        let mut others = self.positions.on(square);
        others.remove(seat);
        others
    }

    #[inline]
    pub fn pay(&mut self, seat: Seat, amount: Tokens) {
        self.balances[seat] -= amount;
        self.pool += amount;
    }
}
