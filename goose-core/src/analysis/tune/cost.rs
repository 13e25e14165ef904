//! How far a board is from what is wished, as one number.

use libm::{log, sqrt};

use super::arrangement::Arrangement;
use crate::analysis::simulate::Simulation;

/// The length comes first: to miss it by 1% costs as much as 8% more spread would.
const MISS: f64 = 8.0;
/// A miss this small is lost in the sampling, and leaves room for the other aims.
const FREE_MISS: f64 = 0.004;
const SPREAD: f64 = 1.0;
const UNFAIRNESS: f64 = 1.5;
const DRAWS: f64 = 4.0;
const UNFINISHED: f64 = 10.0;
const HUDDLE: f64 = 0.5;
/// Only so that a square which makes no difference stays where the designer put it.
const CHANGE: f64 = 0.02;

pub(super) fn cost(arrangement: &Arrangement<'_>, games: &Simulation, wish: f64) -> f64 {
    let (mean, count) = (games.mean_throws().value, games.games() as f64);
    let spread = games.std_throws() / mean;
    // Few games miss by chance, and that must not drown all else.
    let free_miss = FREE_MISS.max(spread / sqrt(count));
    MISS * (log(mean / wish).abs() - free_miss).max(0.0)
        + SPREAD * spread
        + UNFAIRNESS * unfairness(games)
        + DRAWS * games.draw().value
        + UNFINISHED * games.unfinished().value
        + HUDDLE * arrangement.huddle()
        + CHANGE * arrangement.change()
}

/// How far a seat's chance typically is from its fair share, as a part of that share. What the
/// sampling alone would show is left out.
fn unfairness(games: &Simulation) -> f64 {
    let (win, players) = (games.win(), games.players() as f64);
    let fair = win.iter().map(|seat| seat.value).sum::<f64>() / players;
    let squares: f64 = win.iter().map(|seat| (seat.value - fair) * (seat.value - fair)).sum();
    let by_chance = (players - 1.0) * fair / games.games() as f64;
    sqrt((squares - by_chance).max(0.0) * players)
}
