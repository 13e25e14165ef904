//! Where the pieces stand.

use crate::{
    seat::{MAX_PLAYERS, Seat, SeatSet},
    square::Square,
};

const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);
const TOP_BITS: u64 = LOW_BITS << 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Positions {
    squares: [Square; MAX_PLAYERS],
    /// The squares again, a byte each, so that all pieces are compared at once.
    bytes: u64,
    /// The top bit of each byte that belongs to a player.
    seated: u64,
}

impl Positions {
    /// Takes a square on the board for each of 1 to 8 players.
    #[inline]
    pub fn new(players: usize, squares: [Square; MAX_PLAYERS]) -> Self {
        let bytes = u64::from_le_bytes(squares.map(|square| square as u8));
        Self { squares, bytes, seated: TOP_BITS >> (8 * (MAX_PLAYERS - players)) }
    }

    #[inline]
    pub fn squares(&self) -> &[Square; MAX_PLAYERS] {
        &self.squares
    }

    #[inline]
    pub fn of(&self, seat: Seat) -> Square {
        self.squares[seat % MAX_PLAYERS]
    }

    #[inline]
    pub fn place(&mut self, seat: Seat, square: Square) {
        self.bytes ^= u64::from(self.of(seat) ^ square) << (8 * seat);
        self.squares[seat % MAX_PLAYERS] = square;
    }

    /// The seats whose pieces stand on a square.
    #[inline]
    pub fn on(&self, square: Square) -> SeatSet {
        // The product gathers the eight top bits in its top byte.
        SeatSet::from_bits((self.matches(square).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8)
    }

    #[inline]
    pub fn is_taken(&self, square: Square) -> bool {
        self.matches(square) != 0
    }

    /// Whether two or more pieces stand on a square.
    #[inline]
    pub fn is_shared(&self, square: Square) -> bool {
        let matches = self.matches(square);
        matches & matches.wrapping_sub(1) != 0
    }

    /// The top bit of each byte that is a piece on a square.
    #[inline]
    fn matches(&self, square: Square) -> u64 {
        let differences = self.bytes ^ (LOW_BITS * u64::from(square));
        !(((differences & !TOP_BITS) + !TOP_BITS) | differences) & self.seated
    }
}
