//! Exact chances, by following the probability of every position forward in time.
//!
//! Let `p[s]` be the chance that a game is in position `s` after some throws, and `q[s]` that
//! chance times the mean pool there. If a throw leads from `s` to `t` with chance `c`, and `f`
//! tokens are paid on the way, then after one more throw
//!
//! ```text
//! p'[t] = Σ c · p[s]            q'[t] = Σ c · (q[s] + f · p[s])
//! ```
//!
//! What reaches an end leaves the flow: `p` as a win or a draw on that throw, and `q` as the
//! winner's takings. What is still in it is `undecided`, and the three always add up to 1. With
//! `v[s]` the sum of `p[s]` over all throws, the mean of anything that throws add up (turns, landings,
//! payments) is `Σ v[s] · c · amount`.
//!
//! Seats are counted from the mover on, so that the same transitions serve every seat. `sparse`
//! stores them, from the engine. `dense` is the fast path, which stores only those of one piece.

#[cfg(feature = "analysis")]
mod dense;
mod memory;
mod solution;
mod sparse;
mod totals;

use alloc::boxed::Box;
use core::ops::ControlFlow;

pub use solution::{Odds, Solution};

use self::{
    memory::Allowance,
    totals::{Horizon, Question, Totals},
};
use super::{
    Path,
    error::{AnalysisError, check_max_throws, require},
    workers::Workers,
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
    path: Path,
    workers: Workers<'a>,
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self {
            tolerance: 1e-9,
            max_throws: DEFAULT_MAX_THROWS,
            memory_limit: 4 << 30,
            path: Path::Best,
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

    /// Calls `report` on the caller's thread every 50 ms (more often without threads), with the
    /// share of the work that is done. If it breaks, the work stops with [`AnalysisError::Cancelled`].
    pub fn on_progress(mut self, report: impl FnMut(f64) -> ControlFlow<()> + 'a) -> Self {
        self.workers.on_progress = Some(Box::new(report));
        self
    }

    #[doc(hidden)]
    pub fn path(self, path: Path) -> Self {
        Self { path, ..self }
    }

    /// The chances, length, landings and tokens of a new game, in which seat 0 throws first.
    ///
    /// # Errors
    ///
    /// A bad option or number of players, too little memory, or cancellation.
    pub fn solve(mut self, rules: &Rules, players: usize) -> Result<Solution, AnalysisError> {
        let game = Game::new(rules.clone(), players)?;
        let totals = self.answer(self.question(&game, true)?)?;
        Ok(Solution::new(&game, totals, self.tolerance))
    }

    /// About how many bytes [`solve`](Self::solve) would take. Its time grows in step with them.
    ///
    /// # Errors
    ///
    /// A bad option or number of players, or cancellation.
    ///
    /// ```
    /// let bytes = goose_core::Solver::new().memory_needed(&goose_core::Rules::classic(), 4)?;
    /// assert!(bytes < 200 << 20);
    /// # Ok::<(), goose_core::AnalysisError>(())
    /// ```
    pub fn memory_needed(mut self, rules: &Rules, players: usize) -> Result<u64, AnalysisError> {
        let game = Game::new(rules.clone(), players)?;
        let question = self.question(&game, true)?;
        #[cfg(feature = "analysis")]
        if self.path.is_fast(dense::plays(question.board))? {
            return Ok(dense::Problem::new(question, self.path).bytes() as u64);
        }
        Ok(self.workers.run(1, |control| sparse::bytes(&question, control))? as u64)
    }

    /// The chances from a game's present state, be it a roll-off, a wait, a card or the end.
    ///
    /// # Errors
    ///
    /// A bad option, too little memory, or cancellation.
    pub fn odds(mut self, game: &Game) -> Result<Odds, AnalysisError> {
        let question = self.question(game, false)?;
        if game.winner().is_some() || game.to_move().is_none() {
            return Ok(Odds::of_decided(game));
        }
        Ok(Odds::new(&self.answer(question)?, self.tolerance))
    }

    fn question<'g>(
        &self,
        game: &'g Game,
        wants_means: bool,
    ) -> Result<Question<'g>, AnalysisError> {
        require(self.tolerance > 0.0 && self.tolerance < 1.0, "tolerance", "above 0 and below 1")?;
        check_max_throws(self.max_throws)?;
        self.workers.count()?;
        let (board, mut position) = (game.rules().board(), game.state.position);
        // What follows the first finish changes nobody's chance to win.
        position.play_on = false;
        let follows_pool = wants_means && board.stakes.is_some();
        Ok(Question {
            board,
            position,
            pool: follows_pool.then_some(game.pool() as f64),
            wants_means,
            horizon: Horizon { tolerance: self.tolerance, steps: self.max_throws as usize },
        })
    }

    fn answer(&mut self, question: Question<'_>) -> Result<Totals, AnalysisError> {
        let allowance = Allowance { limit: self.memory_limit };
        #[cfg(feature = "analysis")]
        let all_are_racing = question.position.racing.len() == question.position.players();
        #[cfg(feature = "analysis")]
        if self.path.is_fast(dense::plays(question.board) && all_are_racing)? {
            let problem = dense::Problem::new(question, self.path);
            allowance.check(problem.bytes())?;
            let threads = self.workers.count()?.min(problem.most_threads());
            return self.workers.run(threads, |control| problem.solve(allowance, control));
        }
        self.path.is_fast(false)?;
        self.workers.run(1, |control| sparse::solve(&question, allowance, control))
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
