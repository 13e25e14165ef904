//! A simulation as a versioned serde document.

use alloc::{format, string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    counts::{Counts, MOST_TURNS_TOLD, Moments},
    exact_numbers,
    origin::Origin,
    simulation::{Sample, Simulation, joined},
};
use crate::{
    analysis::error::check_max_throws,
    document::{Mismatch, Value, check_format},
    rules::Rules,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(deserialize_with = "known_format")]
    format: u32,
    rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
    max_throws: u64,
    samples: Vec<Sample>,
    counts: Counts,
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let format = u32::deserialize(deserializer)?;
    let refuse = |mismatch: Mismatch| de::Error::custom(mismatch.under("format"));
    check_format(&Value::from(format)).map(|()| format).map_err(refuse)
}

const SAMPLE_KEYS: [&str; 3] = ["seed", "first", "end"];
const MOMENT_KEYS: [&str; 2] = ["sum", "squares"];

impl Serialize for Sample {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { seed, first, end } = *self;
        exact_numbers::write(serializer, SAMPLE_KEYS, [seed, first, end].map(i128::from))
    }
}

impl<'de> Deserialize<'de> for Sample {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match exact_numbers::read(deserializer, SAMPLE_KEYS)?.map(u64::try_from) {
            [Ok(seed), Ok(first), Ok(end)] => Ok(Self { seed, first, end }),
            _ => Err(de::Error::custom("seed, first and end must be from 0 to 2^64 - 1")),
        }
    }
}

impl Serialize for Moments {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        exact_numbers::write(serializer, MOMENT_KEYS, [self.sum, self.squares])
    }
}

impl<'de> Deserialize<'de> for Moments {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        exact_numbers::read(deserializer, MOMENT_KEYS).map(|[sum, squares]| Self { sum, squares })
    }
}

/// Needs a format with 128-bit integers, such as JSON.
impl Serialize for Simulation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { rules, origin, max_throws, samples, counts } = self.clone();
        let format = rules.format().max(if origin.is_some() { 2 } else { 1 });
        Stored { format, rules, origin, max_throws, samples, counts }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Simulation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.check().map_err(de::Error::custom)
    }
}

impl Stored {
    fn check(self) -> Result<Simulation, String> {
        let Self { rules, origin, max_throws, samples, counts, .. } = self;
        check_max_throws(max_throws).map_err(|error| format!("{error}"))?;
        let players = counts.wins.len();
        let squares = (!counts.landings.is_empty()).then(|| rules.finish() as usize + 1);
        let fits_rules = (rules.min_players()..=rules.max_players()).contains(&players)
            && counts.is_like(
                &Counts::new(players, rules.stakes().is_some(), squares, !counts.drama.is_empty())
                    .with_places(origin.is_some() && !counts.places.is_empty()),
            )
            && origin.as_ref().is_none_or(|origin| [0, players].contains(&origin.names.len()))
            && counts.lengths.len() as u64 <= max_throws + 1;

        let sum = |counts: &[u64]| counts.iter().copied().map(u128::from).sum::<u128>();
        let ended = sum(&counts.wins) + u128::from(counts.draws);
        let (games, all_have_lengths) =
            (ended + u128::from(counts.unfinished), sum(&counts.lengths) == ended);
        let fits_games = counts.places.iter().all(|seat| sum(seat) <= ended)
            && counts.lengths_in_turns.as_ref().is_none_or(|lengths| {
                sum(lengths) <= ended && lengths.len() as u64 <= MOST_TURNS_TOLD + 1
            });
        let samples = joined(samples).map_err(|reason| format!("samples: {reason}"))?;
        let simulation = Simulation { rules, origin, max_throws, samples, counts };
        let fits_samples = all_have_lengths && games > 0 && games == u128::from(simulation.games());
        if fits_rules && fits_games && fits_samples && has_possible_sums(&simulation) {
            Ok(simulation)
        } else {
            Err("the counts of this simulation do not fit its rules and samples".into())
        }
    }
}

/// Whether so many games can have these sums.
fn has_possible_sums(simulation: &Simulation) -> bool {
    let (counts, games) = (&simulation.counts, simulation.games());
    // No numbers have a negative variance, or squares that are smaller than they are.
    let is_possible = |&Moments { sum, squares }: &Moments, games: u64| {
        let least = sum as f64 * sum as f64 / games.max(1) as f64;
        squares >= sum.saturating_abs() && squares as f64 >= least * (1.0 - 1e-12)
    };
    let won = counts.wins.iter().sum();
    let winnings = counts.tokens.iter().fold(0i128, |all, seat| all.saturating_add(seat.sum));
    (counts.turns.sum >= 0 && is_possible(&counts.turns, games))
        && counts.drama.iter().all(|figure| figure.sum >= 0 && is_possible(figure, won))
        // A game under way may have a pool that was carried into it.
&& (winnings <= 0 || simulation.origin.is_some())
&& counts.tokens.iter().all(|seat| is_possible(seat, games))
}
