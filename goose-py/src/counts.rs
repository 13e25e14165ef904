//! What a simulation has counted.

use goose_core::{Estimate, Simulation};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arguments,
    errors::{AnalysisError, Raise},
    rules::Rules,
};

/// The core's half of a Simulation.
#[pyclass(module = "game_of_the_goose._native", frozen, eq)]
#[derive(Debug, PartialEq)]
pub struct Counts(pub Simulation);

#[pymethods]
impl Counts {
    /// The fields of a Simulation. `drama` has those of a Drama.
    fn figures<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let Self(simulation) = self;
        let figures = PyDict::new(py);
        figures.set_item("rules", Rules(simulation.rules().clone()))?;
        figures.set_item("games", simulation.games())?;
        figures.set_item("max_throws", simulation.max_throws())?;
        figures.set_item("seed", simulation.seed())?;
        set_by_seat(&figures, "win", Some(simulation.win()))?;
        set(&figures, "draw", simulation.draw())?;
        set(&figures, "unfinished", simulation.unfinished())?;
        set(&figures, "mean_throws", simulation.mean_throws())?;
        set(&figures, "mean_turns", simulation.mean_turns())?;
        set_by_seat(&figures, "tokens", simulation.tokens())?;
        figures.set_item("throws_histogram", simulation.throws_histogram())?;
        figures.set_item("landings", simulation.landings())?;
        figures.set_item("std_throws", simulation.std_throws())?;
        figures.set_item("turns_histogram", simulation.turns_histogram())?;
        let places = simulation.places().map(|seats| seats.into_iter().map(split).unzip());
        let (places, intervals): (Option<Vec<_>>, Option<Vec<_>>) = places.unzip();
        figures.set_item("places", places)?;
        figures.set_item("places_interval", intervals)?;
        let drama = simulation.drama().map(|drama| {
            let figures = PyDict::new(py);
            set(&figures, "lead_changes", drama.lead_changes)?;
            set(&figures, "leaders", drama.leaders)?;
            set(&figures, "last_lead", drama.last_lead).map(|()| figures)
        });
        figures.set_item("drama", drama.transpose()?)?;
        Ok(figures)
    }

    /// None for new games of nameless players, and otherwise the names that there are.
    fn origin(&self) -> Option<Vec<&str>> {
        let names = (0..self.0.players()).filter_map(|seat| self.0.name(seat));
        (!self.0.is_of_new_games()).then(|| names.collect())
    }

    fn throws_quantile(&self, q: f64) -> Option<u64> {
        self.0.throws_quantile(q)
    }

    fn merge(&self, other: &Self) -> PyResult<Self> {
        self.0.merge(&other.0).map(Self).map_err(Raise::raise)
    }

    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| serde_json::to_string(&self.0))
            .map_err(|error| AnalysisError::new_err(error.to_string()))
    }

    #[staticmethod]
    fn from_json(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let bytes = arguments::text_or_bytes::<AnalysisError>(text, "text")?;
        let json = std::str::from_utf8(bytes).map_err(unreadable)?.trim_start_matches('\u{feff}');
        text.py().detach(|| serde_json::from_str(json)).map(Self).map_err(unreadable)
    }
}

fn unreadable(cause: impl std::fmt::Display) -> PyErr {
    AnalysisError::new_err(format!("not a saved simulation: {cause}"))
}

fn set(figures: &Bound<'_, PyDict>, name: &str, estimate: Estimate) -> PyResult<()> {
    figures.set_item(name, estimate.value)?;
    figures.set_item(format!("{name}_interval"), (estimate.low, estimate.high))
}

fn set_by_seat(
    figures: &Bound<'_, PyDict>,
    name: &str,
    estimates: Option<Vec<Estimate>>,
) -> PyResult<()> {
    let (values, intervals) = estimates.map(split).unzip();
    figures.set_item(name, values)?;
    figures.set_item(format!("{name}_interval"), intervals)
}

fn split(estimates: Vec<Estimate>) -> (Vec<f64>, Vec<(f64, f64)>) {
    estimates.into_iter().map(|each| (each.value, (each.low, each.high))).unzip()
}
