//! A game's record, which Python's threads share.

use goose_core::{Game, RecordedGame, Status, internal::play_out};
use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::{
    errors::Raise,
    slices::{Pauses, SLICE},
};

/// Without a GIL, `play` would take std's unfair lock straight back, and starve the other threads.
#[derive(Debug)]
pub struct SharedRecord(Mutex<RecordedGame>);

impl SharedRecord {
    pub fn new(record: RecordedGame) -> Self {
        Self(Mutex::new(record))
    }

    /// Works on the record under its lock. The bound `Send` keeps Python objects out of `work`, so
    /// no finalizer, signal handler or other thread can come back to a locked game and deadlock.
    #[inline]
    pub fn with<T>(&self, work: impl FnOnce(&mut RecordedGame) -> T + Send) -> T {
        work(&mut self.0.lock())
    }

    /// Reads the game as it stands.
    pub fn state<T>(&self, read: impl FnOnce(&Game) -> T + Send) -> T {
        self.with(|record| read(record.game()))
    }

    /// A copy, for long work that must hold no lock.
    pub fn copy(&self) -> RecordedGame {
        self.with(|record| record.clone())
    }

    /// Throws to the end or `throws` times, with the cards that follow and with pauses.
    pub fn play(&self, py: Python<'_>, mut throws: u128) -> PyResult<Status> {
        let mut pauses = Pauses::new();
        loop {
            let slice = throws.min(SLICE.into());
            throws -= slice;
            match self.with(|record| play_out(record, slice as u64)).map_err(Raise::raise)? {
                Status::Playing if throws > 0 => pauses.pause(py)?,
                status => return Ok(status),
            }
        }
    }
}
