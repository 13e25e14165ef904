//! Dice, and rolls as tuples of faces.

use std::{
    collections::{HashMap, hash_map::Entry},
    convert::Infallible,
};

use goose_core::Roll;
use pyo3::{
    prelude::*,
    types::{PyInt, PyList, PyTuple, PyType},
};

use crate::{
    arguments,
    errors::{PlayError, Raise, RulesError},
    slices::long_list,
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
        goose_core::internal::dice(count, faces).map(Self).map_err(Raise::raise)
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

/// Equal rolls share one tuple, so a long game's list is small.
pub fn roll_list(py: Python<'_>, rolls: impl Iterator<Item = Roll>) -> PyResult<Bound<'_, PyList>> {
    let mut tuples = HashMap::new();
    long_list(py, rolls, |roll| match tuples.entry(roll) {
        Entry::Vacant(new) => Ok(new.insert(faces(py, roll)?).clone()),
        Entry::Occupied(known) => Ok(known.get().clone()),
    })
}

/// An argument that may be left out. Unlike an `Option`, it tells `None` from nothing.
pub struct Die<'a, 'py>(Option<Borrowed<'a, 'py, PyAny>>);

impl Die<'_, '_> {
    pub const ABSENT: Self = Self(None);

    #[inline]
    fn plain_face(&self) -> Option<u32> {
        self.0.filter(|die| die.is_exact_instance_of::<PyInt>())?.extract().ok()
    }
}

impl<'a, 'py> FromPyObject<'a, 'py> for Die<'a, 'py> {
    type Error = Infallible;

    #[inline]
    fn extract(die: Borrowed<'a, 'py, PyAny>) -> Result<Self, Infallible> {
        Ok(Self(Some(die)))
    }
}

/// The roll of `f(6, 3)` or of `f((6, 3))`.
///
/// The first two dice come apart from the others, so that the usual call builds no tuple.
#[inline(always)]
pub fn roll<'py>(
    first: Die<'_, 'py>,
    second: Die<'_, 'py>,
    others: &Bound<'py, PyTuple>,
) -> PyResult<Roll> {
    match (first.plain_face(), second.plain_face()) {
        (Some(first), Some(second)) if others.is_empty() => Roll::new(&[first, second]),
        (Some(only), None) if second.0.is_none() => Roll::new(&[only]),
        _ => Roll::new(&any_faces(first, second, others)?),
    }
    .map_err(Raise::raise)
}

fn any_faces<'py>(
    first: Die<'_, 'py>,
    second: Die<'_, 'py>,
    others: &Bound<'py, PyTuple>,
) -> PyResult<Vec<u32>> {
    let face = |die: &Bound<'_, PyAny>| arguments::integer::<_, PlayError>(die, "a die");
    match (first.0, second.0) {
        (Some(only), None) if !arguments::is_integer(&only)? => {
            arguments::list::<_, PlayError>(&only, "dice", "integers, or one list of them", face)
        }
        (first, second) => {
            let leading = first.into_iter().chain(second).map(|die| face(&die));
            leading.chain(others.iter().map(|die| face(&die))).collect()
        }
    }
}
