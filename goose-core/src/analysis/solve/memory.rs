//! Estimating the memory that solving needs, before any of it is taken.

use sysinfo::System;

use super::{grid::Shape, jams, pieces::Pieces, sweep};
use crate::{
    analysis::error::AnalysisError,
    board::{Board, Collision},
};

/// Below this, asking the system what is free would take longer than solving.
const TRIFLE: f64 = (16 << 20) as f64;

/// Refuses work on `grids` grids that needs more than `limit` bytes, or than the machine has free.
pub(super) fn check(
    board: &Board,
    pieces: &Pieces,
    shape: Shape,
    grids: usize,
    max_throws: u64,
    limit: u64,
) -> Result<(), AnalysisError> {
    // The tables of lengths grow only as far as games last, and at the default limit are a trifle.
    let lengths = 40.0 * max_throws.saturating_sub(super::DEFAULT_MAX_THROWS) as f64;
    let bytes = estimate(board, pieces, shape, grids) + lengths;
    let refuse = |limit, limited_by_machine| {
        Err(AnalysisError::TooLarge { needed: bytes as u64, limit, limited_by_machine })
    };

    let spare = if bytes > TRIFLE { spare_memory() } else { u64::MAX };
    // Raising the limit is no advice where the machine is too small anyway.
    match (bytes > spare as f64, bytes > limit as f64) {
        (true, _) => refuse(spare, true),
        (_, true) => refuse(limit, false),
        _ => Ok(()),
    }
}

/// In floating point, where a hopeless size cannot overflow.
fn estimate(board: &Board, pieces: &Pieces, shape: Shape, grids: usize) -> f64 {
    const BYTES_A_STATE: f64 = 256.0;
    const BYTES_TO_BUILD_AN_EDGE: f64 = 160.0;
    const BYTES_A_MEETING: f64 = 32.0;
    const BYTES_A_LINK: f64 = 100.0;

    let (players, states, width) = (shape.players as f64, shape.states as f64, shape.width as f64);
    let totals = board.dice.count() * board.dice.faces() as usize;
    let openings = board.openings.iter().count().min(board.finish as usize);
    let edges_from = |square| totals + if square == board.start { openings } else { 0 };
    let throwers = pieces.states.iter().filter(|piece| piece.ever_throws(board));
    let edges = throwers.map(|piece| edges_from(piece.square)).sum::<usize>() as f64;
    let most_on_a_square =
        (0..board.finish).map(|square| pieces.on(square).len()).max().unwrap_or(0);
    let meet = shape.players > 1 && board.collision != Collision::Share;
    let meetings = if meet { edges * most_on_a_square as f64 } else { 0.0 };

    let may_jam = shape.players > 2 && pieces.states.iter().any(|piece| piece.is_stuck());
    let tail = if may_jam {
        jams::most_links(shape) as f64 * (BYTES_A_LINK + 24.0 * players)
    } else {
        0.0
    };

    let parts = sweep::parts(shape) as f64;
    let numbers = grids as f64 * states.powi(shape.players as i32 - 1) * width
        + parts * (states + width) * shape.padded_columns as f64
        + (parts + 2.0 * players + 1.0) * (states + (players - 1.0) * edges);
    numbers * size_of::<f64>() as f64
        + width * BYTES_A_STATE
        + edges * BYTES_TO_BUILD_AN_EDGE
        + meetings * BYTES_A_MEETING
        + tail
}

/// Nine tenths of what the machine and the container have free, as far as the system tells.
fn spare_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    if system.total_memory() == 0 {
        return isize::MAX as u64;
    }
    // The container's own figure for free memory leaves out the file cache, which gives way.
    let contained =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    system.available_memory().min(contained.unwrap_or(u64::MAX)).min(isize::MAX as u64) / 10 * 9
}
