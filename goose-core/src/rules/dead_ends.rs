//! Squares from which a lone piece can never finish, waits aside.

use crate::{
    board::Board,
    movement::{may_open, route, route_by_total},
    square::{Square, SquareSet},
};

/// The squares from which some throws lead to the finish, for a piece that has thrown before.
pub(super) fn live_squares(board: &Board) -> SquareSet {
    let mut live = SquareSet::default();
    live.insert(board.finish);
    // The start may have thousands of rolls to try, so it is tried once and not in every pass.
    let from_start = ends(board, board.start, false);
    let mut growing = true;
    while growing {
        growing = false;
        for at in (board.start..board.finish).rev() {
            if !live.contains(at) {
                let ends = if at == board.start { from_start } else { ends(board, at, false) };
                growing |= ends.meets(&live) && live.insert(at);
            }
        }
    }
    live
}

/// The highest square that a lone piece can reach and that is not in `board.live`.
pub(super) fn last_reachable_dead_end(board: &Board) -> Option<Square> {
    let mut reached = ends(board, board.start, true);
    let mut explored = SquareSet::default();
    let squares = board.start..board.finish;
    while let Some(at) = squares.clone().find(|&at| reached.contains(at) && explored.insert(at)) {
        reached.extend(&ends(board, at, false));
    }
    squares.rev().find(|&at| reached.contains(at) && !board.live.contains(at))
}

/// Every square on which one throw from `origin` can leave a piece.
fn ends(board: &Board, origin: Square, first_roll: bool) -> SquareSet {
    if may_open(board, origin, first_roll) {
        board
            .dice
            .rolls()
            .map(|(roll, _)| route(board, origin, roll, first_roll).landing.end(board))
            .collect()
    } else {
        let count = board.dice.count() as u32;
        let totals = count..=count * board.dice.faces();
        totals.map(|total| route_by_total(board, origin, total, None).landing.end(board)).collect()
    }
}
