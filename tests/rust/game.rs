//! The state machine: what always holds, and what it refuses.

use std::{collections::HashSet, error::Error, hash::Hash};

use goose_core::{
    Collision, Event, Events, Game, Input, PlayError, RecordedGame, Roll, Rules, RulesError,
    SaveError, Setup, Status, seeded_rng,
};

use crate::play::{
    apply, assert_mentions, feed, feed_record, game_at, next_input, next_input_or_action,
    on_many_boards, roll, rules,
};

#[test]
fn every_state_is_sound() {
    on_many_boards(3, 800, |rules, setup, rng| {
        let mut game = Game::with_setup(rules.clone(), setup).unwrap();
        let tokens = |game: &Game| game.pool() + game.balances().iter().sum::<i64>();
        let carried = tokens(&game);
        while let Some(input) = next_input(&game, rng) {
            assert!(feed(&mut game, input).take(600).count() < 600, "every throw ends");
            assert_eq!(tokens(&game), carried);
            assert_is_sound(&game);
        }
    });
}

fn assert_is_sound(game: &Game) {
    let (rules, positions, waits) = (game.rules(), game.positions(), game.waits());
    let square = |seat: usize| rules.square(positions[seat]).unwrap();
    let (finished, racing): (Vec<_>, Vec<_>) =
        (0..game.players()).partition(|&seat| positions[seat] == rules.finish());
    assert_eq!(HashSet::<_>::from_iter(game.finishers()), HashSet::from_iter(finished));

    let company = |seat: usize| {
        racing.iter().any(|&other| other != seat && positions[other] == positions[seat])
    };
    for &seat in racing.iter().filter(|&&seat| positions[seat] != rules.start()) {
        let meeting = square(seat).collision.unwrap_or(rules.collision());
        assert!(!company(seat) || matches!(meeting, Collision::Share | Collision::Block));
    }
    let can_try =
        |seat| !square(seat).needs.is_empty() && (square(seat).hold || square(seat).skip > 0);
    let may_throw = |seat: usize| {
        waits[seat].is_free() || waits[seat].is_held() && company(seat) || can_try(seat)
    };
    assert!(game.to_move().is_none_or(|seat| racing.contains(&seat) && may_throw(seat)));

    let all_stuck = racing.iter().all(|&seat| !may_throw(seat) && waits[seat].turns().is_none());
    assert_eq!(all_stuck && game.winner().is_none(), game.status() == Status::Draw);
    assert!(!all_stuck || game.status() != Status::Playing);
}

#[test]
fn a_preview_tells_what_apply_will() {
    on_many_boards(4, 200, |rules, setup, rng| {
        let mut game = Game::with_setup(rules, setup).unwrap();
        while let Some(input) = next_input(&game, rng) {
            let preview =
                if let Input::Roll(roll) = input { game.preview(roll).ok() } else { None };
            let events = feed(&mut game, input);
            assert!(preview.map_or(matches!(input, Input::Card(_)), |preview| preview.eq(events)));
        }
    });
}

#[test]
fn an_error_changes_nothing() {
    on_many_boards(5, 200, |rules, setup, rng| {
        let mut record = RecordedGame::new(rules, setup).unwrap().with_seed(1);
        while let Some(good) = next_input(record.game(), rng) {
            let (before, dice) = (record.clone(), record.game().dice());
            let (count, faces) = (dice.count(), dice.faces());
            for faces in [vec![faces + 1; count], vec![u32::MAX; count], vec![1; count % 4 + 1]] {
                let previewed = record.game().preview(roll(&faces)).unwrap_err();
                assert_eq!(record.apply(roll(&faces)).unwrap_err(), previewed);
            }
            if let Some(cards) = record.game().deck().map(|deck| deck.cards().len()) {
                assert_eq!(record.throw().unwrap_err(), PlayError::CardDue);
                for card in [cards, 1 << 16, usize::MAX] {
                    assert!(matches!(record.pick(card), Err(PlayError::NoSuchCard { .. })));
                }
            } else {
                assert_eq!(record.pick(0).unwrap_err(), PlayError::NoCardDue);
                assert_eq!(record.pick(None).unwrap_err(), PlayError::NoCardDue);
            }
            assert_eq!(record, before);
            feed_record(&mut record, good);
        }
        if record.game().to_move().is_none() {
            let before = record.clone();
            assert_eq!(record.throw().unwrap_err(), PlayError::GameOver);
            assert_eq!(record.pick(0).unwrap_err(), PlayError::GameOver);
            assert_eq!(record, before);
        }
    });
}

#[test]
fn each_bad_throw_has_an_error_of_its_own() {
    let mut game = game_at(Rules::classic(), &[60, 0]);
    let mut refuse =
        |faces: &[u32]| Roll::new(faces).and_then(|roll| game.apply(roll)).unwrap_err();
    assert_eq!(refuse(&[0, 3]), PlayError::DieIsZero);
    assert!(matches!(refuse(&[3, 7]), PlayError::DieTooHigh { face: 7, faces: 6, .. }));
    assert!(matches!(refuse(&[3]), PlayError::WrongDiceCount { given: 1, expected: 2, .. }));
    assert!(matches!(refuse(&[1, 1, 1]), PlayError::WrongDiceCount { given: 3, .. }));
    assert!(matches!(refuse(&[]), PlayError::NotARoll { given: 0, .. }));
    assert!(matches!(refuse(&[1; 5]), PlayError::NotARoll { given: 5, .. }));
    assert_mentions(refuse(&[3, 7]), &["7", "1 to 6"]);

    apply(&mut game, &[1, 2]);
    assert_eq!(game.apply(roll(&[1, 2])).unwrap_err(), PlayError::GameOver);
}

