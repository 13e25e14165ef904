//! Saves and snapshots.

use goose_core::RecordedGame;
use pyo3::{prelude::*, types::PyType};

use super::Game;
use crate::{
    arguments,
    errors::{PlayError, Raise},
    pickle, setup,
};

#[pymethods]
impl Game {
    /// Saves the rules, the set-up, the seed and up to 4,000,000 throws as JSON text.
    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        let record = self.record.copy();
        py.detach(|| record.to_json()).map_err(Raise::raise)
    }

    /// Loads a game saved from Python, Rust or C, as a str or UTF-8 bytes, by replaying it.
    ///
    /// It goes on with the dice that the original would have thrown; a save without
    /// a seed gets a fresh one. Raises RulesError if its rules are not valid, and
    /// PlayError for any other fault.
    #[classmethod]
    fn from_json(class: &Bound<'_, PyType>, text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let bytes = arguments::text_or_bytes::<PlayError>(text, "text")?;
        let record = class.py().detach(|| RecordedGame::from_json_bytes(bytes));
        let record = record.map_err(Raise::raise)?;
        Self::of(match record.seed() {
            Some(_) => record,
            None => record.with_seed(setup::seed(None)?),
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> pickle::Reduced<'py> {
        pickle::through::<Self>(py, "from_json", self.to_json(py)?)
    }
}
