//! The core's plain values as the dataclasses of `_parts.py`, and back.

use goose_core::{Opening, SquareInfo, Stakes, Wait};
use pyo3::{prelude::*, types::IntoPyDict};

use crate::dice::{self, Dice};

type Part<'py> = PyResult<Bound<'py, PyAny>>;

fn class<'py>(py: Python<'py>, name: &str) -> Part<'py> {
    py.import("game_of_the_goose._parts")?.getattr(name)
}

pub fn square<'py>(py: Python<'py>, square: SquareInfo<'_>) -> Part<'py> {
    let SquareInfo { at, goose, kind, label, to, skip, hold, again, fee, .. } = square;
    let fields = (at, goose, kind.as_str(), label, to, skip, hold, again, fee, square.is_special());
    class(py, "SquareInfo")?.call1(fields)
}

pub fn opening(py: Python<'_>, opening: Opening) -> Part<'_> {
    class(py, "Opening")?.call1((dice::faces(py, opening.dice)?, opening.to))
}

pub fn stakes(py: Python<'_>, stakes: Stakes) -> Part<'_> {
    class(py, "Stakes")?.call1((stakes.ante, stakes.fee, stakes.displaced, stakes.mover))
}

pub fn wait(py: Python<'_>, wait: Wait) -> Part<'_> {
    class(py, "Wait")?.call1((wait.is_free(), wait.is_held(), wait.turns()))
}

/// A part of a rule set as the table that a rule file has for it, or `None` for anything else.
pub fn as_table<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let py = value.py();
    if let Ok(dice) = value.cast::<Dice>() {
        let dice = dice.get().0;
        let table = [("count", dice.count()), ("faces", dice.faces() as usize)];
        return Ok(Some(table.into_py_dict(py)?.into_any()));
    }
    value.is_instance(&class(py, "Part")?)?.then(|| value.call_method0("_table")).transpose()
}
