//! Narration gives the names, the labels and the numbers that the players see.

use goose_core::{Game, Rules, Setup};

use crate::play::{apply, assert_mentions, game_at, rules};

fn told(game: &mut Game, faces: &[u32], teach: bool) -> String {
    let events = apply(game, faces);
    let narrator = game.narrator().teach(teach);
    events.into_iter().map(|event| format!("{}\n", narrator.tell(event))).collect()
}

#[test]
fn names_and_labels_are_used() {
    let rules = rules("base = 'classic'\nsquares = [{ at = 58, label = 'Zombie pit' }]");
    let setup = Setup::named(["Zoë", " "]).positions([55, 0]);
    let mut game = Game::with_setup(rules, setup).unwrap();
    assert_mentions(told(&mut game, &[1, 2], false), &["Zoë", "58 (Zombie pit)", "0 (the start)"]);
    assert_mentions(told(&mut game, &[4, 2], false), &["Player 2", "6 (the bridge)"]);
}

#[test]
fn the_octal_game_counts_in_octal() {
    let mut game = game_at(Rules::octal(), &[0o76, 0o6]);
    let events = apply(&mut game.clone(), &[1, 1]);
    assert_mentions(events[1], &["from 62 to 64"]);
    assert_mentions(told(&mut game.clone(), &[1, 1], false), &["from 76 to 100", "wins"]);
    assert_mentions(told(&mut game, &[4, 4], false), &["4 and 4", "10"]);
}

#[test]
fn teaching_spells_out_the_sums_that_look_different() {
    let mut game = game_at(Rules::octal(), &[0o26, 0]);
    assert_mentions(told(&mut game, &[6, 4], true), &["26 + 12 = 40 in octal; 22 + 10 = 32"]);
    assert!(!told(&mut game, &[1, 2], true).contains('='));
    assert!(!told(&mut game_at(Rules::classic(), &[20, 0]), &[6, 4], true).contains('='));
}
