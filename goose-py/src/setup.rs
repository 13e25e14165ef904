//! The arguments that set a game up.

use goose_core::{Rules, Setup, internal::usual_players};
use pyo3::{exceptions::PyOSError, prelude::*};

use crate::{
    arguments::{self, Given, integer},
    errors::PlayError,
};

/// Past the core's limit, so that it refuses a longer name without a copy of all of it.
const MAX_NAME_CHARS: usize = 1000;

/// Who plays and where they stand. Without `players` there is one for each position, if any.
pub fn seating(rules: &Rules, players: Given<'_, '_>, positions: Given<'_, '_>) -> PyResult<Setup> {
    let square = |square: &Bound<'_, PyAny>| integer::<_, PlayError>(square, "a position");
    let positions = positions.map(|given| {
        arguments::list::<_, PlayError>(given, "positions", "a list of squares", square)
    });
    let positions = positions.transpose()?;
    let setup = match (players, &positions) {
        (Some(players), _) => count_or_names(players)?,
        (None, Some(positions)) => Setup::new(positions.len()),
        (None, None) => Setup::new(usual_players(rules)),
    };
    Ok(match positions {
        Some(positions) => setup.positions(positions),
        None => setup,
    })
}

fn count_or_names(players: &Bound<'_, PyAny>) -> PyResult<Setup> {
    if arguments::is_integer(players)? {
        return integer::<_, PlayError>(players, "players").map(Setup::new);
    }
    let name = |name: &Bound<'_, PyAny>| {
        let name = arguments::text::<PlayError>(name, "a player's name")?;
        Ok(name.chars().take(MAX_NAME_CHARS).collect::<String>())
    };
    arguments::list::<_, PlayError>(players, "players", "a count or a list of names", name)
        .map(Setup::named)
}

/// The seed given, or a fresh one from the operating system.
pub fn seed(given: Given<'_, '_>) -> PyResult<u64> {
    match given {
        Some(seed) => integer::<_, PlayError>(seed, "seed"),
        None => getrandom::u64().map_err(|error| PyOSError::new_err(error.to_string())),
    }
}
