//! The choices that a rule file spells as words.

use core::fmt;

/// An enum that a rule file spells as one word of a list.
#[cfg(feature = "serde")]
pub(crate) trait Word: Copy + 'static {
    const ALL: &[Self];
    const SPELLINGS: &[&str];
}

/// Whether `typed` is `word`, in any letter case, with spaces around it, and with `-`, `_` or a
/// space between its parts.
pub(crate) fn same_word(typed: &str, word: &str) -> bool {
    let fold = |byte: u8| match byte {
        b'_' | b' ' => b'-',
        _ => byte.to_ascii_lowercase(),
    };
    typed.trim().bytes().map(fold).eq(word.bytes().map(fold))
}

macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// Its word in a rule file.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        #[cfg(feature = "serde")]
        impl Word for $name {
            const ALL: &[Self] = &[$(Self::$variant),*];
            const SPELLINGS: &[&str] = &[$($word),*];
        }
    };
}

words! {
    /// What happens to a step that would pass the finish.
    Overshoot {
        /// The piece counts the excess back, and geese then carry it backward.
        Bounce = "bounce",
        /// The step is not made.
        Stay = "stay",
        /// The piece stops on the finish.
        Win = "win",
    }
}

words! {
    /// What happens when a move ends on another piece.
    Collision {
        /// The other piece goes to where the mover came from, and is free.
        Swap = "swap",
        /// The move is void, unless it ends in a hold.
        Block = "block",
        /// Nothing.
        Share = "share",
    }
}

words! {
    /// Which throws from the start can be openings.
    OpeningApplies {
        /// All of them.
        FromStart = "from-start",
        /// Only a player's very first throw.
        FirstRoll = "first-roll",
    }
}

words! {
    /// How a square is pictured and named. It never affects play.
    Kind {
        /// A goose.
        Goose = "goose",
        /// A bridge.
        Bridge = "bridge",
        /// An inn.
        Inn = "inn",
        /// A well.
        Well = "well",
        /// A maze.
        Maze = "maze",
        /// A prison.
        Prison = "prison",
        /// Death.
        Death = "death",
        /// A pair of dice.
        Dice = "dice",
        /// The foot of a ladder.
        Ladder = "ladder",
        /// The head of a snake.
        Snake = "snake",
        /// Anything else, and every plain square.
        Other = "other",
    }
}
