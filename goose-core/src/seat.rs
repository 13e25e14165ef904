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
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub fn all(players: usize) -> Self {
        Self(((1u32 << players) - 1) as u8)
    }

    /// The seats of this set whose byte is `wanted`. It compares all eight at once.
    #[inline(always)]
    pub fn where_equal(self, by_seat: [u8; MAX_PLAYERS], wanted: u8) -> Self {
        const LOW_SEVEN: u64 = u64::from_le_bytes([0x7f; 8]);
        let differences = u64::from_le_bytes(by_seat) ^ u64::from_le_bytes([wanted; 8]);
        let top_bits = !(((differences & LOW_SEVEN) + LOW_SEVEN) | differences | LOW_SEVEN);
        // The product gathers the eight top bits in its highest byte.
        Self(self.0 & (top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8)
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
        *self = self.without(seat);
    }

    #[inline]
    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat))
    }

    #[inline]
    pub fn first(self) -> Option<Seat> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as Seat)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        core::iter::from_fn(move || self.first().inspect(|&seat| self.remove(seat)))
    }
}
