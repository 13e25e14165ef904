//! What the widget sends to its script.

use goose_core::internal::table_script;
use pyo3::prelude::*;

use crate::{errors::Raise, game::Game};

#[pyclass(module = "game_of_the_goose._native", frozen)]
#[derive(Debug)]
pub struct Table(pub goose_core::internal::Table);

#[pymethods]
impl Table {
    #[staticmethod]
    fn script(host: &str) -> String {
        table_script(host)
    }

    fn scene(&self, game: &Game) -> PyResult<String> {
        game.record.with(|record| self.0.scene(record.game())).map_err(Raise::raise)
    }

    fn update(&self, game: &Game) -> PyResult<String> {
        game.record.with(|record| self.0.update(record)).map_err(Raise::raise)
    }
}
