//! A game's event objects, used again once Python has dropped them.
//!
//! Making and freeing the objects would otherwise take longer than the throw. CPython's `zip` and
//! `enumerate` reuse their tuples in the same way.

use std::sync::OnceLock;

use goose_core::Events;
use pyo3::{prelude::*, types::PyList};

use crate::event::{Event, Table};

/// Enough for most throws, even while the caller still holds the events of the last one.
const SIZE: usize = 10;

#[derive(Debug, Default)]
pub struct EventPool([OnceLock<Py<Event>>; SIZE]);

impl EventPool {
    /// The events of a throw at `table`, which is the same in every call.
    #[inline]
    pub fn list<'py>(
        &self,
        table: &Bound<'py, Table>,
        throw: u64,
        events: &mut Events,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = table.py();
        let list = PyList::empty(py);
        let mut spare =
            self.0.iter().filter(|slot| slot.get().is_none_or(|old| is_unused(py, old)));
        for event in events {
            let slot = spare.next();
            if let Some(old) = slot.and_then(OnceLock::get) {
                old.borrow_mut(py).reuse(throw, event);
                list.append(old)?;
            } else {
                let new = Bound::new(py, Event::new(throw, event, table))?;
                list.append(&new)?;
                if let Some(slot) = slot {
                    slot.get_or_init(|| new.unbind());
                }
            }
        }
        Ok(list)
    }
}

/// Whether only the pool refers to an event. Events take no weak references and the collector does
/// not track them, so while this thread holds the GIL nobody can then see it change.
#[inline]
#[expect(deprecated, reason = "its replacement is the same read, but unsafe")]
fn is_unused(py: Python<'_>, event: &Py<Event>) -> bool {
    event.get_refcnt(py) == 1
}
