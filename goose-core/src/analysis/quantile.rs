//! Quantiles of a game's length.

/// The first number of throws by which some games, and a share `q` of all, have ended.
pub(super) fn quantile(mut ended_so_far: impl Iterator<Item = f64>, q: f64) -> Option<u64> {
    let throws = ended_so_far.position(|ended| ended > 0.0 && ended >= q)?;
    (0.0..=1.0).contains(&q).then_some(throws as u64)
}
