//! Many numbers as one Python object.

use pyo3::{
    prelude::*,
    types::{PyByteArray, PyMemoryView},
};

/// A writable memoryview, whose items have that `format` of the struct module.
pub fn column<'py, T, const SIZE: usize>(
    py: Python<'py>,
    numbers: Vec<T>,
    format: &str,
    bytes_of: impl Fn(T) -> [u8; SIZE],
) -> PyResult<Bound<'py, PyAny>> {
    let bytes = PyByteArray::new_with(py, numbers.len() * SIZE, |bytes| {
        for (place, number) in bytes.chunks_exact_mut(SIZE).zip(numbers) {
            place.copy_from_slice(&bytes_of(number));
        }
        Ok(())
    })?;
    py.check_signals()?;
    PyMemoryView::from(&bytes)?.call_method1("cast", (format,))
}
