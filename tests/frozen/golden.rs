//! Writes `dice.json` and `playthroughs.json` afresh. It needs no feature of goose-core and no
//! allocator, so every build that is compared with those files runs this same code.

use core::fmt::{Result, Write};

use goose_core::{Event, Game, Rules, Setup, seeded_rng};

const SEEDS: [u64; 5] = [0, 1, 7, 1 << 32, u64::MAX];
const DICE: [(usize, u32); 4] = [(2, 6), (1, 6), (3, 7), (4, 20)];

/// Edition, whether it is played for tokens, players, carried pool and seed.
const GAMES: [(&str, bool, usize, i64, u64); 8] = [
    ("classic", true, 4, 0, 7),
    ("classic", true, 2, 5, 25),
    ("octal", true, 3, 0, 1),
    ("dutch", false, 4, 0, 2),
    ("french", false, 3, 0, 3),
    ("spanish", true, 2, 0, 4),
    ("kata", false, 2, 0, 5),
    ("ladders", false, 2, 0, 6),
];

pub fn write_dice(out: &mut dyn Write) -> Result {
    let cases = SEEDS.into_iter().flat_map(|seed| DICE.map(|dice| (seed, dice)));
    write_list(out, "\n", cases, |out, (seed, (count, faces))| {
        let dice = Rules::builder(63).dice(count, faces).build().unwrap().dice();
        let mut rng = seeded_rng(seed);
        write!(out, r#"{{"seed": "{seed}", "count": {count}, "faces": {faces}, "rolls": "#)?;
        write_list(out, "", 0..12, |out, _| write!(out, "{:?}", dice.roll(&mut rng).faces()))?;
        write!(out, "}}")
    })?;
    writeln!(out)
}

pub fn write_playthroughs(out: &mut dyn Write) -> Result {
    write_list(out, "\n", GAMES, |out, (edition, stakes, players, pool, seed)| {
        write!(out, r#"{{"edition": "{edition}", "stakes": {stakes}, "players": {players}, "#)?;
        writeln!(out, r#""roll_off": true, "carried_pool": {pool}, "seed": {seed},"#)?;
        let rules = Rules::edition(edition).unwrap().amend().stakes(stakes).build().unwrap();
        let setup = Setup::new(players).roll_off(true).pool(pool);
        write_game(out, Game::with_setup(rules, setup).unwrap(), seed)
    })?;
    writeln!(out)
}

fn write_game(out: &mut dyn Write, mut game: Game, seed: u64) -> Result {
    write!(out, r#""setup_events": "#)?;
    write_list(out, "", game.setup_events(), write_event)?;
    write!(out, ",\n\"throws\": ")?;
    let mut rng = seeded_rng(seed);
    let throws = core::iter::from_fn(|| game.apply(game.rules().dice().roll(&mut rng)).ok());
    write_list(out, "\n", throws, |out, events| write_list(out, "", events, write_event))?;
    write!(out, ",\n\"status\": \"{}\", \"winner\": ", game.status())?;
    write_optional(out, game.winner())?;
    write!(out, r#", "positions": {:?}, "balances": {:?}"#, game.positions(), game.balances())?;
    write!(out, r#", "pool": {}, "turns": {}}}"#, game.pool(), game.turns())
}

fn write_event(out: &mut dyn Write, event: Event) -> Result {
    write!(out, r#"{{"kind": "{}", "seat": {}"#, event.kind(), event.seat())?;
    match event {
        Event::Rolled { roll, .. } => write!(out, r#", "roll": {:?}"#, roll.faces()),
        Event::Blocked { square, by, .. } => write!(out, r#", "square": {square}, "by": {by}"#),
        Event::Moved { from, to, cause, .. } => {
            write!(out, r#", "from": {from}, "to": {to}, "cause": "{cause}""#)
        }
        Event::Overshot { square, .. } => write!(out, r#", "square": {square}"#),
        Event::MustWait { square, turns, .. } => {
            write!(out, r#", "square": {square}, "turns": {turns}"#)
        }
        Event::Held { square, turns, .. } => {
            write!(out, r#", "square": {square}, "turns": "#)?;
            write_optional(out, turns)
        }
        Event::Paid { amount, cause, .. } => {
            write!(out, r#", "amount": {amount}, "cause": "{cause}""#)
        }
        Event::MissedTurns { turns, .. } => write!(out, r#", "turns": {turns}"#),
        Event::PoolCarried { pool, .. } | Event::Won { pool, .. } | Event::Draw { pool, .. } => {
            write!(out, r#", "pool": {pool}"#)
        }
        _ => Ok(()),
    }?;
    write!(out, "}}")
}

fn write_optional(out: &mut dyn Write, number: Option<impl core::fmt::Display>) -> Result {
    match number {
        Some(number) => write!(out, "{number}"),
        None => write!(out, "null"),
    }
}

/// A JSON list, with `gap` before each item.
fn write_list<T>(
    out: &mut dyn Write,
    gap: &str,
    items: impl IntoIterator<Item = T>,
    mut write_item: impl FnMut(&mut dyn Write, T) -> Result,
) -> Result {
    write!(out, "[")?;
    for (index, item) in items.into_iter().enumerate() {
        write!(out, "{}{gap}", if index == 0 { "" } else { "," })?;
        write_item(out, item)?;
    }
    write!(out, "{gap}]")
}
