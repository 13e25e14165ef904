//! One entry of `squares`, before it is merged into a board.

use super::error::{RulesError, within};
use crate::{
    board::{Cell, Kind},
    square::Square,
    tokens::{MAX_AMOUNT, Tokens},
};

const MAX_SKIP: u32 = 100;

/// What to say about one square, for [`RulesBuilder::square`](crate::RulesBuilder::square).
///
/// It merges key by key into what the square inherits, like an entry of `squares` in a rule file.
///
/// ```
/// use goose_core::{Entry, Rules};
///
/// let rules = Rules::classic().amend().square(Entry::at(31).skip(3)).build()?;
/// let well = rules.square(31).unwrap();
/// assert!(well.hold && well.skip == 3);
/// # Ok::<(), goose_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Entry {
    pub(super) at: Square,
    pub(super) clear: bool,
    /// Here and in `fee`, `Some(None)` takes an inherited value away.
    pub(super) to: Option<Option<Square>>,
    pub(super) skip: Option<u32>,
    pub(super) hold: Option<bool>,
    pub(super) again: Option<bool>,
    pub(super) fee: Option<Option<Tokens>>,
    pub(super) kind: Option<Kind>,
    #[cfg(feature = "alloc")]
    pub(super) label: Option<alloc::string::String>,
}

impl Entry {
    /// An entry that as yet changes nothing about the square `at`.
    pub fn at(at: Square) -> Self {
        Self {
            at,
            clear: false,
            to: None,
            skip: None,
            hold: None,
            again: None,
            fee: None,
            kind: None,
            #[cfg(feature = "alloc")]
            label: None,
        }
    }

    /// Places the piece on another square.
    pub fn to(self, to: Square) -> Self {
        Self { to: Some(Some(to)), ..self }
    }

    /// Makes the player miss up to 100 turns; with [`hold`](Self::hold), at most that many.
    pub fn skip(self, turns: u32) -> Self {
        Self { skip: Some(turns), ..self }
    }

    /// Whether the player misses every turn until relieved.
    pub fn hold(self, hold: bool) -> Self {
        Self { hold: Some(hold), ..self }
    }

    /// Whether the player throws again.
    pub fn again(self, again: bool) -> Self {
        Self { again: Some(again), ..self }
    }

    /// What the square costs in a game with stakes, instead of the general fee.
    pub fn fee(self, fee: Tokens) -> Self {
        Self { fee: Some(Some(fee)), ..self }
    }

    /// How the square is pictured and named.
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Your own name for the square, of at most 64 characters. An empty one is no label.
    #[cfg(feature = "alloc")]
    pub fn label(self, label: impl Into<alloc::string::String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    /// Forgets all that the square inherits, goose included.
    pub fn clear(self) -> Self {
        Self { clear: true, ..self }
    }

    pub(super) fn only_clears(&self) -> bool {
        *self == Self::at(self.at).clear()
    }

    /// `cell`, with the keys that this entry gives. The caller has checked that `to` fits.
    pub(super) fn merged_into(&self, cell: Cell) -> Result<Cell, RulesError> {
        let skip = self.skip.map(|skip| within("skip", skip, 0..=MAX_SKIP)).transpose()?;
        let to = self.to.unwrap_or(cell.to.map(Square::from));
        let fee = self.fee.unwrap_or(cell.fee.map(Tokens::from));
        let fee = fee.map(|fee| within("fee", fee, 0..=MAX_AMOUNT)).transpose()?;
        Ok(Cell {
            goose: cell.goose,
            kind: self.kind.unwrap_or(cell.kind),
            to: to.map(|to| to as u8),
            skip: skip.map_or(cell.skip, |skip| skip as u8),
            hold: self.hold.unwrap_or(cell.hold),
            again: self.again.unwrap_or(cell.again),
            fee: fee.map(|fee| fee as u32),
        })
    }
}
