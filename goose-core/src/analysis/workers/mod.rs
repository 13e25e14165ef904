//! Running long work so that it reports its progress and can be cancelled: on threads of its own,
//! or on the caller's where there is no operating system.

#[cfg(not(feature = "analysis"))]
mod inline;
#[cfg(feature = "analysis")]
mod threads;

use alloc::boxed::Box;
use core::{fmt, ops::ControlFlow};

#[cfg(not(feature = "analysis"))]
pub(super) use inline::{Control, on_each_thread};
#[cfg(feature = "analysis")]
pub(super) use threads::{Control, on_each_thread};

use super::error::{AnalysisError, require};

type OnProgress<'a> = Box<dyn FnMut(f64) -> ControlFlow<()> + 'a>;

#[derive(Default)]
pub(super) struct Workers<'a> {
    pub threads: Option<usize>,
    pub on_progress: Option<OnProgress<'a>>,
}

impl Workers<'_> {
    /// How many threads to use: as many as asked for, but no more than there are cores.
    pub fn count(&self) -> Result<usize, AnalysisError> {
        require(self.threads != Some(0), "threads", "at least 1")?;
        #[cfg(feature = "analysis")]
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        #[cfg(not(feature = "analysis"))]
        let cores = 1;
        Ok(self.threads.map_or(cores, |threads| threads.min(cores)))
    }
}

impl fmt::Debug for Workers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workers").field("threads", &self.threads).finish_non_exhaustive()
    }
}
