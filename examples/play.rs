//! Plays and narrates a game in the terminal: `cargo run --example play -- --help`.

mod cli;

use std::{
    fmt::Display,
    io::{self, BufRead, Write},
    num::ParseIntError,
    process::ExitCode,
};

use clap::Parser;
use cli::Result;
use goose_core::{
    Deck, Event, Events, Game, Language, Narrator, RecordedGame, Roll, Rules, Seat, Setup,
};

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
    /// Play on for the places once the winner has finished
    #[arg(long)]
    play_on: bool,
    /// Wait before each throw and card: press Enter, or type your own dice or the card
    #[arg(long)]
    interactive: bool,
    /// On a board in another base, such as octal, spell out each sum in decimal too
    #[arg(long)]
    teach: bool,
    /// Of the narration: en, fr, de, es, it or nl; or a language file in TOML
    #[arg(long, value_name = "CODE_OR_FILE", default_value = "en")]
    language: String,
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
        Ok(cli::players(&self.players)?.unwrap_or(usual).roll_off(true).play_on(self.play_on))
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

    let language = cli::language(&options.language)?;
    introduce(out, record.game(), &language, seed)?;
    let goes_on = |game: &Game| game.throws() < options.max_throws || game.deck().is_some();
    while record.game().to_move().is_some() && goes_on(record.game()) {
        let events = if options.interactive {
            ask(out, &mut record)?
        } else {
            Some(cli::go_on(&mut record)?)
        };
        let Some(events) = events else { break };
        narrate(out, record.game().narrator().language(&language).teach(options.teach), events)?;
    }
    Ok(sum_up(out, record.game())?)
}

fn introduce(out: &mut impl Write, game: &Game, language: &Language, seed: u64) -> io::Result<()> {
    let rules = game.rules();
    let [start, finish] = [rules.start(), rules.finish()].map(|at| rules.format_square(at));
    write!(out, "Rules: {}, from square {start} to {finish}", plain(rules.name()))?;
    if rules.radix() != 10 {
        write!(out, " in base {}", rules.radix())?;
    }
    writeln!(out, ", with {}. Seed: {seed}", rules.dice())?;
    narrate(out, game.narrator().language(language), game.setup_events())?;
    if game.in_roll_off() {
        writeln!(out, "Everybody throws once, and the highest total begins.")?;
    }
    writeln!(out)
}

/// Each throw begins a line, and what follows from it is indented.
fn narrate(
    out: &mut impl Write,
    narrator: Narrator<'_>,
    events: impl Iterator<Item = Event>,
) -> io::Result<()> {
    for event in events {
        let indent = if matches!(event, Event::Rolled { .. }) { "" } else { "  " };
        writeln!(out, "{indent}{}", narrator.tell(event))?;
    }
    Ok(())
}

/// Asks until a throw is made or a card is taken. `None` if the player quits or the input ends.
fn ask(out: &mut impl Write, record: &mut RecordedGame) -> Result<Option<Events>> {
    while let Some(seat) = record.game().to_move() {
        prompt(out, record.game(), seat)?;
        out.flush()?;
        let mut line = Vec::new();
        if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
            writeln!(out)?;
            break;
        }
        let played = match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
            "q" | "quit" => break,
            "" => Ok(cli::go_on(record)?),
            typed if record.game().deck().is_some() => {
                parse_card(record.game(), typed).and_then(|card| Ok(record.pick(card)?))
            }
            typed => parse_roll(typed).and_then(|roll| Ok(record.apply(roll)?)),
        };
        match played {
            Ok(events) => return Ok(Some(events)),
            Err(error) => writeln!(out, "Try again: {error}.")?,
        }
    }
    Ok(None)
}

fn prompt(out: &mut impl Write, game: &Game, seat: Seat) -> io::Result<()> {
    let name = plain(game.narrator().name(seat));
    let Some(deck) = game.deck() else {
        let dice = if game.dice().count() == 1 { "die" } else { "dice" };
        return write!(out, "{name}: press Enter to throw, type your {dice}, or q to quit > ");
    };
    for (number, card) in (1..).zip(deck.cards()) {
        writeln!(out, "    {number}. {}", plain(card.label.unwrap_or("(no label)")))?;
    }
    write!(out, "{name}: press Enter to draw a card, type its number or label, or q to quit > ")
}

/// A name or a label, without what could steer the terminal.
fn plain(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

/// Reads a card's number, from 1, or its label in lower case.
fn parse_card(game: &Game, typed: &str) -> Result<usize> {
    let cards = || game.deck().into_iter().flat_map(Deck::cards);
    let by_number = typed.parse().ok().filter(|number| (1..=cards().count()).contains(number));
    let by_label =
        || cards().position(|card| card.label.is_some_and(|label| label.to_lowercase() == typed));
    let card = by_number.map(|number: usize| number - 1).or_else(by_label);
    Ok(card.ok_or(format!("type a number from 1 to {}, or a card's label", cards().count()))?)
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
        let (name, square) =
            (plain(game.narrator().name(seat)), game.rules().format_square(square));
        match game.rules().stakes() {
            Some(_) => writeln!(out, "  {name}: square {square}, tokens {balance:+}")?,
            None => writeln!(out, "  {name}: square {square}")?,
        }
    }
    Ok(())
}
