//! An event as one flat row, the same for every kind.

use std::borrow::Cow;

use goose_core::{Event, Seat, Square, Tokens};
use pyo3::{prelude::*, types::PyTuple};
use serde::{Deserialize, Serialize};

/// Pickles store these names. A new field must be optional.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoPyObject)]
pub struct Fields {
    pub throw: u64,
    pub seat: Seat,
    pub kind: Cow<'static, str>,
    pub roll: Option<Faces>,
    pub total: Option<u32>,
    pub from_square: Option<Square>,
    pub to_square: Option<Square>,
    pub cause: Option<Cow<'static, str>>,
    pub square: Option<Square>,
    pub by: Option<Seat>,
    pub turns: Option<u32>,
    pub amount: Option<Tokens>,
    pub pool: Option<Tokens>,
}

/// A roll, which Python gets as a tuple.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Faces(Vec<u32>);

impl<'py> IntoPyObject<'py> for Faces {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyTuple::new(py, self.0)
    }
}

impl Fields {
    pub fn new(throw: u64, event: Event) -> Self {
        let mut row =
            Self { throw, seat: event.seat(), kind: event.kind().into(), ..Self::default() };
        match event {
            Event::Rolled { roll, .. } => {
                (row.roll, row.total) = (Some(Faces(roll.faces().into())), Some(roll.total()));
            }
            Event::Moved { from, to, cause, .. } => {
                (row.from_square, row.to_square) = (Some(from), Some(to));
                row.cause = Some(cause.as_str().into());
            }
            Event::Blocked { square, by, .. } => (row.square, row.by) = (Some(square), Some(by)),
            Event::Overshot { square, .. } => row.square = Some(square),
            Event::MustWait { square, turns, .. } => {
                (row.square, row.turns) = (Some(square), Some(turns));
            }
            Event::Held { square, turns, .. } => (row.square, row.turns) = (Some(square), turns),
            Event::MissedTurns { turns, .. } => row.turns = Some(turns),
            Event::Paid { amount, cause, .. } => {
                (row.amount, row.cause) = (Some(amount), Some(cause.as_str().into()));
            }
            Event::PoolCarried { pool, .. }
            | Event::Won { pool, .. }
            | Event::Draw { pool, .. } => row.pool = Some(pool),
            _ => {}
        }
        row
    }
}
