//! Narration gives the names, the labels and the numbers that the players see.

use goose_core::{Game, Rules, Setup};

use crate::{
    data,
    play::{apply, assert_mentions, game_at, rules},
};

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
fn a_sentence_is_one_line_without_control_characters() {
    let rules = rules("base = 'classic'\nsquares = [{ at = 3, label = \"a\\r\\nb\\u202e\" }]");
    let mut game = Game::with_setup(rules, Setup::named(["Ada\n", "\x1b[31mBo"])).unwrap();
    let story = told(&mut game, &[1, 2], false) + &told(&mut game, &[1, 1], false);
    let lines: Vec<_> = story.lines().collect();
    assert_eq!(lines[1..3], ["Ada moves from 0 to 3 (a b).", "[31mBo rolls 1 and 1, making 2."]);
    assert_eq!(game.name(0), Some("Ada\n"));
}

#[test]
fn players_who_are_called_alike_are_told_apart() {
    let called = |names: &[&str]| {
        let game = Game::with_setup(Rules::classic(), Setup::named(names.to_vec())).unwrap();
        let called =
            Vec::from_iter((0..names.len()).map(|seat| game.narrator().name(seat).to_string()));
        assert_mentions(game.to_svg(), &Vec::from_iter(called.iter().map(|name| name.trim())));
        called
    };
    assert_eq!(called(&["Ada", "Bo", "Ada"]), ["Ada (1)", "Bo", "Ada (3)"]);
    assert_eq!(called(&["", "Player 1"]), ["Player 1 (1)", "Player 1 (2)"]);
    assert_eq!(called(&["Ada", "Ada ", "Ada (1)"]), ["Ada (1)", "Ada  (2)", "Ada (1) (3)"]);
}

#[test]
fn tries_cards_and_places_are_told() {
    let mut game = game_at(data::board("quiz"), &[22, 3]);
    assert_mentions(told(&mut game, &[1], false), &["Player 1 needs 5 or 6 to leave 22."]);
    assert_mentions(told(&mut game, &[1], false), &["Player 2 takes a card from \"question\"."]);
    let card: Vec<_> = game.pick(1).unwrap().collect();
    let card =
        Vec::from_iter(card.into_iter().map(|event| game.narrator().tell(event).to_string()));
    assert_eq!(card, ["Player 2 gets the card \"Wrong\".", "Player 2 must return to 3."]);

    let setup = Setup::new(3).positions([60, 61, 0]).play_on(true);
    let mut game = Game::with_setup(Rules::classic(), setup).unwrap();
    assert_mentions(told(&mut game, &[1, 2], false), &["Player 1 wins."]);
    assert_mentions(
        told(&mut game, &[1, 1], false),
        &["Player 2 finishes 2nd.\nThe game is over."],
    );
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
    assert_mentions(told(&mut game, &[6, 4], true), &["26 + 12 = 40 in octal (22 + 10 = 32"]);
    assert!(!told(&mut game, &[1, 2], true).contains('='));
    assert!(!told(&mut game_at(Rules::classic(), &[20, 0]), &[6, 4], true).contains('='));
}
