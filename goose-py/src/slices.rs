//! Long work under the GIL, cut into slices.

use std::{
    fmt::{Display, Write},
    time::Instant,
};

use pyo3::{
    prelude::*,
    types::{PyList, PyString},
};

/// How many throws or events long work handles between two pauses: a few milliseconds' worth.
pub const SLICE: u64 = 1 << 15;

/// A line of text takes longer than an event, and a slice of them must fit in little memory.
const LINES_A_SLICE: usize = 1 << 10;

/// The pauses of one piece of long work.
pub struct Pauses {
    holding_since: Instant,
}

impl Pauses {
    pub fn new() -> Self {
        Self { holding_since: Instant::now() }
    }

    /// Lets Ctrl-C in, and other threads once they have had time to ask.
    ///
    /// A thread is handed the GIL only after waiting a whole switch interval, and each release
    /// begins that wait anew. So releasing it more often would keep the other threads out.
    pub fn pause(&mut self, py: Python<'_>) -> PyResult<()> {
        let interval: f64 = py.import("sys")?.call_method0("getswitchinterval")?.extract()?;
        if self.holding_since.elapsed().as_secs_f64() > 2.0 * interval {
            py.detach(|| ());
            self.holding_since = Instant::now();
        }
        py.check_signals()
    }
}

pub fn long_list<'py, T, U: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl Iterator<Item = T>,
    mut convert: impl FnMut(T) -> PyResult<U>,
) -> PyResult<Bound<'py, PyList>> {
    let (list, mut pauses) = (PyList::empty(py), Pauses::new());
    for (done, item) in (1..).zip(items) {
        list.append(convert(item)?)?;
        if done % SLICE == 0 {
            pauses.pause(py)?;
        }
    }
    Ok(list)
}

/// The lines as one `str`.
pub fn long_text(
    py: Python<'_>,
    lines: impl Iterator<Item = impl Display>,
) -> PyResult<Bound<'_, PyAny>> {
    let (mut lines, slices, mut pauses) = (lines.peekable(), PyList::empty(py), Pauses::new());
    // One buffer for all slices, since Rust would abort if memory ran out while it took another.
    let mut slice = String::new();
    while lines.peek().is_some() {
        slice.clear();
        for line in lines.by_ref().take(LINES_A_SLICE) {
            writeln!(slice, "{line}").expect("a String takes any text");
        }
        slice.pop();
        // Unlike pyo3's conversion, which panics, from_bytes raises MemoryError.
        slices.append(PyString::from_bytes(py, slice.as_bytes())?)?;
        pauses.pause(py)?;
    }
    "\n".into_pyobject(py)?.call_method1("join", (slices,))
}
