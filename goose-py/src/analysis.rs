//! The solver and the simulator, whose figures the package's Python modules dress as results.

use std::ops::ControlFlow;

use goose_core::{Simulator, Solver};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arguments::{self, Given, integer},
    counts::Counts,
    errors::{AnalysisError, PlayError, Raise},
    game::Game,
    rules::Rules,
    setup,
};

type Figures<'py> = PyResult<Bound<'py, PyDict>>;
type OnProgress<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;

/// The fields of a Solution.
#[pyfunction]
pub fn solve<'py>(
    rules: &Bound<'py, PyAny>,
    players: Given<'_, 'py>,
    options: &Bound<'py, PyAny>,
    report: &Bound<'py, PyAny>,
) -> Figures<'py> {
    let (py, rules) = (rules.py(), Rules::argument(rules)?);
    let players = player_count(&rules, players)?;
    let options = SolverOptions::read(options)?;
    let solution = detached(report, |report| options.solver(report).solve(&rules, players))?;
    let figures = PyDict::new(py);
    figures.set_item("win", solution.win)?;
    figures.set_item("draw", solution.draw)?;
    figures.set_item("undecided", solution.undecided)?;
    figures.set_item("converged", solution.converged)?;
    figures.set_item("mean_throws", solution.mean_throws)?;
    figures.set_item("mean_turns", solution.mean_turns)?;
    figures.set_item("throws_distribution", solution.throws_distribution)?;
    figures.set_item("landings", solution.landings)?;
    figures.set_item("tokens", solution.tokens)?;
    Ok(figures)
}

/// About how many bytes solve() would take.
#[pyfunction]
pub fn memory_needed(
    rules: &Bound<'_, PyAny>,
    players: Given<'_, '_>,
    options: &Bound<'_, PyAny>,
    report: &Bound<'_, PyAny>,
) -> PyResult<u64> {
    let rules = Rules::argument(rules)?;
    let (players, options) = (player_count(&rules, players)?, SolverOptions::read(options)?);
    detached(report, |report| options.solver(report).memory_needed(&rules, players))
}

/// The first fields of an Odds.
#[pyfunction]
pub fn odds(
    game: &Game,
    options: &Bound<'_, PyAny>,
    report: &Bound<'_, PyAny>,
) -> PyResult<(Vec<f64>, f64, f64, bool)> {
    let (game, options) = (game.record.state(Clone::clone), SolverOptions::read(options)?);
    let odds = detached(report, |report| options.solver(report).odds(&game))?;
    Ok((odds.win, odds.draw, odds.undecided, odds.converged))
}

/// The Counts of a Simulation.
#[pyfunction]
pub fn simulate(
    rules: &Bound<'_, PyAny>,
    players: Given<'_, '_>,
    options: &Bound<'_, PyAny>,
    report: &Bound<'_, PyAny>,
) -> PyResult<Counts> {
    let rules = Rules::argument(rules)?;
    let players = player_count(&rules, players)?;
    let options = SimulatorOptions::read(options)?;
    detached(report, |report| options.simulator(report).simulate(&rules, players)).map(Counts)
}

/// Raises what simulate() would, and plays nothing.
#[pyfunction]
pub fn check_simulation(
    rules: &Bound<'_, PyAny>,
    players: Given<'_, '_>,
    options: &Bound<'_, PyAny>,
) -> PyResult<()> {
    let (rules, mut report) = (Rules::argument(rules)?, |_| ControlFlow::Continue(()));
    let players = player_count(&rules, players)?;
    let simulator = SimulatorOptions::read(options)?.simulator(&mut report);
    simulator.check(&rules, players).map(drop).map_err(Raise::raise)
}

/// The first place at which the shares so far are above 0 and reach `q`.
#[pyfunction]
pub fn quantile(shares: Vec<f64>, q: &Bound<'_, PyAny>) -> PyResult<Option<u64>> {
    Ok(goose_core::internal::quantile(shares, share(q)?))
}

