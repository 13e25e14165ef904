//! Long work under the GIL, cut into slices.

use pyo3::{prelude::*, types::PyList};

/// How many throws or events long work handles between two pauses: a few milliseconds' worth.
pub const SLICE: u64 = 1 << 15;

/// Lets other threads and Ctrl-C have their turn.
pub fn pause(py: Python<'_>) -> PyResult<()> {
    py.detach(|| ());
    py.check_signals()
}

pub fn long_list<'py, T, U: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl Iterator<Item = T>,
    mut convert: impl FnMut(T) -> PyResult<U>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for (done, item) in (1..).zip(items) {
        list.append(convert(item)?)?;
        if done % SLICE == 0 {
            pause(py)?;
        }
    }
    Ok(list)
}
