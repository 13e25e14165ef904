//! The exact answers, and how they are read off a flow's totals.

use alloc::{vec, vec::Vec};

use super::{flow::Totals, table::Table, tally::Tally};
use crate::{
    analysis::{moves::Move, quantile::quantile},
    board::Collision,
    game::Game,
    seat::Seat,
};

/// Each seat's chance to win from some state of a game, and the chance of a draw.
///
/// Every chance is too low by at most `undecided`, and together with it they sum to 1. Rounding
/// adds an error of about 1e-13.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// By seat.
    pub win: Vec<f64>,
    /// The chance that every piece ends up held.
    pub draw: f64,
    /// The chance of the games that were still going on when the solver stopped.
    pub undecided: f64,
    /// Whether `undecided` is within the tolerance. If not, the solver stopped at its limit on
    /// throws, or because games had ceased to end.
    pub converged: bool,
}

/// All that the solver finds about a board, when seat 0 throws first.
///
/// The first four fields are those of [`Odds`]. Means count an undecided game as far as it was
/// followed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Each seat's chance to win.
    pub win: Vec<f64>,
    /// The chance of a draw.
    pub draw: f64,
    /// The chance not accounted for, which bounds the error of every chance here.
    pub undecided: f64,
    /// Whether `undecided` is within the tolerance.
    pub converged: bool,
    /// The mean number of throws in a game, by all players together.
    pub mean_throws: f64,
    /// The mean number of turns, as [`Game::turns`] counts them.
    pub mean_turns: f64,
    /// By number of throws, from 0: the chance that a game has exactly that many.
    pub throws_distribution: Vec<f64>,
    /// By square, from 0 to the finish: how often in a game a throw lands a piece there.
    ///
    /// Geese and both ends of a jump count. Void moves, swaps, and the finish on the way to a
    /// bounce do not.
    pub landings: Vec<f64>,
    /// Each seat's mean balance at the end, if the game has stakes.
    pub tokens: Option<Vec<f64>>,
}

impl Odds {
    pub(super) fn of_finished(game: &Game) -> Self {
        let win = (0..game.players()).map(|seat| f64::from(game.winner() == Some(seat))).collect();
        Self { win, draw: f64::from(game.winner().is_none()), undecided: 0.0, converged: true }
    }

    pub(super) fn new(table: &Table<'_>, seats: &Totals, tolerance: f64) -> Self {
        // Rounding can take a certainty just past 1.
        Self {
            win: seats.tallies.iter().map(|tally| tally.won(table).min(1.0)).collect(),
            draw: seats.tallies.iter().map(|tally| tally.drawn).sum::<f64>().min(1.0),
            undecided: seats.undecided.min(1.0),
            converged: seats.undecided <= tolerance,
        }
    }
}

impl Solution {
    /// The fewest throws within which a game ends with a chance of `q`: the median for 0.5.
    ///
    /// It is `None` if too much is undecided to tell, or `q` is not from 0 to 1.
    pub fn throws_quantile(&self, q: f64) -> Option<u64> {
        let so_far = self.throws_distribution.iter().scan(0.0, |ended, chance| {
            *ended += chance;
            Some(*ended)
        });
        quantile(so_far, q)
    }

    /// From a flow that told the seats apart, and one that counted throws.
    pub(super) fn new(
        table: &Table<'_>,
        game: &Game,
        seats: &Totals,
        throws: &Totals,
        tolerance: f64,
    ) -> Self {
        let Odds { win, draw, undecided, converged } = Odds::new(table, seats, tolerance);
        let mean_throws = throws.tallies.iter().flat_map(|tally| &tally.thrown).sum();
        let mut landings = vec![0.0; table.board.finish as usize + 1];
        for tally in &throws.tallies {
            for_each_move(table, tally, |made, often| {
                made.landings().for_each(|at| landings[at as usize] += often);
            });
        }
        Self {
            win,
            draw,
            undecided,
            converged,
            mean_throws,
            mean_turns: mean_throws + throws.extra_turns,
            throws_distribution: throws.endings.clone(),
            landings,
            tokens: tokens(table, game, seats),
        }
    }
}

/// Visits the moves that are made, with how often each is.
fn for_each_move(table: &Table<'_>, tally: &Tally, mut visit: impl FnMut(&Move, f64)) {
    for (state, &thrown) in tally.thrown.iter().enumerate().filter(|&(_, &thrown)| thrown > 0.0) {
        for (made, chance) in table.moves(state).into_iter().filter(|(made, _)| !made.void) {
            let mut blocked = 0.0;
            if made.meeting == Collision::Block && !made.wins {
                let target = table.target(&made);
                let edges = table.edges_from[state]
                    .iter()
                    .filter(|&&edge| table.edges[edge].target == target);
                blocked = edges
                    .flat_map(|&edge| tally.facing.iter().skip(edge).step_by(table.edges.len()))
                    .sum();
            }
            visit(&made, chance * (thrown - blocked).max(0.0));
        }
    }
}

fn tokens(table: &Table<'_>, game: &Game, seats: &Totals) -> Option<Vec<f64>> {
    let stakes = table.board.stakes?;
    let before = |seat: Seat| game.balances()[seat] as f64 + seats.pools_taken[seat];
    let mut tokens: Vec<f64> = (0..game.players()).map(before).collect();
    for (mover, tally) in seats.tallies.iter().enumerate() {
        for_each_move(table, tally, |made, often| tokens[mover] -= often * made.fee as f64);
        // Both amounts are 0 unless pieces swap.
        for (ahead, facing) in (1..).zip(tally.facing.chunks(table.edges.len().max(1))) {
            let swaps: f64 = facing
                .iter()
                .zip(&table.chances.meets)
                .map(|(facing, chance)| facing * chance)
                .sum();
            tokens[mover] -= swaps * stakes.mover as f64;
            tokens[(mover + ahead) % game.players()] -= swaps * stakes.displaced as f64;
        }
    }
    Some(tokens)
}
