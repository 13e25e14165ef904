//! Draws a board, a game or a replay: `cargo run --example draw -- --help`.

mod cli;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use goose_core::{LayoutKind, RecordedGame, SvgOptions};

/// Writes a board as SVG to standard output. With players, it first plays a game on it.
#[derive(Parser)]
#[command(name = "draw", after_help = cli::editions_help())]
struct Options {
    /// An edition, or a rule file in TOML
    #[arg(long, value_name = "NAME_OR_FILE", default_value = "classic")]
    rules: String,
    /// How many play, or their names: 4, or Ada,Bo
    #[arg(long, value_name = "COUNT_OR_NAMES", value_delimiter = ',', num_args = 1..)]
    players: Vec<String>,
    /// The same seed gives the same dice
    #[arg(long, default_value_t = 0, requires = "players")]
    seed: u64,
    /// Stop the game after so many throws
    #[arg(long, value_name = "THROWS", default_value_t = 10_000, requires = "players")]
    max_throws: u64,
    /// Write the game's replay, as HTML
    #[arg(long, requires = "players")]
    replay: bool,
    /// en, fr, de, es, it or nl; or a language file in TOML
    #[arg(long, value_name = "CODE_OR_FILE", default_value = "en")]
    language: String,
    /// spiral or grid, instead of the one that suits the board
    #[arg(long)]
    layout: Option<LayoutKind>,
    /// Instead of the game's name
    #[arg(long)]
    title: Option<String>,
    /// A PNG, JPEG or SVG, such as center=logo.png or 19=inn.jpg; may be repeated
    #[arg(long, value_name = "PLACE=FILE")]
    picture: Vec<String>,
    /// The width in pixels
    #[arg(long)]
    size: Option<u32>,
    /// Such as board=navy; may be repeated
    #[arg(long, value_name = "PART=COLOR")]
    color: Vec<String>,
    /// Leave out the rules under the board
    #[arg(long)]
    no_legend: bool,
    /// On a board in another base, such as octal, give the decimal numbers too
    #[arg(long)]
    teach: bool,
    /// Shade the squares by one number each, from square 0 to the finish
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',', allow_hyphen_values = true)]
    heat: Option<Vec<f64>>,
}

fn main() -> ExitCode {
    let text = draw(Options::parse());
    cli::exit_code(text.and_then(|text| Ok(io::stdout().write_all(text.as_bytes())?)))
}

fn draw(options: Options) -> cli::Result<String> {
    let rules = cli::rules(&options.rules)?;

    let mut look = SvgOptions::new().legend(!options.no_legend).teach(options.teach);
    look = look.language(cli::language(&options.language)?);
    if let Some(kind) = options.layout {
        look = look.layout(kind);
    }
    if let Some(title) = &options.title {
        look = look.title(title);
    }
    for setting in &options.picture {
        look = match setting.split_once('=').ok_or("write a picture as PLACE=FILE")? {
            ("center", file) => look.center_picture(&cli::read(file)?),
            (square, file) => look.picture(rules.parse_square(square)?, &cli::read(file)?),
        };
    }
    if let Some(size) = options.size {
        look = look.size(size);
    }
    if let Some(heat) = options.heat {
        look = look.heat(heat);
    }
    for setting in &options.color {
        let (part, color) = setting.split_once('=').ok_or("write a colour as PART=COLOR")?;
        look = look.color(part, color);
    }

    let Some(setup) = cli::players(&options.players)? else { return Ok(rules.to_svg_with(&look)?) };
    let mut record = RecordedGame::new(rules, setup)?.with_seed(options.seed);
    while record.game().to_move().is_some() && record.game().throws() < options.max_throws {
        cli::go_on(&mut record)?;
    }
    Ok(if options.replay { record.replay_html_with(&look)? } else { record.to_svg_with(&look)? })
}
