//! Playing many games.

mod counts;
mod estimate;
#[cfg(feature = "serde")]
mod exact_numbers;
mod general;
mod job;
#[cfg(feature = "analysis")]
mod lanes;
mod lead;
mod simulation;
#[cfg(feature = "serde")]
mod stored;
mod stream;

use alloc::{boxed::Box, vec, vec::Vec};
use core::ops::ControlFlow;

pub use estimate::Estimate;
pub use simulation::{Drama, Simulation};

use self::{
    counts::Counts,
    job::{BATCH, Job},
    simulation::Sample,
};
use super::{
    Path,
    error::{AnalysisError, check_max_throws, require},
    workers::{Control, Workers},
};
use crate::{game::Game, rules::Rules};

/// How many games the fast path plays side by side. Fewer take it just as long.
pub const GAMES_AT_ONCE: usize = 256;

/// Plays many games of any board, in memory that does not grow with their number.
///
/// A seed gives one result, whatever the threads, the processor or the split into parts. A later
/// release may draw another sample for it.
///
/// ```
/// use goose_core::{Rules, Simulator};
///
/// let simulation = Simulator::new().games(10_000).seed(1).simulate(&Rules::classic(), 2)?;
/// let draw = simulation.draw();
/// assert!(draw.low < 0.2215 && 0.2215 < draw.high);
/// # Ok::<(), goose_core::AnalysisError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Simulator<'a> {
    games: u64,
    first_game: u64,
    seed: u64,
    max_throws: u64,
    landings: bool,
    drama: bool,
    path: Path,
    workers: Workers<'a>,
}

impl Default for Simulator<'_> {
    fn default() -> Self {
        Self {
            games: 1_000_000,
            first_game: 0,
            seed: 0,
            max_throws: 10_000,
            landings: false,
            drama: false,
            path: Path::Best,
            workers: Workers::default(),
        }
    }
}

impl<'a> Simulator<'a> {
    /// A simulator with the default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many games to play: a million by default.
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Which of the seed's games is played first: number 0 by default. This splits a simulation
    /// into parts that can be [merged](Simulation::merge).
    pub fn first_game(self, first_game: u64) -> Self {
        Self { first_game, ..self }
    }

    /// The seed of the dice: 0 by default.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// After how many throws a game is left unfinished: 10,000 by default, and up to 10,000,000.
    pub fn max_throws(self, max_throws: u64) -> Self {
        Self { max_throws, ..self }
    }

    /// Whether to count the [landings](Simulation::landings) on each square.
    pub fn landings(self, landings: bool) -> Self {
        Self { landings, ..self }
    }

    /// Whether to follow the lead, for [`Simulation::drama`].
    pub fn drama(self, drama: bool) -> Self {
        Self { drama, ..self }
    }

    /// At most how many threads play: by default, one for each core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.workers.threads = Some(threads);
        self
    }

    /// Calls `report` on the caller's thread every 50 ms (more often without threads), with the
    /// share of the games that are played. If it breaks, the work stops with [`AnalysisError::Cancelled`].
    pub fn on_progress(mut self, report: impl FnMut(f64) -> ControlFlow<()> + 'a) -> Self {
        self.workers.on_progress = Some(Box::new(report));
        self
    }

    #[doc(hidden)]
    pub fn path(self, path: Path) -> Self {
        Self { path, ..self }
    }

    /// Refuses what [`simulate`](Self::simulate) would, and gives the game as it begins.
    #[doc(hidden)]
    pub fn check(&self, rules: &Rules, players: usize) -> Result<Game, AnalysisError> {
        let game = Game::new(rules.clone(), players)?;
        require(self.games > 0, "games", "at least 1")?;
        require(
            self.first_game.checked_add(self.games).is_some(),
            "first_game + games",
            "below 2^64",
        )?;
        check_max_throws(self.max_throws)?;
        self.workers.count().map(|_| game)
    }

    /// Plays the games. In each, seat 0 throws first.
    ///
    /// # Errors
    ///
    /// A bad option or number of players, or cancellation.
    pub fn simulate(mut self, rules: &Rules, players: usize) -> Result<Simulation, AnalysisError> {
        let game = self.check(rules, players)?;
        let Self { games, first_game: first, seed, max_throws, path, .. } = self;
        let batches = usize::try_from(games.div_ceil(BATCH)).unwrap_or(usize::MAX);
        let threads = self.workers.count()?.min(batches);
        let squares = self.landings.then(|| rules.finish() as usize + 1);
        let nothing = Counts::new(players, rules.stakes().is_some(), squares, self.drama);

        let job =
            Job::new(rules.board(), game.state, max_throws as u32, seed, first..first + games);

        let shares = self.workers.run(threads, |control| shares(&job, &nothing, path, control))?;
        let mut counts = nothing;
        shares.iter().for_each(|share| counts.add(share));
        let samples = vec![Sample { seed, first, end: first + games }];
        Ok(Simulation { rules: rules.clone(), max_throws, samples, counts })
    }
}

/// What each thread has counted.
#[cfg(feature = "analysis")]
fn shares(
    job: &Job<'_>,
    nothing: &Counts,
    path: Path,
    control: &Control<'_>,
) -> Result<Vec<Counts>, AnalysisError> {
    let shares = match path.is_fast(lanes::plays(job.board))? {
        true => lanes::simulate(job, nothing, path, control),
        false => rayon::broadcast(|_| general::simulate(job, nothing.clone(), control)),
    };
    shares.into_iter().collect()
}

#[cfg(not(feature = "analysis"))]
fn shares(
    job: &Job<'_>,
    nothing: &Counts,
    path: Path,
    control: &Control<'_>,
) -> Result<Vec<Counts>, AnalysisError> {
    path.is_fast(false)?;
    Ok(vec![general::simulate(job, nothing.clone(), control)?])
}
