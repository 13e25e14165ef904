//! What `play` and `draw` share: reading their options, playing on, and ending the program.

use std::{
    error::Error,
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
    process::ExitCode,
};

use goose_core::{Events, Language, PlayError, RecordedGame, Rules, Setup};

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

/// A built-in language or a language file.
pub fn language(code_or_file: &str) -> Result<Language> {
    Ok(match Language::from_code(code_or_file) {
        _ if Path::new(code_or_file).is_file() || code_or_file.ends_with(".toml") => {
            Language::from_toml(read(code_or_file)?)?
        }
        built_in => built_in?,
    })
}

/// Stops past the library's limits, so that an endless file is refused too.
pub fn read(path: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(4 << 20).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read {path}: {error}"))?;
    Ok(bytes)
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
