//! Where a throw leads a lone piece.
//!
//! A piece turns back at most once, so its travel is measured as one growing *distance*: up to the
//! finish a distance is a square, and past it the track folds back on itself.

use core::fmt;

use crate::{
    board::{Board, Cell, OpeningApplies, Overshoot},
    roll::Roll,
    square::Square,
};

/// Why a piece moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveCause {
    /// It stepped forward by the total, or as far as the finish.
    Throw,
    /// An opening led it straight from the start.
    Opening,
    /// A goose made it step by the total again, or as far as the finish or the start.
    Goose,
    /// It counted the rest of a step back from the finish.
    Bounce,
    /// A special square placed it.
    Jump,
    /// Another piece took its square.
    Swap,
    /// The set-up placed it.
    Setup,
}

impl MoveCause {
    /// Its name in lower case, such as `"goose"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Throw => "throw",
            Self::Opening => "opening",
            Self::Goose => "goose",
            Self::Bounce => "bounce",
            Self::Jump => "jump",
            Self::Swap => "swap",
            Self::Setup => "setup",
        }
    }
}

impl fmt::Display for MoveCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Where a throw leads, other pieces aside.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route<'a> {
    pub legs: Legs,
    /// Whether a step was not made because it would have passed the finish.
    pub overshot: bool,
    /// The square that acts on the piece.
    pub landing: Square,
    /// What it does.
    pub effect: &'a Cell,
    /// Where the piece stands afterwards.
    pub end: Square,
}

impl Route<'_> {
    /// Whether not even the first step is made.
    #[inline]
    pub fn is_void(&self) -> bool {
        self.legs.is_empty()
    }
}

/// Where `roll` leads a piece from `origin`.
#[inline]
pub(crate) fn route(board: &Board, origin: Square, roll: Roll, first_roll: bool) -> Route<'_> {
    let opening =
        if may_open(board, origin, first_roll) { board.openings.target(roll) } else { None };
    route_by_total(board, origin, roll.total(), opening)
}

#[inline]
pub(crate) fn may_open(board: &Board, origin: Square, first_roll: bool) -> bool {
    origin == board.start && (first_roll || board.opening_applies == OpeningApplies::FromStart)
}

/// [`route`], for callers that know the opening: all else depends on the total alone.
#[inline]
pub(crate) fn route_by_total(
    board: &Board,
    origin: Square,
    total: u32,
    opening: Option<Square>,
) -> Route<'_> {
    let (start, finish) = (board.start, board.finish);
    let first = opening.unwrap_or(origin + total);
    let (mut distance, mut overshot) = (first, false);
    let landing = loop {
        if distance > finish {
            match board.overshoot {
                Overshoot::Bounce => {}
                Overshoot::Win => distance = finish,
                Overshoot::Stay => {
                    (distance, overshot) = (distance - total, true);
                    break distance;
                }
            }
        }
        let square = fold(distance, start, finish);
        if !board.cell(square).goose {
            break square;
        }
        distance += total;
    };
    let effect = if overshot { &Cell::PLAIN } else { board.cell(landing) };
    let legs = Legs {
        done: origin,
        next: first.min(distance),
        last: distance,
        total,
        start,
        finish,
        cause: if opening.is_some() { MoveCause::Opening } else { MoveCause::Throw },
    };
    Route { legs, overshot, landing, effect, end: effect.to.map_or(landing, Square::from) }
}

/// The square that a piece reaches by travelling `distance`.
#[inline]
fn fold(distance: u32, start: Square, finish: Square) -> Square {
    distance.min((2 * finish).saturating_sub(distance).max(start))
}

/// The straight stretches from a route's origin to its landing, worked out one at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Legs {
    done: u32,
    next: u32,
    last: u32,
    total: u32,
    start: Square,
    finish: Square,
    cause: MoveCause,
}

impl Legs {
    pub const NONE: Self =
        Self { done: 0, next: 0, last: 0, total: 0, start: 0, finish: 0, cause: MoveCause::Throw };

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.done == self.last
    }

    /// Takes the next leg: from where, to where and why. There must be one.
    #[inline]
    pub fn advance(&mut self) -> (Square, Square, MoveCause) {
        let (from, cause) = (fold(self.done, self.start, self.finish), self.cause);
        if self.next > self.finish && self.done < self.finish {
            (self.done, self.cause) = (self.finish, MoveCause::Bounce);
        } else {
            (self.done, self.cause) = (self.next, MoveCause::Goose);
            self.next = self.last.min(self.next + self.total);
        }
        (from, fold(self.done, self.start, self.finish), cause)
    }
}
