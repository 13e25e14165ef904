//! The core's errors as Python exceptions.

use goose_core::{LanguageError, Rules, SaveError, Square, SvgError, internal::SnapshotError};
use pyo3::{
    create_exception,
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
};

create_exception!(
    game_of_the_goose,
    RulesError,
    PyValueError,
    "A rule set was refused. The message names the key, the square and the cause.\n\n\
     The attributes key, square and line give the place of the fault, or None."
);

create_exception!(
    game_of_the_goose,
    PlayError,
    PyValueError,
    "A set-up, a throw, a card, an action or stored data was refused. Nothing has changed."
);

create_exception!(
    game_of_the_goose,
    AnalysisError,
    PyValueError,
    "Solving, simulating or merging was refused. The message says why.\n\n\
     The attribute needed gives the bytes if solving would take too much memory, or else None."
);

pub fn init(py: Python<'_>) -> PyResult<()> {
    py.get_type::<AnalysisError>().setattr("needed", py.None())?;
    let class = py.get_type::<RulesError>();
    ["key", "square", "line"].into_iter().try_for_each(|name| class.setattr(name, py.None()))
}

/// Gives an error of the core its Python exception.
pub trait Raise {
    fn raise(self) -> PyErr;
}

impl Raise for goose_core::PlayError {
    fn raise(self) -> PyErr {
        PlayError::new_err(self.to_string())
    }
}

impl Raise for goose_core::RulesError {
    fn raise(self) -> PyErr {
        located(self.to_string(), &self)
    }
}

impl Raise for SaveError {
    fn raise(self) -> PyErr {
        match &self {
            Self::Rules { error, .. } => located(self.to_string(), error),
            _ => PlayError::new_err(self.to_string()),
        }
    }
}

impl Raise for LanguageError {
    fn raise(self) -> PyErr {
        PyValueError::new_err(self.to_string())
    }
}

impl Raise for SnapshotError {
    fn raise(self) -> PyErr {
        match &self {
            Self::Rules(error) => located(self.to_string(), error),
            Self::Document(_) => PlayError::new_err(self.to_string()),
        }
    }
}

impl Raise for SvgError {
    fn raise(self) -> PyErr {
        PyValueError::new_err(self.to_string())
    }
}

impl Raise for goose_core::AnalysisError {
    fn raise(self) -> PyErr {
        let refusal = AnalysisError::new_err(self.to_string());
        match self {
            Self::Setup { error, .. } => error.raise(),
            Self::TooLarge { needed, .. } => {
                Python::attach(|py| refusal.value(py).setattr("needed", needed))
                    .err()
                    .unwrap_or(refusal)
            }
            _ => refusal,
        }
    }
}

fn located(message: String, place: &goose_core::RulesError) -> PyErr {
    let error = RulesError::new_err(message);
    let located = Python::attach(|py| {
        let exception = error.value(py);
        exception.setattr("key", place.key())?;
        exception.setattr("square", place.square())?;
        exception.setattr("line", place.line())
    });
    located.err().unwrap_or(error)
}

pub fn no_such_square(rules: &Rules, square: Square) -> PyErr {
    let (start, finish) = (rules.start(), rules.finish());
    RulesError::new_err(format!("there is no square {square}, only {start} to {finish}"))
}

pub fn wrong_type(what: &str, expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{what} must be {expected}, not {found}")),
        Err(error) => error,
    }
}
