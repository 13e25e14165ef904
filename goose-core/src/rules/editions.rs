//! The built-in rule sets. They are frozen: rule files name them as `base`.

use core::fmt;

use super::{
    Rules, RulesBuilder,
    entry::Entry,
    error::{Cause, RulesError},
};
use crate::{
    board::{Collision, Kind, Overshoot, Text, same_word},
    square::Square,
};

macro_rules! editions {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        const EDITIONS: &[(&str, fn() -> Rules)] = &[$((stringify!($name), Rules::$name)),*];

        impl Rules {
            $($(#[$doc])*
            pub fn $name() -> Self {
                let build = || finish(stringify!($name), $name());
                #[cfg(feature = "std")]
                {
                    static BUILT: std::sync::OnceLock<Rules> = std::sync::OnceLock::new();
                    BUILT.get_or_init(build).clone()
                }
                #[cfg(not(feature = "std"))]
                build()
            })*
        }
    };
}

editions! {
    /// The traditional board: 63 squares, thirteen geese and six hazards.
    classic,
    /// The base-eight board after Aimé Mariage, whose garden is square 100 in octal.
    octal,
    /// Oudhollands ganzenbord: an occupied square blocks, and the maze leads back to 30.
    dutch,
    /// Le jeu de l'oie: one series of geese, two turns at the inn, and the maze back to 30.
    french,
    /// The one-die game of Spain: from goose to goose, and throw again.
    spanish,
    /// The board of the Goose Game coding kata: a bridge and six geese.
    kata,
    /// Snakes and ladders, on 100 squares.
    ladders,
}

impl Rules {
    /// The names of the built-in editions.
    pub fn editions() -> impl Iterator<Item = &'static str> + Clone {
        EDITIONS.iter().map(|&(name, _)| name)
    }

    /// A built-in edition by its name, in any letter case.
    ///
    /// # Errors
    ///
    /// There is no such edition; the message lists those that there are.
    ///
    /// ```
    /// use goose_core::Rules;
    ///
    /// assert_eq!(Rules::edition("Octal"), Ok(Rules::octal()));
    /// assert!(Rules::edition("clasic").is_err());
    /// ```
    pub fn edition(name: &str) -> Result<Self, RulesError> {
        Ok(by_name(name)?)
    }
}

pub(super) fn by_name(name: &str) -> Result<Rules, Cause> {
    match EDITIONS.iter().find(|(edition, _)| same_word(name, edition)) {
        Some((_, rules)) => Ok(rules()),
        #[cfg(feature = "alloc")]
        None => {
            Err(Cause::UnknownEdition(name.chars().take(crate::board::MAX_TEXT_CHARS).collect()))
        }
        #[cfg(not(feature = "alloc"))]
        None => Err(Cause::UnknownEdition),
    }
}

/// Displays the editions' names as a list.
pub(super) struct EditionNames;

impl fmt::Display for EditionNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separators = core::iter::once("").chain(core::iter::repeat(", "));
        separators
            .zip(Rules::editions())
            .try_for_each(|(separator, name)| write!(f, "{separator}{name}"))
    }
}

fn finish(name: &'static str, mut builder: RulesBuilder) -> Rules {
    builder.board.text = Text::named(name);
    builder.build().expect("the built-in editions are valid")
}

fn jump(kind: Kind, at: Square, to: Square) -> Entry {
    Entry::at(at).kind(kind).to(to)
}

const CLASSIC_GEESE: [Square; 13] = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59];

fn classic() -> RulesBuilder {
    Rules::builder(63)
        .geese(CLASSIC_GEESE)
        .openings(&[(&[6, 3], 26), (&[5, 4], 53)])
        .square(jump(Kind::Bridge, 6, 12))
        .square(Entry::at(19).kind(Kind::Inn).skip(1))
        .square(Entry::at(31).kind(Kind::Well).hold(true))
        .square(jump(Kind::Maze, 42, 39))
        .square(Entry::at(52).kind(Kind::Prison).hold(true))
        .square(jump(Kind::Death, 58, 0))
}

fn octal() -> RulesBuilder {
    Rules::builder(0o100)
        .radix(8)
        .geese((0o10..0o100).step_by(8).chain((0o5..0o100).step_by(8)))
        .openings(&[(&[6, 2], 0o26), (&[5, 3], 0o53), (&[4, 4], 0o44)])
        .square(jump(Kind::Bridge, 0o6, 0o12))
        .square(Entry::at(0o22).kind(Kind::Inn).skip(2))
        .square(Entry::at(0o36).kind(Kind::Well).hold(true))
        .square(jump(Kind::Maze, 0o52, 0o35))
        .square(Entry::at(0o62).kind(Kind::Prison).hold(true))
        .square(jump(Kind::Death, 0o72, 0))
}

fn dutch() -> RulesBuilder {
    Rules::classic()
        .amend()
        .collision(Collision::Block)
        .shared_start(false)
        .square(Entry::at(42).to(30))
}

fn french() -> RulesBuilder {
    Rules::classic()
        .amend()
        .geese([9, 18, 27, 36, 45, 54])
        .square(Entry::at(19).skip(2))
        .square(Entry::at(42).to(30))
}

fn spanish() -> RulesBuilder {
    let next_geese = CLASSIC_GEESE.into_iter().skip(1).chain([63]);
    let geese =
        CLASSIC_GEESE.into_iter().zip(next_geese).map(|(at, to)| jump(Kind::Goose, at, to).fee(0));
    let pairs = [(Kind::Bridge, 6, 12), (Kind::Dice, 26, 53)];
    let pairs = pairs.into_iter().flat_map(|(kind, a, b)| [jump(kind, a, b), jump(kind, b, a)]);
    geese
        .chain(pairs)
        .map(|entry| entry.again(true))
        .fold(Rules::builder(63), RulesBuilder::square)
        .start(1)
        .dice(1, 6)
        .collision(Collision::Share)
        .square(Entry::at(19).kind(Kind::Inn).skip(1))
        .square(Entry::at(31).kind(Kind::Well).hold(true).skip(3))
        .square(Entry::at(42).kind(Kind::Maze).skip(2))
        .square(Entry::at(52).kind(Kind::Prison).skip(3))
        .square(jump(Kind::Death, 58, 1))
}

fn kata() -> RulesBuilder {
    Rules::builder(63).min_players(1).geese([5, 9, 14, 18, 23, 27]).square(jump(
        Kind::Bridge,
        6,
        12,
    ))
}

fn ladders() -> RulesBuilder {
    #[rustfmt::skip]
    let jumps = [
        (1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100),
        (16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78),
    ];
    jumps
        .into_iter()
        .map(|(at, to)| jump(if to > at { Kind::Ladder } else { Kind::Snake }, at, to))
        .fold(Rules::builder(100), RulesBuilder::square)
        .min_players(1)
        .dice(1, 6)
        .overshoot(Overshoot::Stay)
        .collision(Collision::Share)
}
