//! Designs a board, prints its rule file and plays on it: `cargo run --example custom_board`.

use std::{
    error::Error,
    io::{self, Write},
};

use goose_core::{Entry, Game, Kind, Overshoot, Rules, Setup, seeded_rng};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout();
    let rules = Rules::builder(30)
        .name("Duck pond")
        .dice(1, 6)
        .geese([4, 11, 18, 25])
        .square(Entry::at(3).kind(Kind::Bridge).label("Stepping stones").to(9))
        .square(Entry::at(13).kind(Kind::Inn).label("Picnic").skip(1))
        .square(Entry::at(16).label("Tailwind").again(true))
        .square(Entry::at(21).kind(Kind::Well).label("Reeds").hold(true).skip(2))
        .square(Entry::at(28).kind(Kind::Death).label("The fox").to(0))
        .build()?;
    writeln!(out, "{}", rules.to_toml())?;

    // Every board is checked. With two dice and no bouncing, nothing leads from 29 to the finish.
    if let Err(error) = rules.amend().dice(2, 6).overshoot(Overshoot::Stay).build() {
        writeln!(out, "A variant is refused: {error}\n")?;
    }

    let mut game = Game::with_setup(rules, Setup::named(["Ada", "Bo"]))?;
    let mut rng = seeded_rng(7);
    // Nothing promises that a game on a new board ends, so play it with a limit.
    while game.to_move().is_some() && game.throws() < 1000 {
        let roll = game.dice().roll(&mut rng);
        for event in game.apply(roll)? {
            writeln!(out, "{}", game.narrator().tell(event))?;
        }
    }
    Ok(())
}
