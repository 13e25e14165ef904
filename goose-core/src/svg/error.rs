//! Why a picture or a replay is refused.

use alloc::string::String;
use core::fmt;

use super::{options::MAX_SIZE, palette::PARTS, replay};
use crate::square::Square;

/// An option that cannot be drawn, or a game too long for a replay. The message names the cause.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SvgError(Cause);

/// Shows the message, since this is what `unwrap` and a failed `main` print.
impl fmt::Debug for SvgError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SvgError({self})")
    }
}

impl From<Cause> for SvgError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("size must be from 1 to {MAX_SIZE} pixels, not {0}")]
    Size(u32),
    #[error("{0:?} is no part of the picture; the parts are {parts}", parts = PARTS.map(|(name, _)| name).join(", "))]
    UnknownPart(String),
    #[error("{part}: {color:?} is not an opaque CSS colour, such as \"#2a6f4e\" or \"teal\"")]
    NotAColor { part: &'static str, color: String },
    #[error("heat needs {} numbers, one for each square from 0 to {finish}, but has {given}", finish + 1)]
    HeatLength { given: usize, finish: Square },
    #[error("heat needs {} numbers, one for each square from 0 to {finish}, but has more", finish + 1)]
    HeatTooLong { finish: Square },
    #[error("heat must be finite, and that of square {0} is not")]
    HeatNotFinite(usize),
    #[error("the range of a heat map must be two finite numbers, the lower first")]
    HeatRange,
    #[error("a replay shows at most {max} throws, and this game has {0}", max = replay::MAX_THROWS)]
    TooManyThrows(u64),
    #[error("a replay shows at most {max} events, and this game has more", max = replay::MAX_EVENTS)]
    TooManyEvents,
    #[error("a replay takes at most {max} MiB, and this game's would take more", max = replay::MAX_BYTES >> 20)]
    ReplayTooLarge,
}

/// Enough of a refused word to recognise it.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
