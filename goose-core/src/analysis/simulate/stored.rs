//! A simulation as a versioned serde document.

use alloc::{format, string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    counts::Counts,
    simulation::{Sample, Simulation, joined},
};
use crate::{
    analysis::error::check_max_throws,
    document::{FORMAT, Mismatch, Value, check_format},
    rules::Rules,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(deserialize_with = "known_format")]
    format: u32,
    rules: Rules,
    max_throws: u64,
    samples: Vec<Sample>,
    counts: Counts,
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let format = u32::deserialize(deserializer)?;
    let refuse = |mismatch: Mismatch| de::Error::custom(mismatch.under("format"));
    check_format(&Value::from(format)).map(|()| format).map_err(refuse)
}

/// Needs a format with 128-bit integers, such as JSON.
impl Serialize for Simulation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { rules, max_throws, samples, counts } = self.clone();
        Stored { format: FORMAT, rules, max_throws, samples, counts }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Simulation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.check().map_err(de::Error::custom)
    }
}

impl Stored {
    fn check(self) -> Result<Simulation, String> {
        let Self { rules, max_throws, samples, counts, .. } = self;
        check_max_throws(max_throws).map_err(|error| format!("{error}"))?;
        let players = counts.wins.len();
        let squares = (!counts.landings.is_empty()).then(|| rules.finish() as usize + 1);
        let fits_rules = (rules.min_players()..=rules.max_players()).contains(&players)
            && counts.is_like(&Counts::new(
                players,
                rules.stakes().is_some(),
                squares,
                !counts.drama.is_empty(),
            ))
            && counts.lengths.len() as u64 <= max_throws + 1;

        let sum = |counts: &[u64]| counts.iter().copied().map(u128::from).sum::<u128>();
        let ended = sum(&counts.wins) + u128::from(counts.draws);
        let (games, all_have_lengths) =
            (ended + u128::from(counts.unfinished), sum(&counts.lengths) == ended);
        let samples = joined(samples).map_err(|reason| format!("samples: {reason}"))?;
        let simulation = Simulation { rules, max_throws, samples, counts };
        if fits_rules && all_have_lengths && games > 0 && games == simulation.games().into() {
            Ok(simulation)
        } else {
            Err("the counts of this simulation do not fit its rules and samples".into())
        }
    }
}
