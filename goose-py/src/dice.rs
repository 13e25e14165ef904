//! Dice, and rolls as tuples of faces.

use goose_core::{Overshoot, Roll};
use pyo3::{
    prelude::*,
    types::{PyInt, PyTuple, PyType},
};

use crate::{
    arguments,
    errors::{PlayError, Raise, RulesError},
};

/// Some fair dice, all alike: 1 to 4 dice of 2 to 20 faces.
#[pyclass(module = "game_of_the_goose", frozen, eq, hash)]
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Dice(pub goose_core::Dice);

#[pymethods]
impl Dice {
    #[new]
    fn new(count: &Bound<'_, PyAny>, faces: &Bound<'_, PyAny>) -> PyResult<Self> {
        let count = arguments::integer::<_, RulesError>(count, "count")?;
        let faces = arguments::integer::<_, RulesError>(faces, "faces")?;
        // The core checks dice only as part of a rule set; any dice can finish this one.
        let board = goose_core::Rules::builder(1).overshoot(Overshoot::Win).dice(count, faces);
        Ok(Self(board.build().map_err(Raise::raise)?.dice()))
    }

    /// How many dice are thrown.
    #[getter]
    fn count(&self) -> usize {
        self.0.count()
    }

    /// How many faces each die has.
    #[getter]
    fn faces(&self) -> u32 {
        self.0.faces()
    }

    /// The sum of the weights of rolls(): 36 for two ordinary dice.
    #[getter]
    fn total_weight(&self) -> u64 {
        self.0.total_weight()
    }

    /// Every distinct roll, highest face first, with the number of ways to throw it.
    ///
    /// >>> Rules.classic().dice.rolls()[:2]
    /// [((1, 1), 1), ((2, 1), 2)]
    fn rolls<'py>(&self, py: Python<'py>) -> PyResult<Vec<(Bound<'py, PyTuple>, u64)>> {
        self.0.rolls().map(|(roll, weight)| Ok((faces(py, roll)?, weight))).collect()
    }

    #[classattr]
    fn __match_args__() -> (&'static str, &'static str) {
        ("count", "faces")
    }

    fn __repr__(&self) -> String {
        format!("Dice(count={}, faces={})", self.count(), self.faces())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (usize, u32)) {
        (py.get_type::<Self>(), (self.count(), self.faces()))
    }
}

pub fn faces(py: Python<'_>, roll: Roll) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, roll.faces())
}

/// The roll of `f(6, 3)` or of `f((6, 3))`.
#[inline]
pub fn roll(given: &Bound<'_, PyTuple>) -> PyResult<Roll> {
    let (mut faces, count) = ([0; 4], given.len());
    if count > faces.len() {
        return listed_roll(given);
    }
    for (face, die) in faces.iter_mut().zip(given.iter_borrowed()) {
        match die.is_exact_instance_of::<PyInt>().then(|| die.extract()) {
            Some(Ok(shown)) => *face = shown,
            _ if count == 1 && arguments::index(&die)?.is_none() => return listed_roll(&die),
            _ => *face = read_face(&die)?,
        }
    }
    Roll::new(&faces[..count]).map_err(Raise::raise)
}

fn listed_roll(dice: &Bound<'_, PyAny>) -> PyResult<Roll> {
    let faces = arguments::list(dice, "dice", "integers, or one list of them", read_face)?;
    Roll::new(&faces).map_err(Raise::raise)
}

fn read_face(die: &Bound<'_, PyAny>) -> PyResult<u32> {
    arguments::integer::<_, PlayError>(die, "a die")
}
