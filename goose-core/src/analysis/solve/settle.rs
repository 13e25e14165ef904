//! From the end of a throw to the next throw: handing the turn back to whoever throws again, and
//! past those who miss theirs.
//!
//! There is a grid for each seat that may be the mover, or a single one if seats do not matter.

use core::mem::take;

use super::{
    grid::{Grid, Joint, Shape},
    table::Table,
};
use crate::analysis::{error::AnalysisError, workers::Control};

/// Leaves only states whose mover throws. Returns the turns missed, less the throws that did not
/// end a turn.
pub(super) fn settle(
    table: &Table<'_>,
    shape: Shape,
    grids: &mut [Grid],
    control: &Control,
) -> Result<f64, AnalysisError> {
    let mut settler = Settler { table, shape, grids, turns: 0.0 };
    for seat in 0..settler.grids.len() {
        for tile in 0..shape.tiles {
            control.check()?;
            settler.throw_again(seat, tile);
            let middle = shape.middle(tile);
            table.waiting.iter().for_each(|&state| settler.miss_turns(seat, state, tile, middle));
        }
    }
    Ok(settler.turns)
}

struct Settler<'a> {
    table: &'a Table<'a>,
    shape: Shape,
    grids: &'a mut [Grid],
    turns: f64,
}

impl Settler<'_> {
    /// Undoes the passing of the turn, for what a tile's sweep has put in the slots past the states.
    fn throw_again(&mut self, seat: usize, tile: usize) {
        let shape = self.shape;
        let thrower = (seat + self.grids.len() - 1) % self.grids.len();
        for (slot, &state) in (shape.states..).zip(&self.table.pieces.again) {
            for column in 0..shape.columns().0 {
                let mass = take(
                    &mut self.grids[seat]
                        [tile * shape.passed_tile_len() + column * shape.width + slot],
                );
                self.grids[thrower][shape.row(state, tile) + column] += mass;
                self.turns -= mass;
            }
        }
    }

    fn miss_turns(&mut self, seat: usize, state: usize, tile: usize, mut joint: Joint) {
        let (shape, states) = (self.shape, &self.table.pieces.states);
        let (row, last, next_seat) =
            (shape.row(state, tile), shape.players - 1, (seat + 1) % self.grids.len());
        let mover = states[state];
        // Nearly always the next player is free, and then the whole row just passes the turn once.
        let passes_once = last > 1 && states[joint[1]].wait.is_free();
        let in_company =
            joint[1..last.max(1)].iter().any(|&other| states[other].square == mover.square);
        let passed = tile * shape.passed_tile_len() + self.table.after_missed_turn[state];
        let mut turns = 0.0;
        for column in 0..shape.columns().0 {
            let has_company = || in_company || last > 0 && states[column].square == mover.square;
            if !mover.wait.misses_turn(has_company) {
                continue;
            }
            let mass = take(&mut self.grids[seat][row + column]);
            if passes_once {
                self.grids[next_seat][passed + column * shape.width] += mass;
                turns += mass;
            } else if mass > 0.0 {
                (joint[last], joint[0]) = (column, state);
                let (settled, missed) = self.next_throw(joint);
                self.grids[(seat + missed) % self.grids.len()][shape.offset(&settled)] += mass;
                turns += mass * missed as f64;
            }
        }
        self.turns += turns;
    }

    /// Passes turns until the mover throws, and counts them. The sweep has removed the draws, in
    /// which nobody would.
    fn next_throw(&self, mut joint: Joint) -> (Joint, usize) {
        let (states, pieces) = (&self.table.pieces.states, &mut joint[..self.shape.players]);
        let mut missed = 0;
        loop {
            let mover = states[pieces[0]];
            if !mover.wait.misses_turn(|| {
                pieces[1..].iter().any(|&other| states[other].square == mover.square)
            }) {
                return (joint, missed);
            }
            pieces[0] = self.table.after_missed_turn[pieces[0]];
            pieces.rotate_left(1);
            missed += 1;
        }
    }
}
