//! Seeded random boards and set-ups, which between them use every key of the rule file.

use goose_core::{
    Collision, Entry, Game, Kind, OpeningApplies, Overshoot, Rules, RulesBuilder, SeededRng, Setup,
    Square,
};
use rand_core::Rng;

/// Texts that careless quoting or escaping would damage.
pub const AWKWARD_TEXTS: [&str; 8] = [
    "Zombie pit",
    "Oca d'oro \"è\" qui",
    "鵞鳥 🪿",
    "two\r\nlines\t\\",
    "<script>&amp;",
    "a, b; c # d = [e]",
    " \u{0}\u{7f}\u{feff} ",
    "'''\"\"\"",
];

/// A number from `low` to `high`, both included.
pub fn between(rng: &mut SeededRng, low: u32, high: u32) -> u32 {
    low + rng.next_u32() % (high - low + 1)
}

pub fn one_in(rng: &mut SeededRng, odds: u32) -> bool {
    between(rng, 1, odds) == 1
}

pub fn pick<T: Copy>(rng: &mut SeededRng, items: &[T]) -> T {
    items[rng.next_u32() as usize % items.len()]
}

/// Valid rules whose finish is from 4 to `max_finish`. Their games need not end.
pub fn random_rules(rng: &mut SeededRng, max_finish: u32) -> Rules {
    loop {
        match draft(rng, max_finish).build() {
            Ok(rules) => return rules,
            Err(error) => assert!(error.to_string().contains("no throws lead"), "{error}"),
        }
    }
}

/// A set-up that `rules` accept.
pub fn random_setup(rng: &mut SeededRng, rules: &Rules) -> Setup {
    let players = between(rng, rules.min_players() as u32, rules.max_players() as u32);
    let mut setup = match one_in(rng, 3) {
        true => Setup::named((0..players).map(|_| pick(rng, &AWKWARD_TEXTS))),
        false => Setup::new(players as usize),
    };
    setup = match between(rng, 0, 2) {
        0 => setup.roll_off(true),
        1 => setup.first(between(rng, 0, players - 1) as usize),
        _ => setup,
    };
    if rules.stakes().is_some() && one_in(rng, 2) {
        setup = setup.pool(between(rng, 1, 50).into());
    }
    if one_in(rng, 2) {
        let squares = (0..players).map(|_| between(rng, rules.start(), rules.finish() - 1));
        let placed = setup.clone().positions(squares);
        if Game::with_setup(rules.clone(), placed.clone()).is_ok() {
            return placed;
        }
    }
    setup
}

/// Rules whose only possible fault is a dead end.
fn draft(rng: &mut SeededRng, max_finish: u32) -> RulesBuilder {
    let finish = between(rng, 4, max_finish);
    let start = if one_in(rng, 4) { between(rng, 1, finish / 2) } else { 0 };
    let collision = pick(rng, &[Collision::Swap, Collision::Block, Collision::Share]);
    let min_players = pick(rng, &[1, 1, 2, 2, 3]);
    let mut rules = Rules::builder(finish)
        .start(start)
        .radix(if one_in(rng, 2) { between(rng, 2, 16) } else { 10 })
        .min_players(min_players)
        .max_players(between(rng, 3, 8) as usize)
        .overshoot(pick(rng, &[Overshoot::Bounce, Overshoot::Stay, Overshoot::Win]))
        .collision(collision)
        .shared_start(collision != Collision::Block || one_in(rng, 2))
        .opening_applies(pick(rng, &[OpeningApplies::FromStart, OpeningApplies::FirstRoll]));
    if one_in(rng, 3) {
        rules = rules.name(pick(rng, &AWKWARD_TEXTS));
    }
    if one_in(rng, 2) {
        rules = rules.ante(between(rng, 0, 3).into()).fee(between(rng, 0, 3).into());
        if collision == Collision::Swap {
            rules = rules.displaced(between(rng, 0, 3).into()).mover(between(rng, 0, 3).into());
        }
    }
    let rules = with_dice_and_openings(rng, rules, start, finish);
    with_squares(rng, rules, start, finish)
}

fn with_dice_and_openings(
    rng: &mut SeededRng,
    rules: RulesBuilder,
    start: Square,
    finish: Square,
) -> RulesBuilder {
    let count = pick(rng, &[1, 1, 1, 2, 2, 2, 3, 4]);
    let faces = if one_in(rng, 8) { between(rng, 7, 20) } else { between(rng, 2, 6) };
    let mut rolls: Vec<Vec<u32>> = (0..between(rng, 0, 3))
        .map(|_| (0..count).map(|_| between(rng, 1, faces)).collect())
        .collect();
    rolls.iter_mut().for_each(|roll| roll.sort_unstable());
    rolls.sort();
    rolls.dedup();
    let openings: Vec<_> =
        rolls.iter().map(|roll| (roll.as_slice(), between(rng, start + 1, finish))).collect();
    rules.dice(count, faces).openings(&openings)
}

fn with_squares(
    rng: &mut SeededRng,
    mut rules: RulesBuilder,
    start: Square,
    finish: Square,
) -> RulesBuilder {
    let (goose_odds, special_odds) = (pick(rng, &[2, 5, 12]), pick(rng, &[2, 4, 10]));
    let mut geese = Vec::new();
    for at in start + 1..finish {
        let mut entry = Entry::at(at);
        if one_in(rng, goose_odds) {
            geese.push(at);
        } else if one_in(rng, special_odds) {
            entry = special(rng, at, start, finish);
        }
        if one_in(rng, 20) {
            entry = entry.label(pick(rng, &AWKWARD_TEXTS));
        }
        rules = rules.square(entry);
    }
    rules.geese(geese)
}

fn special(rng: &mut SeededRng, at: Square, start: Square, finish: Square) -> Entry {
    use Kind::*;
    let kinds = [Goose, Bridge, Inn, Well, Maze, Prison, Death, Dice, Ladder, Snake, Other];
    let entry = Entry::at(at).kind(pick(rng, &kinds));
    let to = if one_in(rng, 5) { start } else { between(rng, start, finish) };
    let jumps = to != at && one_in(rng, 2);
    let entry = if jumps { entry.to(to) } else { entry };
    let entry = match between(rng, 0, if jumps { 7 } else { 4 }) {
        0 => entry.skip(between(rng, 1, 3)),
        1 => entry.hold(true),
        2 => entry.hold(true).skip(between(rng, 1, 3)),
        3 => entry.again(true),
        4 => entry.fee(2),
        _ => entry,
    };
    if one_in(rng, 4) { entry.fee(between(rng, 0, 5).into()) } else { entry }
}

#[test]
fn random_boards_are_varied_and_can_be_set_up() {
    let mut rng = goose_core::seeded_rng(1);
    let mut files = String::new();
    for _ in 0..200 {
        let rules = random_rules(&mut rng, 40);
        files += &rules.to_toml();
        let setup = random_setup(&mut rng, &rules);
        Game::with_setup(rules, setup).unwrap();
    }
    let expected = "bounce stay win swap block share first-roll from-start false \
                    skip hold again fee kind label displaced";
    for word in expected.split(' ') {
        assert!(files.contains(word), "no board has {word}");
    }
}
