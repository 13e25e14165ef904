//! Plays and narrates a game in the terminal: `cargo run --example play -- --help`.

mod cli;

use std::{
    io::{self, BufRead, Write},
    num::ParseIntError,
    process::ExitCode,
};

use clap::Parser;
use cli::Result;
use goose_core::{Event, Events, Game, RecordedGame, Roll, Rules, Setup};

/// Plays and narrates a Game of the Goose, from the roll-off to the end.
#[derive(Parser)]
#[command(name = "play", after_help = cli::editions_help())]
struct Options {
    /// An edition, or a rule file in TOML
    #[arg(long, value_name = "NAME_OR_FILE", default_value = "classic")]
    rules: String,
    /// How many play, or their names: 4, or Ada,Bo [default: 2]
    #[arg(long, value_name = "COUNT_OR_NAMES", value_delimiter = ',', num_args = 1..)]
    players: Vec<String>,
    /// The same seed gives the same dice [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// Play for tokens
    #[arg(long)]
    stakes: bool,
    /// Wait before each throw: press Enter, or type what your own dice show
    #[arg(long)]
    interactive: bool,
    /// On a board in another base, such as octal, spell out each sum in decimal too
    #[arg(long)]
    teach: bool,
    /// Stop after so many throws, since games on some boards never end
    #[arg(long, value_name = "THROWS", default_value_t = 10_000)]
    max_throws: u64,
}

impl Options {
    fn rules(&self) -> Result<Rules> {
        let rules = cli::rules(&self.rules)?;
        Ok(if self.stakes { rules.amend().name(rules.name()).stakes(true).build()? } else { rules })
    }

    fn setup(&self, rules: &Rules) -> Result<Setup> {
        let usual = Setup::new(2.clamp(rules.min_players(), rules.max_players()));
        Ok(cli::players(&self.players)?.unwrap_or(usual).roll_off(true))
    }
}

fn main() -> ExitCode {
    cli::exit_code(play(&Options::parse(), &mut io::stdout().lock()))
}

fn play(options: &Options, out: &mut impl Write) -> Result<()> {
    let rules = options.rules()?;
    let setup = options.setup(&rules)?;
    let seed = options.seed.map_or_else(getrandom::u64, Ok).map_err(|error| error.to_string())?;
    let mut record = RecordedGame::new(rules, setup)?.with_seed(seed);

    introduce(out, record.game(), seed)?;
    while record.game().to_move().is_some() && record.game().throws() < options.max_throws {
        let events =
            if options.interactive { ask(out, &mut record)? } else { Some(record.throw()?) };
        let Some(events) = events else { break };
        narrate(out, record.game(), options.teach, events)?;
    }
    Ok(sum_up(out, record.game())?)
}

fn introduce(out: &mut impl Write, game: &Game, seed: u64) -> io::Result<()> {
    let rules = game.rules();
    let [start, finish] = [rules.start(), rules.finish()].map(|at| rules.format_square(at));
    write!(out, "Rules: {}, from square {start} to {finish}", rules.name())?;
    if rules.radix() != 10 {
        write!(out, " in base {}", rules.radix())?;
    }
    writeln!(out, ", with {}. Seed: {seed}", rules.dice())?;
    narrate(out, game, false, game.setup_events())?;
    if game.in_roll_off() {
        writeln!(out, "Everybody throws once, and the highest total begins.")?;
    }
    writeln!(out)
}

/// Each throw begins a line, and what follows from it is indented.
fn narrate(
    out: &mut impl Write,
    game: &Game,
    teach: bool,
    events: impl Iterator<Item = Event>,
) -> io::Result<()> {
    let narrator = game.narrator().teach(teach);
    for event in events {
        let indent = if matches!(event, Event::Rolled { .. }) { "" } else { "  " };
        writeln!(out, "{indent}{}", narrator.tell(event))?;
    }
    Ok(())
}

/// Asks until a throw is made. `None` if the player quits or the input ends.
fn ask(out: &mut impl Write, record: &mut RecordedGame) -> Result<Option<Events>> {
    while let Some(seat) = record.game().to_move() {
        let name = record.game().narrator().name(seat).to_string();
        write!(out, "{name}: press Enter to throw, type your dice, or q to quit > ")?;
        out.flush()?;
        let mut line = Vec::new();
        if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
            writeln!(out)?;
            break;
        }
        let thrown = match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
            "q" | "quit" => break,
            "" => Ok(record.throw()?),
            typed => parse_roll(typed).and_then(|roll| Ok(record.apply(roll)?)),
        };
        match thrown {
            Ok(events) => return Ok(Some(events)),
            Err(error) => writeln!(out, "Try again: {error}.")?,
        }
    }
    Ok(None)
}

/// Reads "6 3", "6,3" or "6+3".
fn parse_roll(typed: &str) -> Result<Roll> {
    let words = typed.split([' ', '\t', ',', '+']).filter(|word| !word.is_empty());
    let faces: std::result::Result<Vec<u32>, ParseIntError> = words.map(str::parse).collect();
    let faces = faces.map_err(|_| "type one number for each die, such as 6 3")?;
    Ok(Roll::new(&faces)?)
}

fn sum_up(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let ending = if game.to_move().is_some() { "Stopped unfinished" } else { "Over" };
    let plural = if game.throws() == 1 { "" } else { "s" };
    writeln!(out, "\n{ending} after {} throw{plural}.", game.throws())?;
    for (seat, (&square, balance)) in game.positions().iter().zip(game.balances()).enumerate() {
        let (name, square) = (game.narrator().name(seat), game.rules().format_square(square));
        match game.rules().stakes() {
            Some(_) => writeln!(out, "  {name}: square {square}, tokens {balance:+}")?,
            None => writeln!(out, "  {name}: square {square}")?,
        }
    }
    Ok(())
}
