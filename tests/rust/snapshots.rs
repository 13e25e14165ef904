//! A snapshot holds the whole present, and no edit makes one that cannot be played.

use goose_core::{Game, Input, RecordedGame, Rules, SeededRng, Setup, Snapshot, Solver};
use serde_json::{Value, json};

use crate::{
    boards::{between, one_in},
    play::{assert_mentions, feed, go_on, next_input, next_input_or_action, on_many_boards},
};

fn read(document: Value) -> Result<Game, serde_json::Error> {
    serde_json::from_value(document)
}

#[test]
fn a_game_restored_at_any_point_goes_on_alike() {
    on_many_boards(51, 600, |rules, setup, rng| {
        let mut original = Game::with_setup(rules, setup).unwrap();
        while let Some(input) = next_input_or_action(&original, rng) {
            let mut copy = Game::from_snapshot(original.snapshot()).unwrap();
            assert!(feed(&mut copy, input).eq(feed(&mut original, input)));
            assert_eq!(copy.snapshot(), original.snapshot());
        }
        let last = read(json!(original)).unwrap();
        assert_eq!(last.snapshot(), original.snapshot());
        assert_eq!((last.status(), last.winner()), (original.status(), original.winner()));
    });
}

#[test]
fn a_record_that_begins_with_a_snapshot_has_the_seeds_later_dice_and_is_saved() {
    on_many_boards(52, 150, |rules, setup, rng| {
        let mut original = RecordedGame::new(rules, setup).unwrap().with_seed(3);
        let is_on = |record: &RecordedGame| record.game().to_move().is_some();
        for _ in 0..between(rng, 0, 20) {
            is_on(&original).then(|| go_on(&mut original));
        }
        let fresh = RecordedGame::from_snapshot(original.game().snapshot()).unwrap().with_seed(3);
        let mut later = fresh.clone();
        while is_on(&later) && later.game().throws() < 100 {
            assert!(go_on(&mut later).eq(go_on(&mut original)));
        }
        assert_eq!(RecordedGame::from_json(&later.to_json().unwrap()).unwrap(), later);
        while later.undo_input().is_some() {}
        assert_eq!(later, fresh);
    });
}

fn spoil(snapshot: &mut Snapshot, rng: &mut SeededRng) {
    let (seats, finish) = (snapshot.pieces().len() as u32, snapshot.rules.finish());
    let (square, small) = (between(rng, 0, finish + 1), between(rng, 0, seats));
    let (field, seat) = (between(rng, 0, 16), between(rng, 0, seats - 1) as usize);
    let (piece, some) = (&mut snapshot.pieces_mut()[seat], !one_in(rng, 3));
    match field {
        0 | 1 => piece.square = square,
        2 => piece.skip = small,
        3 => piece.hold ^= true,
        4 => piece.balance += i64::from(small) - 2,
        5 => piece.first_roll ^= true,
        6 => (piece.square, piece.place) = (finish, Some(small as usize)),
        7 => piece.left ^= true,
        8 => piece.rolls_off ^= true,
        9 => piece.leads_roll_off ^= true,
        10 => snapshot.to_move = some.then_some(small as usize),
        11 => snapshot.play_on ^= true,
        12 => snapshot.turn_began_on = some.then_some(square),
        13 => snapshot.turn_throws = square,
        14 => snapshot.card_thrown_from = some.then_some(square),
        15 => snapshot.card_again ^= true,
        _ => snapshot.roll_off_best = square,
    }
}

#[test]
fn an_edited_snapshot_is_refused_or_can_be_played_and_analysed() {
    let (mut refused, mut accepted) = (0, 0);
    on_many_boards(53, 800, |rules, setup, rng| {
        let mut game = Game::with_setup(rules, setup).unwrap();
        for _ in 0..30 {
            let mut snapshot = game.snapshot();
            (0..between(rng, 1, 2)).for_each(|_| spoil(&mut snapshot, rng));
            match Game::from_snapshot(snapshot) {
                Ok(edited) => (game, accepted) = (edited, accepted + 1),
                Err(_) => refused += 1,
            }
            if game.players() <= 3 && game.rules().finish() <= 10 && one_in(rng, 5) {
                let odds = Solver::new().max_throws(10).threads(1).odds(&game).unwrap();
                let all = odds.win.iter().sum::<f64>() + odds.draw + odds.undecided;
                assert!((all - 1.0).abs() < 1e-9, "{odds:?}\n{game:?}");
            }
            if let Some(input) = next_input(&game, rng) {
                assert!(feed(&mut game, input).take(600).count() < 600);
            }
            Game::from_snapshot(game.snapshot()).unwrap_or_else(|why| panic!("{why}\n{game:?}"));
        }
    });
    assert!(refused > 2000 && accepted > 2000, "{refused} {accepted}");
}

fn classic(pieces: Value) -> Value {
    json!({ "rules": { "base": "classic" }, "pieces": pieces })
}

#[test]
fn a_real_prisoner_has_other_odds_than_a_piece_that_was_placed() {
    let placed = Game::with_setup(Rules::classic(), Setup::new(2).positions([20, 31])).unwrap();
    let held = read(classic(json!([{ "square": 20 }, { "square": 31, "hold": true }]))).unwrap();
    let mut thrown =
        Game::with_setup(Rules::classic(), Setup::new(2).positions([20, 28]).first(1)).unwrap();
    thrown.apply_input(Input::Roll(crate::play::roll(&[1, 2]))).unwrap();
    assert_eq!(held.odds().unwrap(), thrown.odds().unwrap());
    assert!(held.odds().unwrap().win[1] < placed.odds().unwrap().win[1] / 3.0);
}

#[test]
fn a_bad_snapshot_is_refused_with_the_cause() {
    for (key, value, why) in [
        ("format", json!(3), "newer release"),
        ("seed", json!(1), "unknown key \"seed\""),
        ("rules", json!({ "finish": 0 }), "rules: finish"),
        ("pieces", json!([{}]), "too few players"),
        ("pieces", json!(vec![json!({}); 9]), "at most 8"),
        ("pieces", json!([{}, { "square": 64 }]), "square 64"),
        ("pieces", json!([{ "square": 3 }, { "square": 3 }]), "square 3"),
        ("pieces", json!([{ "square": 31, "hold": true }, {}]), "seat 0: it is to move"),
        ("pieces", json!([{}, { "square": 63 }]), "seat 1: a piece has a place"),
        ("pieces", json!([{}, { "held": true }]), "seat 1: unknown key \"held\""),
        ("pieces", json!([{ "square": "6" }, {}]), "seat 0: square: expected a whole number"),
        ("names", json!(["Ada"]), "a name for each"),
        ("to_move", json!(2), "seat 2"),
        ("to_move", json!(null), "no game ends like this"),
        ("pool", json!(5), "stakes"),
        ("throws", json!(i64::MAX), "too large"),
        ("card_thrown_from", json!(0), "deck"),
    ] {
        let mut document = classic(json!([{}, {}]));
        document[key] = value;
        assert_mentions(read(document).unwrap_err(), &[why]);
    }
}