#[test]
fn each_bad_setup_has_an_error_of_its_own() {
    let classic = Rules::classic;
    let for_tokens = || rules("base = 'classic'\nstakes = {}");
    let skips_62 = rules("finish = 63\novershoot = 'stay'\nsquares = [{ at = 62, to = 1 }]");
    let two = || Setup::new(2);
    let cases = [
        (classic(), Setup::new(1), "at least 2, not 1; lower their min_players"),
        (classic(), Setup::new(7), "at most 6, not 7"),
        (classic(), Setup::named(["Ada", &"é".repeat(65)]), "seat 1 is longer than 64"),
        (classic(), two().first(2), "no seat 2"),
        (classic(), two().first(0).roll_off(true), "not both"),
        (classic(), two().positions(0..20), "2 players, but gives more"),
        (classic(), two().positions([0, 63]), "seat 1 cannot begin on square 63"),
        (classic(), two().positions([7, 7]), "two pieces cannot begin on square 7"),
        (skips_62, two().positions([62, 0]), "no throws lead"),
        (classic(), two().pool(1), "stakes"),
        (for_tokens(), two().pool(-1), "not -1"),
    ];
    let mut variants = HashSet::new();
    for (rules, setup, message) in cases {
        let error = Game::with_setup(rules, setup).unwrap_err();
        assert_mentions(&error, &[message]);
        assert!(variants.insert(std::mem::discriminant(&error)));
    }
    assert!(Game::new(classic(), 0).is_err() && Game::new(classic(), usize::MAX).is_err());
    assert!(Game::with_setup(for_tokens(), two().pool(i64::MAX)).is_err());
    assert!(Game::with_setup(Rules::spanish(), two().positions([0, 1])).is_err());
}

#[test]
fn only_those_tied_for_the_highest_throw_again() {
    let mut game = Game::with_setup(Rules::classic(), Setup::new(4).roll_off(true)).unwrap();
    let mut throwers = Vec::new();
    for faces in [[1, 1], [4, 5], [1, 1], [6, 3], [2, 2], [1, 3], [1, 1], [1, 2]] {
        assert!(game.in_roll_off());
        throwers.push(apply(&mut game, &faces)[0].seat());
    }
    assert_eq!(throwers, [0, 1, 2, 3, 1, 3, 1, 3]);
    assert_eq!((game.in_roll_off(), game.to_move()), (false, Some(3)));
    assert_eq!((game.positions(), game.throws(), game.turns()), (&[0; 4][..], 8, 0));

    let alone = Game::with_setup(Rules::kata(), Setup::new(1).roll_off(true)).unwrap();
    assert!(!alone.in_roll_off());
}

#[test]
fn the_pool_of_a_draw_goes_to_the_next_winner() {
    let rules = rules("base = 'classic'\nstakes = {}");
    let mut drawn = game_at(rules.clone(), &[28, 49]);
    apply(&mut drawn, &[1, 2]);
    apply(&mut drawn, &[1, 2]);
    assert_eq!((drawn.status(), drawn.pool()), (Status::Draw, 4));

    let setup = Setup::new(2).positions([60, 0]).pool(drawn.pool());
    let mut next = Game::with_setup(rules, setup).unwrap();
    apply(&mut next, &[1, 2]);
    assert_eq!((next.balances(), next.pool()), (&[5, -1][..], 0));
}

#[test]
fn playing_and_reading_events_allocates_nothing() {
    let mut rng = seeded_rng(6);
    on_many_boards(6, 100, |rules, setup, _| {
        let fresh = Game::with_setup(rules, setup).unwrap();
        let used = allocation_counter::measure(|| {
            let mut game = fresh.clone();
            while let Some(input) = next_input_or_action(&game, &mut rng) {
                assert!(std::hint::black_box(feed(&mut game, input)).count() >= 1);
            }
        });
        assert_eq!(used.count_total, 0);
    });
    let boxed = allocation_counter::measure(|| drop(std::hint::black_box(Box::new(1))));
    assert_eq!(boxed.count_total, 1, "the counter counts");
}

#[test]
fn values_can_be_keys_and_cross_threads() {
    fn value<T: Clone + Eq + Hash + Send + Sync + 'static>() {}
    fn shareable<T: Clone + Send + Sync + 'static>() {}
    fn error<T: Error + Send + Sync + 'static>() {}
    value::<(Game, Rules, Setup, Roll, Event)>();
    shareable::<(RecordedGame, Events)>();
    error::<PlayError>();
    error::<RulesError>();
    error::<SaveError>();

    let after = |faces: &[u32]| {
        let mut game = Game::new(rules("base = 'classic'"), 2).unwrap();
        apply(&mut game, faces);
        game
    };
    assert_eq!(HashSet::from([after(&[1, 3]), after(&[2, 2]), after(&[1, 2])]).len(), 2);
}
