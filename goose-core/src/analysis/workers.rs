//! Running long work on threads of its own, while the caller's thread reports and may cancel it.

use alloc::{boxed::Box, string::ToString};
use core::{
    fmt,
    ops::ControlFlow,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};
use std::sync::mpsc::{RecvTimeoutError, channel};

use super::error::{AnalysisError, require};

const REPORT_EVERY: Duration = Duration::from_millis(50);

type OnProgress<'a> = Box<dyn FnMut(f64) -> ControlFlow<()> + 'a>;

#[derive(Default)]
pub(super) struct Workers<'a> {
    pub threads: Option<usize>,
    pub on_progress: Option<OnProgress<'a>>,
}

/// What the work and the caller's thread tell each other.
#[derive(Default)]
pub(super) struct Control {
    cancelled: AtomicBool,
    progress: AtomicU64,
}

impl Control {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn check(&self) -> Result<(), AnalysisError> {
        if self.is_cancelled() { Err(AnalysisError::Cancelled) } else { Ok(()) }
    }

    /// Raises the progress, from 0 to 1. Such floats are ordered as their bits are.
    pub fn report(&self, progress: f64) {
        if progress > 0.0 {
            self.progress.fetch_max(progress.min(1.0).to_bits(), Relaxed);
        }
    }
}

/// Stops the work however the wait for it ends, a panic of the callback included.
struct CancelOnDrop<'a>(&'a Control);

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Workers<'_> {
    /// How many threads to use: as many as asked for, but no more than there are cores.
    pub fn count(&self) -> Result<usize, AnalysisError> {
        require(self.threads != Some(0), "threads", "at least 1")?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(self.threads.map_or(cores, |threads| threads.min(cores)))
    }

    /// Runs `work` in a new pool of `threads`. Rayon's global pool would hang in a forked process.
    pub fn run<T: Send>(
        &mut self,
        threads: usize,
        work: impl FnOnce(&Control) -> Result<T, AnalysisError> + Send,
    ) -> Result<T, AnalysisError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| AnalysisError::NoThreads { message: error.to_string() })?;
        let (control, (sender, receiver)) = (&Control::default(), channel());
        pool.in_place_scope(|scope| {
            let _cancel = CancelOnDrop(control);
            scope.spawn(move |_| drop(sender.send(work(control))));
            loop {
                match receiver.recv_timeout(REPORT_EVERY) {
                    Ok(result) => return result,
                    Err(RecvTimeoutError::Timeout) if self.goes_on(control) => {}
                    // If the work has panicked, the scope passes that on instead of this.
                    Err(_) => return Err(AnalysisError::Cancelled),
                }
            }
        })
    }

    fn goes_on(&mut self, control: &Control) -> bool {
        let progress = f64::from_bits(control.progress.load(Relaxed));
        self.on_progress.as_mut().is_none_or(|report| report(progress).is_continue())
    }
}

impl fmt::Debug for Workers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workers").field("threads", &self.threads).finish_non_exhaustive()
    }
}
