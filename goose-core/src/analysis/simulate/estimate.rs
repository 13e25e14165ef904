//! A sampled figure, and how far off it may be.

use core::fmt;

use super::counts::Moments;

/// A normal variable stays within this many standard deviations of its mean 95% of the time.
const Z: f64 = 1.959_963_984_540_054;

/// A figure from a simulation, with its 95% confidence interval.
///
/// The interval is Wilson's for a share of the games, and the normal one for a mean.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// What the simulated games gave.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Estimate {
    pub(super) fn share(hits: u64, games: u64) -> Self {
        let (value, games) = (hits as f64 / games as f64, games as f64);
        let widening = Z * Z / games;
        let centre = (value + widening / 2.0) / (1.0 + widening);
        let reach =
            Z * (value * (1.0 - value) / games + widening / games / 4.0).sqrt() / (1.0 + widening);
        Self {
            value,
            low: (centre - reach).clamp(0.0, value),
            high: (centre + reach).clamp(value, 1.0),
        }
    }

    /// One game says nothing about the spread, so its interval is endless.
    pub(super) fn mean(moments: Moments, games: u64) -> Self {
        let count = games as f64;
        let value = moments.sum as f64 / count;
        let variance = (moments.squares as f64 / count - value * value).max(0.0);
        let reach = if games > 1 { Z * (variance / (count - 1.0)).sqrt() } else { f64::INFINITY };
        Self { value, low: value - reach, high: value + reach }
    }
}

/// Shows the value and the interval, to four decimals unless a precision is given.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { value, low, high }, decimals) = (self, f.precision().unwrap_or(4));
        write!(f, "{value:.decimals$} ({low:.decimals$} to {high:.decimals$})")
    }
}
