//! What the engine says about a lone piece's throws: the source of the fast paths' tables.

use core::ops::AddAssign;

use super::landings::Landings;
use crate::{
    board::{Board, Collision, Wait},
    engine::{Plan, Route, Sink, Step, Thrower, plan},
    roll::Roll,
    square::Spot,
};

/// A throw on a board that has no cards and does not remember the turn.
#[derive(Clone, Copy)]
pub(super) struct Move {
    route: Route,
    /// Whether the move is void even with no other piece about.
    pub void: bool,
    pub wins: bool,
    pub end: Spot,
    pub wait: Wait,
    /// Whether the player throws again: if the move is made, and if it is void but the piece free.
    pub again: bool,
    pub again_if_void: bool,
    /// What happens if another piece stands on `end`.
    pub meeting: Collision,
    pub fee: u32,
}

impl Move {
    pub fn new(board: &Board, thrower: Thrower, roll: Roll) -> Self {
        let Plan { step, again } = plan(board, thrower, roll);
        let route = Route::of_throw(board, thrower.square, thrower.square, step);
        let wins = route.end == board.finish;
        Self {
            route,
            void: matches!(step, Step::FailedTry | Step::Cancelled) || route.is_void(),
            wins,
            end: route.end,
            wait: route.wait,
            again: (route.again || again) && route.wait.is_free() && !wins,
            again_if_void: again,
            meeting: route.meeting(board),
            fee: if wins { 0 } else { route.fees },
        }
    }

    /// Counts the landings of this move, made `often` times.
    pub fn count_landings<T: AddAssign + Copy>(
        &self,
        board: &Board,
        often: T,
        by_square: &mut [T],
    ) {
        let mut landings = Landings { by_square, weight: often };
        landings.walk(0, self.route.steps.walk);
        self.route.placings.for_each(board, |leg| landings.place(0, leg));
    }
}

/// A free piece at the beginning of its turn.
pub(super) fn free_thrower(square: Spot, first_roll: bool) -> Thrower {
    Thrower { square, is_kept: false, first_roll, earlier_throws: 0 }
}
