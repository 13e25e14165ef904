//! A game's picture and replay.

use pyo3::prelude::*;

use super::{Game, Object};
use crate::{arguments::Given, svg};

#[pymethods]
impl Game {
    /// The board with the pieces and the last throw, as a Picture: SVG text.
    ///
    /// The options are those of Rules.to_svg().
    #[pyo3(signature = (*, size = None, colors = None, legend = true, teach = false, heat = None))]
    fn to_svg<'py>(
        &self,
        py: Python<'py>,
        size: Given<'_, '_>,
        colors: Given<'_, '_>,
        legend: bool,
        teach: bool,
        heat: Given<'_, '_>,
    ) -> Object<'py> {
        let options = svg::options(size, colors, legend, teach, heat)?;
        svg::wrap(py, "Picture", self.record.with(|record| record.to_svg_with(&options)))
    }

    fn _repr_svg_(&self) -> String {
        self.record.with(|record| record.to_svg())
    }

    /// A Replay: the game throw by throw, with play, pause, a slider and the narration.
    ///
    /// The options are those of Rules.to_svg(). A game of more than 10,000 throws
    /// raises ValueError.
    #[pyo3(signature = (*, size = None, colors = None, legend = true, teach = false, heat = None))]
    fn replay<'py>(
        &self,
        py: Python<'py>,
        size: Given<'_, '_>,
        colors: Given<'_, '_>,
        legend: bool,
        teach: bool,
        heat: Given<'_, '_>,
    ) -> Object<'py> {
        let options = svg::options(size, colors, legend, teach, heat)?;
        let record = self.record.copy();
        svg::wrap(py, "Replay", py.detach(|| record.replay_html_with(&options)))
    }
}