/// A seed from the operating system.
#[pyfunction]
pub fn fresh_seed() -> PyResult<u64> {
    setup::seed(None)
}

/// An option that counts something, as a plain int.
#[pyfunction]
pub fn count(value: &Bound<'_, PyAny>, what: &str) -> PyResult<u64> {
    integer::<_, AnalysisError>(value, what)
}

/// The `q` of a quantile, as a plain float.
#[pyfunction]
pub fn share(q: &Bound<'_, PyAny>) -> PyResult<f64> {
    match arguments::float(q, "q")? {
        q @ 0.0..=1.0 => Ok(q),
        _ => Err(AnalysisError::new_err("q must be from 0 to 1")),
    }
}

fn player_count(rules: &goose_core::Rules, players: Given<'_, '_>) -> PyResult<usize> {
    players.map_or(Ok(setup::usual_players(rules)), |n| integer::<_, PlayError>(n, "players"))
}

/// Runs `work` without the GIL. An exception from `report` or a signal handler cancels it.
fn detached<T: Send>(
    report: &Bound<'_, PyAny>,
    work: impl FnOnce(OnProgress<'_>) -> Result<T, goose_core::AnalysisError> + Send,
) -> PyResult<T> {
    let (py, report, mut raised) = (report.py(), report.as_unbound(), None);
    let result = py.detach(|| {
        work(&mut |done| {
            let tell = |py: Python<'_>| py.check_signals().and_then(|()| report.call1(py, (done,)));
            // There is no answer while the interpreter shuts down under a daemon thread.
            match Python::try_attach(|py| tell(py).map(drop)) {
                Some(Ok(())) => ControlFlow::Continue(()),
                answer => {
                    raised = answer.and_then(Result::err);
                    ControlFlow::Break(())
                }
            }
        })
    });
    raised.map_or_else(|| result.map_err(Raise::raise), Err)
}

/// The core uses no more threads than there are cores, so None asks for the most.
fn threads(options: &Bound<'_, PyAny>) -> PyResult<usize> {
    let threads = options.get_item("threads")?;
    if threads.is_none() {
        Ok(usize::MAX)
    } else {
        integer::<_, AnalysisError>(&threads, "threads")
    }
}

struct SolverOptions {
    tolerance: f64,
    max_throws: u64,
    memory_limit: u64,
    threads: usize,
}

impl SolverOptions {
    fn read(options: &Bound<'_, PyAny>) -> PyResult<Self> {
        let number = |name| count(&options.get_item(name)?, name);
        Ok(Self {
            tolerance: arguments::float(&options.get_item("tolerance")?, "tolerance")?,
            max_throws: number("max_throws")?,
            memory_limit: number("memory_limit")?,
            threads: threads(options)?,
        })
    }

    fn solver(self, report: OnProgress<'_>) -> Solver<'_> {
        Solver::new()
            .tolerance(self.tolerance)
            .max_throws(self.max_throws)
            .memory_limit(self.memory_limit)
            .threads(self.threads)
            .on_progress(report)
    }
}

struct SimulatorOptions {
    games: u64,
    first_game: u64,
    seed: u64,
    max_throws: u64,
    landings: bool,
    drama: bool,
    threads: usize,
}

impl SimulatorOptions {
    fn read(options: &Bound<'_, PyAny>) -> PyResult<Self> {
        let number = |name| count(&options.get_item(name)?, name);
        let flag = |name| arguments::flag(&options.get_item(name)?, name);
        Ok(Self {
            games: number("games")?,
            first_game: number("first_game")?,
            seed: number("seed")?,
            max_throws: number("max_throws")?,
            landings: flag("landings")?,
            drama: flag("drama")?,
            threads: threads(options)?,
        })
    }

    fn simulator(self, report: OnProgress<'_>) -> Simulator<'_> {
        Simulator::new()
            .games(self.games)
            .first_game(self.first_game)
            .seed(self.seed)
            .max_throws(self.max_throws)
            .landings(self.landings)
            .drama(self.drama)
            .threads(self.threads)
            .on_progress(report)
    }
}
