//! Work on the caller's own thread, which calls back whenever it checks whether to go on.

use alloc::{vec, vec::Vec};
use core::{
    cell::{Cell, RefCell},
    ops::ControlFlow,
};

use super::Workers;
use crate::analysis::error::AnalysisError;

pub(in crate::analysis) struct Control<'a> {
    progress: Cell<f64>,
    on_progress: RefCell<&'a mut dyn FnMut(f64) -> ControlFlow<()>>,
}

impl Control<'_> {
    pub fn check(&self) -> Result<(), AnalysisError> {
        match self.on_progress.borrow_mut()(self.progress.get()) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(AnalysisError::Cancelled),
        }
    }

    /// Raises the progress, from 0 to 1.
    pub fn report(&self, progress: f64) {
        self.progress.set(self.progress.get().max(progress).min(1.0));
    }
}

pub(in crate::analysis) fn on_each_thread<T>(work: impl Fn() -> T) -> Vec<T> {
    vec![work()]
}

impl Workers<'_> {
    pub fn run<T>(
        &mut self,
        _threads: usize,
        work: impl FnOnce(&Control<'_>) -> Result<T, AnalysisError>,
    ) -> Result<T, AnalysisError> {
        let mut report = |done| {
            self.on_progress.as_mut().map_or(ControlFlow::Continue(()), |report| report(done))
        };
        work(&Control { progress: Cell::new(0.0), on_progress: RefCell::new(&mut report) })
    }
}
