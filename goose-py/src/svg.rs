//! The options of pictures, and the layout.

use std::hash::{Hash, Hasher};

use goose_core::{Square, SvgError, SvgOptions};
use pyo3::{exceptions::PyValueError, prelude::*, types::PyMapping};

use crate::{
    arguments::{self, Given},
    errors::{Raise, RulesError, no_such_square, wrong_type},
    rules::Rules,
};

/// The keywords of `to_svg` and `replay`.
pub fn options(
    size: Given<'_, '_>,
    colors: Given<'_, '_>,
    legend: bool,
    teach: bool,
    heat: Given<'_, '_>,
) -> PyResult<SvgOptions> {
    let mut options = SvgOptions::new().legend(legend).teach(teach);
    if let Some(size) = size {
        options = options.size(arguments::integer::<_, PyValueError>(size, "size")?);
    }
    if let Some(colors) = colors {
        options = with_colors(options, colors)?;
    }
    if let Some(heat) = heat {
        let numbers = "a list with a number for each square";
        let shade = |number: &Bound<'_, PyAny>| arguments::float(number, "each item of heat");
        options = options.heat(arguments::list::<_, PyValueError>(heat, "heat", numbers, shade)?);
        // A heat_map() brings its scale along, as the Heat of `_result.py`.
        if let Some(scale) = heat.getattr_opt("_heat_scale")? {
            let (unit, range): (String, Option<(f64, f64)>) = scale.extract()?;
            options = options.heat_unit(&unit);
            options =
                range.into_iter().fold(options, |each, (low, high)| each.heat_range(low, high));
        }
    }
    Ok(options)
}

/// A drawing in a class of `_pictures.py`, which a notebook can show.
pub fn wrap<'py>(
    py: Python<'py>,
    class: &str,
    drawing: Result<String, SvgError>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("game_of_the_goose._pictures")?.call_method1(class, (drawing.map_err(Raise::raise)?,))
}

fn with_colors(mut options: SvgOptions, colors: &Bound<'_, PyAny>) -> PyResult<SvgOptions> {
    let colors = colors.cast::<PyMapping>().map_err(|_| wrong_type("colors", "a dict", colors))?;
    for item in colors.items()? {
        let (part, color): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item.extract()?;
        let part = arguments::text::<PyValueError>(&part, "a key of colors")?;
        options = options.color(part, arguments::text::<PyValueError>(&color, "a colour")?);
    }
    Ok(options)
}

/// Where the squares lie on the spiral, for drawing your own art on it.
///
/// Points are (x, y) in the coordinates of Rules.to_svg(), whatever its options:
/// from the top left, with y downward. The shape may change between releases.
/// Layouts are hashable, and equal when their squares lie alike.
///
/// >>> layout = Rules.classic().layout()
/// >>> x, y = layout.center(19)
/// >>> x < layout.width and y < layout.height
/// True
#[pyclass(module = "game_of_the_goose", frozen, eq, hash)]
#[derive(Debug)]
pub struct Layout {
    layout: goose_core::Layout,
    rules: goose_core::Rules,
}

#[pymethods]
impl Layout {
    /// The board's width, which is also the picture's.
    #[getter]
    fn width(&self) -> f64 {
        self.layout.width()
    }

    /// The board's height. The picture goes on below it, with the players and the legend.
    #[getter]
    fn height(&self) -> f64 {
        self.layout.height()
    }

    /// Where a piece stands on a square. One off the board raises RulesError.
    fn center(&self, square: &Bound<'_, PyAny>) -> PyResult<(f64, f64)> {
        self.of_square(square, |square| self.layout.center(square).map(Into::into))
    }

    /// A square's corners in order, the first not repeated. It need not be convex.
    fn outline(&self, square: &Bound<'_, PyAny>) -> PyResult<Vec<(f64, f64)>> {
        self.of_square(square, |square| {
            Some(self.layout.outline(square)?.iter().map(|&corner| corner.into()).collect())
        })
    }

    fn __repr__(&self) -> String {
        format!("<Layout width={} height={}>", self.width(), self.height())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, ())> {
        Ok((Bound::new(py, Rules(self.rules.clone()))?.getattr("layout")?, ()))
    }
}

impl Layout {
    pub fn of(rules: &goose_core::Rules) -> Self {
        Self { layout: rules.layout(), rules: rules.clone() }
    }

    fn of_square<T>(
        &self,
        square: &Bound<'_, PyAny>,
        read: impl FnOnce(Square) -> Option<T>,
    ) -> PyResult<T> {
        let square = arguments::integer::<_, RulesError>(square, "a square")?;
        read(square).ok_or_else(|| no_such_square(&self.rules, square))
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

/// Equal layouts have the same squares, which unlike their points can be hashed.
impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rules.start(), self.rules.finish()).hash(state);
    }
}
