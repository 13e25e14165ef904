//! A piece's steps: the first, those that geese and `repeat` squares add, and a bounce.
//!
//! A piece turns back at most once, so its travel is measured as one growing *distance*: up to the
//! finish a distance is a square, and past it the track folds back on itself.

use super::event::{Event, MoveCause};
use crate::{
    board::{Board, Overshoot},
    seat::Seat,
    square::Spot,
};

/// One stretch of a move, in one direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub from: Spot,
    pub to: Spot,
    pub cause: MoveCause,
}

impl Leg {
    #[inline]
    pub fn told_of(self, seat: Seat) -> Event {
        Event::Moved { seat, from: self.from.into(), to: self.to.into(), cause: self.cause }
    }
}

/// The legs of some steps. It needs no board, and works them out as they are read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk {
    /// Where the next leg begins, and why it is made.
    at: Spot,
    cause: MoveCause,
    start: Spot,
    finish: Spot,
    /// Whether the piece has yet to turn back, if it goes that far.
    forward: bool,
    /// The distance at which the next step ends, and the last.
    next: i32,
    last: i32,
    stride: i32,
}

/// Where some steps end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steps {
    pub walk: Walk,
    pub landing: Spot,
    /// Whether a step was not made because it would have passed the finish.
    pub overshot: bool,
    /// What the `repeat` squares on the way cost.
    pub fees: u32,
}

impl Steps {
    /// No step at all.
    #[inline]
    pub fn none(origin: Spot) -> Self {
        Self { walk: Walk::NONE, landing: origin, overshot: false, fees: 0 }
    }

    /// A step of `by` squares, which is not 0, and its repeats.
    #[inline(always)]
    pub fn by(board: &Board, origin: Spot, by: i16) -> Self {
        let by = i32::from(by);
        let (square, finish) = (i32::from(origin), i32::from(board.finish));
        let distance = if by > 0 { square } else { 2 * finish - square };
        let walk = Walk::new(board, origin, distance + by.abs(), by.abs(), MoveCause::Throw);
        if by < 0 && origin == board.start {
            return Self::none(origin);
        }
        Self::repeating(board, Walk { forward: by > 0, ..walk })
    }

    /// A landing straight `on` a square, and the steps of `total` that may follow it.
    #[inline]
    pub fn landing(board: &Board, origin: Spot, on: Spot, total: u8, cause: MoveCause) -> Self {
        let mut steps =
            Self::repeating(board, Walk::new(board, origin, on.into(), total.into(), cause));
        if on == origin {
            // Landing where it stands, the piece has no first leg to tell.
            steps.walk.next();
        }
        steps
    }

    /// Makes a walk's first step, and repeats it for as long as the squares say so.
    #[inline(always)]
    fn repeating(board: &Board, mut walk: Walk) -> Self {
        let (finish, mut fees) = (i32::from(board.finish), 0);
        let mut repeats_on = |square: Spot| {
            let cell = board.cell(square);
            let repeats = cell.goose | cell.repeat;
            if repeats && board.stakes.is_some() && cell.repeat {
                fees += board.fee(square);
            }
            repeats
        };
        while walk.last < finish && repeats_on(Spot(walk.last as u8)) {
            walk.last += walk.stride;
        }
        if walk.last <= finish {
            return Self { walk, landing: Spot(walk.last as u8), overshot: false, fees };
        }
        let overshoot = if walk.forward { board.overshoot } else { Overshoot::Bounce };
        match overshoot {
            Overshoot::Bounce => {
                while repeats_on(walk.square(walk.last)) {
                    walk.last += walk.stride;
                }
            }
            Overshoot::Win => walk.last = finish,
            Overshoot::Stay => walk.last -= walk.stride,
        }
        Self { walk, landing: walk.square(walk.last), overshot: overshoot == Overshoot::Stay, fees }
    }
}

impl Walk {
    pub const NONE: Self = Self {
        at: Spot(0),
        cause: MoveCause::Throw,
        start: Spot(0),
        finish: Spot(0),
        forward: true,
        next: 1,
        last: 0,
        stride: 1,
    };

    #[inline]
    fn new(board: &Board, at: Spot, first: i32, stride: i32, cause: MoveCause) -> Self {
        let Board { start, finish, .. } = *board;
        Self { at, cause, start, finish, forward: true, next: first, last: first, stride }
    }

    /// The square that a piece reaches by travelling `distance`.
    #[inline]
    fn square(&self, distance: i32) -> Spot {
        let folded = distance.min(2 * i32::from(self.finish) - distance);
        Spot::nearest(folded, self.start, self.finish)
    }

    #[inline]
    pub fn is_a_step_not_made(&self) -> bool {
        self.cause == MoveCause::Throw && self.is_done()
    }

    #[inline]
    fn is_done(&self) -> bool {
        self.next >= self.last + self.stride
    }

    /// Whether the leg that has just been read ends on the finish only to bounce from it.
    #[cfg(feature = "portable-analysis")]
    pub fn is_bouncing(&self) -> bool {
        self.cause == MoveCause::Bounce
    }
}

impl Iterator for Walk {
    type Item = Leg;

    #[inline(always)]
    fn next(&mut self) -> Option<Leg> {
        if self.is_done() {
            return None;
        }
        let (from, cause, distance) = (self.at, self.cause, self.next.min(self.last));
        if distance <= self.finish.into() {
            (self.at, self.cause, self.next) =
                (Spot(distance as u8), MoveCause::Goose, self.next + self.stride);
        } else if self.forward {
            (self.at, self.cause, self.forward) = (self.finish, MoveCause::Bounce, false);
        } else {
            (self.at, self.cause, self.next) =
                (self.square(distance), MoveCause::Goose, self.next + self.stride);
        }
        Some(Leg { from, to: self.at, cause })
    }
}
