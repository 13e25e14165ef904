//! Seats, and sets of them.

/// A player's place at the table: 0, 1, ... in the order of play.
pub type Seat = usize;

pub(crate) const MAX_PLAYERS: usize = 8;

/// The seat that plays after `seat`.
#[inline]
pub(crate) fn after(seat: Seat, players: usize) -> Seat {
    if seat + 1 < players { seat + 1 } else { 0 }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SeatSet(u8);

impl SeatSet {
    pub fn all(players: usize) -> Self {
        Self(((1u32 << players) - 1) as u8)
    }

    #[inline]
    pub fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat;
    }

    #[inline]
    pub fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat);
    }

    #[inline]
    pub fn first(self) -> Option<Seat> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as Seat)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}
