//! A rule set as plain data. `rules` checks it, and hands it out only once it has passed.

mod cell;
mod openings;
mod text;
mod words;

pub use cell::SquareInfo;
pub use openings::Opening;
pub use words::{Collision, Kind, OpeningApplies, Overshoot};

pub(crate) use cell::Cell;
pub(crate) use openings::{OpeningRefusal, Openings};
#[cfg(feature = "alloc")]
pub(crate) use text::MAX_TEXT_CHARS;
pub(crate) use text::Text;
#[cfg(feature = "serde")]
pub(crate) use words::Word;
pub(crate) use words::same_word;

use crate::{
    dice::Dice,
    square::{MAX_SQUARE, Square, SquareSet},
    tokens::{Stakes, Tokens},
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub start: Square,
    pub finish: Square,
    pub radix: u32,
    pub min_players: usize,
    pub max_players: usize,
    pub dice: Dice,
    pub overshoot: Overshoot,
    pub collision: Collision,
    pub shared_start: bool,
    pub opening_applies: OpeningApplies,
    pub stakes: Option<Stakes>,
    pub openings: Openings,
    pub cells: [Cell; MAX_SQUARE as usize + 1],
    pub text: Text,
    /// The squares from which some throws lead to the finish, found when the board is checked.
    pub live: SquareSet,
    /// By square: whether it is special or the finish, found at the same time.
    pub eventful: [bool; MAX_SQUARE as usize + 1],
}

impl Board {
    /// A board of plain squares, with the defaults of the rule file.
    pub fn plain(finish: Square) -> Self {
        Self {
            start: 0,
            finish,
            radix: 10,
            min_players: 2,
            max_players: 6,
            dice: Dice::new(2, 6),
            overshoot: Overshoot::Bounce,
            collision: Collision::Swap,
            shared_start: true,
            opening_applies: OpeningApplies::FromStart,
            stakes: None,
            openings: Openings::default(),
            cells: [Cell::PLAIN; MAX_SQUARE as usize + 1],
            text: Text::default(),
            live: SquareSet::default(),
            eventful: [false; MAX_SQUARE as usize + 1],
        }
    }

    /// Takes a square no higher than [`MAX_SQUARE`].
    #[inline]
    pub fn cell(&self, square: Square) -> &Cell {
        &self.cells[usize::from(square as u8)]
    }

    /// What landing on a cell costs.
    #[inline]
    pub fn fee(&self, cell: &Cell) -> Tokens {
        match self.stakes {
            Some(stakes) if cell.is_special() => cell.fee.map_or(stakes.fee, Tokens::from),
            _ => 0,
        }
    }

    pub fn info(&self, at: Square) -> SquareInfo<'_> {
        self.cell(at).info(at, self.text.label(at))
    }
}
