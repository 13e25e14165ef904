//! Why a rule set is refused.

#[cfg(feature = "serde")]
use alloc::string::String;
use core::{fmt, ops::RangeInclusive};

use super::editions::EditionNames;
use crate::{
    board::Kind,
    dice::Dice,
    roll::Roll,
    square::{Numeral, RadixName, Square},
};

/// Why a rule set was refused. The message names the key, the square and the cause.
///
/// ```
/// use goose_core::{Entry, Rules};
///
/// let error = Rules::builder(63).square(Entry::at(7).to(70)).build().unwrap_err();
/// assert_eq!((error.key(), error.square()), (Some("to"), Some(7)));
/// assert_eq!(error.to_string(), "square 7: to: must be from 0 to 63, not 70");
/// ```
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{place}{cause}")]
pub struct RulesError {
    place: Place,
    cause: Cause,
}

impl RulesError {
    /// The key of the rule file whose value is at fault, such as `"finish"` or `"stakes.ante"`.
    pub fn key(&self) -> Option<&str> {
        #[cfg(feature = "serde")]
        if let Cause::Mismatch { key, .. } = &self.cause {
            return Some(key);
        }
        self.place.key
    }

    /// The square at fault.
    pub fn square(&self) -> Option<Square> {
        self.place.square
    }

    /// The line of a syntax error, from 1.
    pub fn line(&self) -> Option<usize> {
        match self.cause {
            #[cfg(feature = "toml")]
            Cause::Syntax(ref error) => Some(error.line),
            _ => None,
        }
    }

    pub(super) fn at_square(mut self, square: Square) -> Self {
        self.place.square = Some(square);
        self
    }
}

/// Shows the message, since this is what `unwrap` and a failed `main` print.
impl fmt::Debug for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RulesError({self})")
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Place {
    square: Option<Square>,
    key: Option<&'static str>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(square) = self.square {
            write!(f, "square {square}: ")?;
        }
        self.key.map_or(Ok(()), |key| write!(f, "{key}: "))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("must be from {min} to {max}, not {value}")]
    OutOfRange { value: i64, min: i64, max: i64 },
    #[error("must be below finish, which is {finish}, not {start}")]
    StartNotBelowFinish { start: Square, finish: Square },
    #[error("must not be above max_players, which is {max}, not {min}")]
    MinAboveMaxPlayers { min: usize, max: usize },
    #[error("false needs collision = \"block\"")]
    UnsharedStartWithoutBlock,
    #[error("is paid for a swap, so it needs collision = \"swap\"")]
    SwapFeeWithoutSwap,
    #[error("must lie strictly between start ({start}) and finish ({finish})")]
    NotInside { start: Square, finish: Square },
    #[error(
        "is inherited, but does not lie strictly between start ({start}) and finish ({finish}); \
         remove it with clear = true in squares"
    )]
    InheritedNotInside { start: Square, finish: Square },
    #[error("is listed twice")]
    Twice,
    #[error("leads to the square itself")]
    JumpToItself,
    #[error("cannot go together with skip or hold")]
    AgainWithWait,
    #[error("a goose cannot also have to, skip, hold, again or fee")]
    SpecialGoose,
    #[error("\"{kind}\" is only a picture, and this square has no effect; {remedy}")]
    KindWithoutEffect { kind: Kind, remedy: &'static str },
    #[error("an opening needs one face, from 1 up, for each die")]
    OpeningIsNoRoll,
    #[error("{dice} cannot throw the opening {roll}")]
    OpeningNotThrowable { roll: Roll, dice: Dice },
    #[error("the opening {0} is listed twice")]
    OpeningTwice(Roll),
    #[error(
        "the opening {roll} must lead past start ({start}) and not past finish ({finish}), but its to is {to}"
    )]
    OpeningOffBoard { roll: Roll, to: Square, start: Square, finish: Square },
    #[cfg(not(feature = "alloc"))]
    #[error("more than {0} openings need the alloc feature")]
    TooManyOpenings(usize),
    #[error("a piece can end a move here, but no throws lead from here to the finish")]
    DeadEnd,
    #[cfg(feature = "alloc")]
    #[error("is longer than {0} characters")]
    TextTooLong(usize),
    #[cfg(feature = "alloc")]
    #[error("unknown edition {0:?}; the editions are {EditionNames}")]
    UnknownEdition(alloc::string::String),
    #[cfg(not(feature = "alloc"))]
    #[error("unknown edition; the editions are {EditionNames}")]
    UnknownEdition,
    #[error("{found:?} is not a digit in {radix}, which has only 0 to {highest}")]
    NotADigit { found: char, radix: RadixName, highest: Numeral },
    #[error("not a square of this board, which runs from {start} to {finish} in {radix}")]
    NotASquare { start: Numeral, finish: Numeral, radix: RadixName },
    #[cfg(feature = "serde")]
    #[error("{key}: {message}")]
    Mismatch { key: String, message: String },
    /// The document or its file cannot be read as rules at all.
    #[cfg(feature = "serde")]
    #[error("{0}")]
    Unreadable(String),
    #[cfg(feature = "toml")]
    #[error("{0}")]
    Syntax(crate::document::text::TextError),
}

impl Cause {
    pub fn at_key(self, key: &'static str) -> RulesError {
        RulesError { place: Place { square: None, key: Some(key) }, cause: self }
    }

    pub fn at(self, square: Square, key: &'static str) -> RulesError {
        self.at_key(key).at_square(square)
    }
}

impl From<Cause> for RulesError {
    fn from(cause: Cause) -> Self {
        Self { place: Place::default(), cause }
    }
}

/// Refuses a `value` of `key` that is outside `range`.
pub(super) fn within<T: Copy + PartialOrd + TryInto<i64>>(
    key: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, RulesError> {
    if range.contains(&value) {
        return Ok(value);
    }
    let [value, min, max] =
        [value, *range.start(), *range.end()].map(|n| n.try_into().unwrap_or(i64::MAX));
    Err(Cause::OutOfRange { value, min, max }.at_key(key))
}
