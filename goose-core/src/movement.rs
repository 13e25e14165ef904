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
pub(crate) struct Route {
    pub legs: Legs,
    pub landing: Landing,
}

/// Where a piece's steps end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub square: Square,
    /// Whether a step was not made because it would have passed the finish.
    pub overshot: bool,
    /// Whether that was the first step.
    pub void: bool,
}

impl Landing {
    /// What the square does to the piece.
    #[inline]
    pub fn effect(self, board: &Board) -> &Cell {
        if self.overshot { &Cell::PLAIN } else { board.cell(self.square) }
    }

    /// Where the piece stands afterwards.
    #[inline]
    pub fn end(self, board: &Board) -> Square {
        self.effect(board).to.map_or(self.square, Square::from)
    }
}

/// Where `roll` leads a piece from `origin`.
#[inline(always)]
pub(crate) fn route(board: &Board, origin: Square, roll: Roll, first_roll: bool) -> Route {
    let opening =
        if may_open(board, origin, first_roll) { board.openings.target(roll) } else { None };
    // Faster than `Roll::total`, which must allow for faces that no dice have.
    route_by_total(board, origin, roll.padded.iter().sum(), opening)
}

#[inline(always)]
pub(crate) fn may_open(board: &Board, origin: Square, first_roll: bool) -> bool {
    origin == board.start && (first_roll || board.opening_applies == OpeningApplies::FromStart)
}

/// [`route`], for callers that know the opening: all else depends on the total alone.
#[inline(always)]
pub(crate) fn route_by_total(
    board: &Board,
    origin: Square,
    total: u32,
    opening: Option<Square>,
) -> Route {
    let (start, finish) = (board.start, board.finish);
    let first = opening.unwrap_or(origin + total);
    let (mut distance, mut overshot) = (first, false);
    while distance < finish && board.cell(distance).goose {
        distance += total;
    }
    let mut landing = distance;
    if distance > finish {
        match board.overshoot {
            Overshoot::Bounce => {
                while board.cell(fold(distance, start, finish)).goose {
                    distance += total;
                }
            }
            Overshoot::Win => distance = finish,
            Overshoot::Stay => (distance, overshot) = (distance - total, true),
        }
        landing = fold(distance, start, finish);
    }

    let legs = Legs {
        done: origin,
        next: first,
        last: distance,
        total,
        start,
        finish,
        cause: if opening.is_some() { MoveCause::Opening } else { MoveCause::Throw },
    };
    Route { legs, landing: Landing { square: landing, overshot, void: legs.is_empty() } }
}

/// The square that a piece reaches by travelling `distance`.
#[inline(always)]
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

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.done == self.last
    }

    /// Takes the next leg: from where, to where and why. There must be one.
    #[inline(always)]
    pub fn advance(&mut self) -> (Square, Square, MoveCause) {
        let (from, cause) = (self.done, self.cause);
        let to = self.next.min(self.last);
        if to <= self.finish {
            (self.done, self.next, self.cause) = (to, to + self.total, MoveCause::Goose);
            (from, to, cause)
        } else if from < self.finish {
            (self.done, self.cause) = (self.finish, MoveCause::Bounce);
            (from, self.finish, cause)
        } else {
            (self.done, self.next, self.cause) = (to, to + self.total, MoveCause::Goose);
            (fold(from, self.start, self.finish), fold(to, self.start, self.finish), cause)
        }
    }
}
