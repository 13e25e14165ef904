//! Saves a game, loads it, undoes a throw and plays on: `cargo run --example save_and_resume`.

use std::{
    error::Error,
    io::{self, Write},
};

use goose_core::{RecordedGame, Rules, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout();
    let setup = Setup::named(["Ada", "Bo", "Cy"]).roll_off(true);
    let mut original = RecordedGame::new(Rules::classic(), setup)?.with_seed(7);
    for _ in 0..10 {
        original.throw()?;
    }

    // Plain text, to keep in a file, a database or a message.
    let save = original.to_json()?;
    writeln!(out, "Saved after 10 throws:\n{save}\n")?;

    let mut resumed = RecordedGame::from_json(&save)?;
    if let Some(roll) = resumed.undo() {
        writeln!(out, "Loaded, and took back the last throw: {roll}.")?;
    }
    while resumed.game().to_move().is_some() {
        for event in resumed.throw()? {
            writeln!(out, "{}", resumed.game().narrator().tell(event))?;
        }
    }

    // The dice were saved too, so the original goes on to the very same end.
    while original.game().to_move().is_some() {
        original.throw()?;
    }
    assert_eq!(resumed, original);
    writeln!(out, "\nThe original ends the same way, after {} throws.", original.game().throws())?;
    Ok(())
}
