//! Quantiles of a game's length.

/// What adding up many shares can lose to rounding.
const ROUNDING: f64 = 1e-13;

/// The first number of throws by which some games, and a share `q` of all, have ended. `shares`
/// has the share that ends on each number of throws, from 0.
pub fn quantile(shares: impl IntoIterator<Item = f64>, q: f64) -> Option<u64> {
    let mut ended = 0.0;
    let throws = shares.into_iter().position(|share| {
        ended += share;
        ended > 0.0 && ended >= q * (1.0 - ROUNDING)
    })?;
    (0.0..=1.0).contains(&q).then_some(throws as u64)
}
