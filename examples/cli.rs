//! What `play` and `draw` share: reading `--rules` and `--players`, playing on, and ending the program.

use std::{
    error::Error,
    io::{self, ErrorKind},
    path::Path,
    process::ExitCode,
};

use goose_core::{Events, PlayError, RecordedGame, Rules, Setup};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Draws the card that is due, or else throws, from the game's own seed.
pub fn go_on(record: &mut RecordedGame) -> std::result::Result<Events, PlayError> {
    if record.game().deck().is_some() { record.pick(None) } else { record.throw() }
}

pub fn editions_help() -> String {
    format!("Editions: {}", Vec::from_iter(Rules::editions()).join(", "))
}

/// An edition or a rule file. A word that is neither gets the list of editions.
pub fn rules(name_or_file: &str) -> Result<Rules> {
    let path = Path::new(name_or_file);
    match Rules::edition(name_or_file) {
        Err(_) if path.exists() || path.extension().is_some() => Ok(Rules::load(path)?),
        edition => Ok(edition?),
    }
}

/// A count or some names, or `None` if neither is given.
pub fn players(count_or_names: &[String]) -> Result<Option<Setup>> {
    let words = count_or_names.iter().map(|word| word.trim());
    let names: Vec<&str> = words.filter(|name| !name.is_empty()).collect();
    Ok(match names[..] {
        [] => None,
        [count] if count.bytes().all(|byte| byte.is_ascii_digit()) => {
            Some(Setup::new(count.parse().map_err(|_| format!("too many players: {count}"))?))
        }
        _ => Some(Setup::named(names)),
    })
}

pub fn exit_code(outcome: Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // As under `| head`: the reader has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
