//! What keeps a piece from moving.

use crate::board::Cell;

/// What a piece waits for: nothing, some turns, relief, or whichever of those two comes first.
///
/// ```
/// use goose_core::{Game, Roll, Rules, Setup};
///
/// let mut game = Game::with_setup(Rules::classic(), Setup::new(2).positions([28, 0]))?;
/// game.apply(Roll::new(&[1, 2])?)?; // into the well
/// assert!(game.waits()[0].is_held() && game.waits()[1].is_free());
/// # Ok::<(), goose_core::PlayError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wait {
    turns: u8,
    held: bool,
}

impl Wait {
    pub(crate) const FREE: Self = Self { turns: 0, held: false };

    /// The wait that landing on a cell begins.
    #[inline]
    pub(crate) fn on(cell: &Cell) -> Self {
        Self { turns: cell.skip, held: cell.hold }
    }

    /// Whether the piece waits for nothing.
    #[inline]
    pub fn is_free(self) -> bool {
        self == Self::FREE
    }

    /// Whether another piece can relieve it.
    #[inline]
    pub fn is_held(self) -> bool {
        self.held
    }

    /// After how many more missed turns it is free: `None` if it is free now, or held without limit.
    #[inline]
    pub fn turns(self) -> Option<u32> {
        (self.turns > 0).then_some(self.turns.into())
    }

    /// Whether the player misses a turn, given whether another piece shares the square.
    #[inline]
    pub(crate) fn misses_turn(self, has_company: impl FnOnce() -> bool) -> bool {
        if self.held { !has_company() } else { self.turns > 0 }
    }

    /// What is left after a missed turn.
    #[inline]
    pub(crate) fn after_missed_turn(self) -> Self {
        match self.turns {
            1 => Self::FREE,
            turns => Self { turns: turns.saturating_sub(1), ..self },
        }
    }
}
