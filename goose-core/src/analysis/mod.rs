//! How fair and how long a board is: exactly, or by playing many games.

#![allow(clippy::needless_range_loop, reason = "one index walks several arrays in step")]

mod error;
mod moves;
mod processor;
mod quantile;
mod simulate;
mod solve;
mod workers;

pub use error::AnalysisError;
pub use simulate::{Drama, Estimate, Simulation, Simulator};
pub use solve::{Odds, Solution, Solver};
