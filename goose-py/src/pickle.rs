//! Pickles name only a method of a public class and a document that states its format, so they can
//! be read for ever.

use pyo3::{PyTypeInfo, prelude::*};

pub type Reduced<'py> = PyResult<(Bound<'py, PyAny>, (String,))>;

/// The value of a `__reduce__` that is undone by `T.loader(document)`.
pub fn through<'py, T: PyTypeInfo>(
    py: Python<'py>,
    loader: &str,
    document: String,
) -> Reduced<'py> {
    Ok((py.get_type::<T>().getattr(loader)?, (document,)))
}
