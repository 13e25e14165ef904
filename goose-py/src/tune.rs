//! The tuner, whose result `_tune.py` dresses.

use goose_core::{Square, Tuner};
use pyo3::prelude::*;

use crate::{
    analysis::{detached, player_count},
    arguments::{self, Given, integer},
    counts::Counts,
    errors::AnalysisError,
    rules::Rules,
};

type Change = (Square, Square, Option<Square>, Option<Square>);

/// The tuned rules, whether they meet the wish, the changes, and the games before and after.
#[pyfunction]
pub fn tune(
    rules: &Bound<'_, PyAny>,
    players: Given<'_, '_>,
    mean_throws: &Bound<'_, PyAny>,
    pinned: &Bound<'_, PyAny>,
    seed: u64,
    report: &Bound<'_, PyAny>,
) -> PyResult<(Rules, bool, Vec<Change>, Counts, Counts)> {
    let rules = Rules::argument(rules)?;
    let (players, wish) =
        (player_count(&rules, players)?, arguments::float(mean_throws, "mean_throws")?);
    let square =
        |square: &Bound<'_, PyAny>| integer::<Square, AnalysisError>(square, "a pinned square");
    let pinned =
        arguments::list::<_, AnalysisError>(pinned, "pinned", "a list of squares", square)?;
    let tuning = detached(report, |report| {
        Tuner::new().seed(seed).pin(pinned).on_progress(report).tune(&rules, players, wish)
    })?;
    let changes = tuning.changes.iter().map(|each| (each.old_at, each.at, each.old_to, each.to));
    let (before, after) = (Counts(tuning.before), Counts(tuning.after));
    Ok((Rules(tuning.rules), tuning.met, changes.collect(), before, after))
}
