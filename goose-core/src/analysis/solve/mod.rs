//! Exact chances, by following the probability of every joint state of the pieces.
//!
//! A turn applies the mover's one-piece table along one axis of a dense grid, and corrects for the
//! pieces that it meets. Transitions are stored only for the few states that are left in the end.

mod first_mover;
mod flow;
mod grid;
mod jams;
mod memory;
mod pieces;
mod rows;
mod settle;
mod solution;
mod sweep;
mod table;
mod tail;
mod tally;
mod tile;

use alloc::boxed::Box;
use core::ops::ControlFlow;

pub use solution::{Odds, Solution};

use self::{
    flow::{Clock, Flow, Horizon},
    grid::Shape,
    pieces::Pieces,
    table::Table,
};
use super::{
    error::{AnalysisError, check_max_throws, require},
    moves::ClassesBySquare,
    workers::{Control, Workers},
};
use crate::{game::Game, rules::Rules};

const DEFAULT_MAX_THROWS: u64 = 100_000;

/// Works out a board's chances exactly, up to a bound that it reports.
///
/// Time and memory grow with the number of squares to the power of the number of players. Where
/// that is too much, it says so at once, and a [`Simulator`](crate::Simulator) serves.
///
/// ```
/// use goose_core::{Rules, Solver};
///
/// let solution = Solver::new().tolerance(1e-12).solve(&Rules::classic(), 2)?;
/// assert_eq!(format!("{:.4}", solution.draw), "0.2215");
/// assert!(solution.undecided <= 1e-12);
/// # Ok::<(), goose_core::AnalysisError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Solver<'a> {
    tolerance: f64,
    max_throws: u64,
    memory_limit: u64,
    workers: Workers<'a>,
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self {
            tolerance: 1e-9,
            max_throws: DEFAULT_MAX_THROWS,
            memory_limit: 4 << 30,
            workers: Workers::default(),
        }
    }
}

impl<'a> Solver<'a> {
    /// A solver with the default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// How much probability may stay undecided: above 0 and below 1, and 1e-9 by default.
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// For at most how many throws a game is followed: 100,000 by default, and up to 10,000,000.
    pub fn max_throws(self, max_throws: u64) -> Self {
        Self { max_throws, ..self }
    }

    /// How many bytes it may take: 4 GiB by default. It never takes more than the machine has free.
    pub fn memory_limit(self, memory_limit: u64) -> Self {
        Self { memory_limit, ..self }
    }

    /// At most how many threads work: by default, one for each core. The result is the same.
    pub fn threads(mut self, threads: usize) -> Self {
        self.workers.threads = Some(threads);
        self
    }

    /// Calls `report` on the caller's thread every 50 ms, with the share of the work that is done.
    /// If it breaks, the work stops with [`AnalysisError::Cancelled`].
    pub fn on_progress(mut self, report: impl FnMut(f64) -> ControlFlow<()> + 'a) -> Self {
        self.workers.on_progress = Some(Box::new(report));
        self
    }

    /// The chances, length, landings and tokens of a new game, in which seat 0 throws first.
    ///
    /// # Errors
    ///
    /// A bad option or number of players, too little memory, or cancellation.
    pub fn solve(mut self, rules: &Rules, players: usize) -> Result<Solution, AnalysisError> {
        let (game, follows_pool) = (Game::new(rules.clone(), players)?, rules.stakes().is_some());
        let horizon = self.horizon()?;
        self.run(&game, follows_pool, |table, shape, clock, control| {
            let first = first_mover::chances(&game);
            let share = if clock == Clock::Turns { 0.6 } else { 1.0 };
            let flow = Flow::new(table, shape, clock, follows_pool, control)?;
            let seats = flow.run(&game, &first, horizon, |done| control.report(share * done))?;
            if clock != Clock::Turns {
                return Ok(Solution::new(table, &game, &seats, &seats, horizon.tolerance));
            }
            // A game has no more throws than turns, so as many steps leave no more undecided.
            let tolerance = seats.undecided.min(horizon.tolerance);
            let as_far = Horizon { tolerance, steps: seats.endings.len() - 1 };
            let flow = Flow::new(table, shape, Clock::Throws, false, control)?;
            let throws = flow
                .run(&game, &first, as_far, |done| control.report(share + (1.0 - share) * done))?;
            Ok(Solution::new(table, &game, &seats, &throws, horizon.tolerance))
        })
    }

    /// The chances from a game's present state, be it a roll-off, a wait or the end.
    ///
    /// # Errors
    ///
    /// A bad option, too little memory, or cancellation.
    pub fn odds(mut self, game: &Game) -> Result<Odds, AnalysisError> {
        let horizon = self.horizon()?;
        if game.to_move().is_none() {
            return Ok(Odds::of_finished(game));
        }
        self.run(game, false, |table, shape, clock, control| {
            let flow = Flow::new(table, shape, clock, false, control)?;
            let seats =
                flow.run(game, &first_mover::chances(game), horizon, |done| control.report(done))?;
            Ok(Odds::new(table, &seats, horizon.tolerance))
        })
    }

    fn horizon(&self) -> Result<Horizon, AnalysisError> {
        require(self.tolerance > 0.0 && self.tolerance < 1.0, "tolerance", "above 0 and below 1")?;
        check_max_throws(self.max_throws)?;
        self.workers.count()?;
        Ok(Horizon { tolerance: self.tolerance, steps: self.max_throws as usize })
    }

    /// Sizes the problem up, and hands `work` its table and the cheapest clock that tells seats apart.
    fn run<T: Send>(
        &mut self,
        game: &Game,
        follows_pool: bool,
        work: impl FnOnce(&Table<'_>, Shape, Clock, &Control) -> Result<T, AnalysisError> + Send,
    ) -> Result<T, AnalysisError> {
        let (board, players) = (game.rules().board(), game.players());
        let classes = ClassesBySquare::new(board);
        let pieces = Pieces::reachable(game, &classes);
        let shape = Shape::new(&pieces, players);
        let clock =
            if players > 2 && pieces.again.is_empty() { Clock::Turns } else { Clock::ThrowsBySeat };
        memory::check(
            board,
            &pieces,
            shape,
            clock.grids(players, follows_pool),
            self.max_throws,
            self.memory_limit,
        )?;
        let threads = self.workers.count()?.min(sweep::parts(shape));
        self.workers.run(threads, |control| {
            work(&Table::new(board, classes, pieces, shape, control)?, shape, clock, control)
        })
    }
}

impl Game {
    /// The exact chances from the present state: [`Solver::odds`] with the default options.
    ///
    /// # Errors
    ///
    /// The game is too large to solve in the memory allowed.
    ///
    /// ```
    /// use goose_core::{Game, Rules, Setup};
    ///
    /// let game = Game::with_setup(Rules::classic(), Setup::new(2).positions([60, 3]))?;
    /// let odds = game.odds()?;
    /// assert!(odds.win[0] > odds.win[1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn odds(&self) -> Result<Odds, AnalysisError> {
        Solver::new().odds(self)
    }
}
