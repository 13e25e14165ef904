//! What one square does.

use super::words::Kind;
use crate::{square::Square, tokens::Tokens};

/// What the rules say about one square. The fields are the keys of the rule file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SquareInfo<'a> {
    /// The square's number.
    pub at: Square,
    /// Whether it is one of the geese, which repeat the throw.
    pub goose: bool,
    /// How it is pictured and named: [`Kind::Goose`] on a goose, [`Kind::Other`] on a plain square.
    pub kind: Kind,
    /// The designer's own name for it.
    pub label: Option<&'a str>,
    /// Where a piece that lands here is placed.
    pub to: Option<Square>,
    /// How many turns the player misses; with `hold`, at most.
    pub skip: u32,
    /// Whether the piece is held until it is relieved.
    pub hold: bool,
    /// Whether the player throws again.
    pub again: bool,
    /// What it costs instead of [`Stakes::fee`](crate::Stakes::fee).
    pub fee: Option<Tokens>,
}

impl SquareInfo<'_> {
    /// Whether it has `to`, `skip`, `hold`, `again` or `fee`. A goose is not special.
    pub fn is_special(&self) -> bool {
        self.to.is_some() || self.skip > 0 || self.hold || self.again || self.fee.is_some()
    }
}

/// [`SquareInfo`] in few bytes, since a board without an allocator keeps 256 of them inline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub goose: bool,
    pub kind: Kind,
    pub to: Option<u8>,
    pub skip: u8,
    pub hold: bool,
    pub again: bool,
    pub fee: Option<u32>,
}

impl Cell {
    pub const PLAIN: Self = Self {
        goose: false,
        kind: Kind::Other,
        to: None,
        skip: 0,
        hold: false,
        again: false,
        fee: None,
    };

    #[inline]
    pub fn is_special(&self) -> bool {
        self.info(0, None).is_special()
    }

    #[inline]
    pub fn info<'a>(&self, at: Square, label: Option<&'a str>) -> SquareInfo<'a> {
        SquareInfo {
            at,
            goose: self.goose,
            kind: if self.goose { Kind::Goose } else { self.kind },
            label,
            to: self.to.map(Square::from),
            skip: self.skip.into(),
            hold: self.hold,
            again: self.again,
            fee: self.fee.map(Tokens::from),
        }
    }
}
