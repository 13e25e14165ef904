//! Square numbers, sets of them, and how they are written.

use core::fmt::{self, Write};

/// A square's number: a plain integer, whatever the radix in which the rules show it.
pub type Square = u32;

pub(crate) const MAX_SQUARE: Square = 255;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SquareSet([u64; 4]);

impl SquareSet {
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        let word = self.0.get(square as usize / 64);
        word.is_some_and(|word| word >> (square % 64) & 1 == 1)
    }

    /// Adds a square no higher than [`MAX_SQUARE`], and says whether it is new.
    pub fn insert(&mut self, square: Square) -> bool {
        let new = !self.contains(square);
        self.0[square as usize / 64] |= 1 << (square % 64);
        new
    }

    pub fn extend(&mut self, other: &Self) {
        self.0 = core::array::from_fn(|word| self.0[word] | other.0[word]);
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.insert(square);
        }
        set
    }
}

/// A number that displays in a radix from 2 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Numeral {
    pub value: u32,
    pub radix: u32,
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = arrayvec::ArrayString::<32>::new();
        for place in (0..=self.value.max(1).ilog(self.radix)).rev() {
            let digit = self.value / self.radix.pow(place) % self.radix;
            let digit = char::from_digit(digit, self.radix).ok_or(fmt::Error)?;
            text.write_char(digit.to_ascii_uppercase())?;
        }
        f.pad_integral(true, "", &text)
    }
}

/// A radix that displays by its name: "octal", "base 5".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RadixName(pub u32);

impl fmt::Display for RadixName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            2 => f.write_str("binary"),
            8 => f.write_str("octal"),
            10 => f.write_str("decimal"),
            16 => f.write_str("hexadecimal"),
            radix => write!(f, "base {radix}"),
        }
    }
}
