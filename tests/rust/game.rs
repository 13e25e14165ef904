//! The state machine: what always holds, and what it refuses.

use std::{collections::HashSet, error::Error, hash::Hash};

use goose_core::{
    Collision, Event, Events, Game, PlayError, RecordedGame, Roll, Rules, RulesError, SaveError,
    Setup, Status, seeded_rng,
};

use crate::play::{apply, assert_mentions, game_at, next_roll, on_many_boards, roll, rules};

#[test]
fn every_state_is_sound() {
    on_many_boards(3, 800, |rules, setup, rng| {
        let mut game = Game::with_setup(rules.clone(), setup).unwrap();
        let tokens = |game: &Game| game.pool() + game.balances().iter().sum::<i64>();
        let carried = tokens(&game);
        while let Some(roll) = next_roll(&game, rng) {
            let events = game.apply(roll).unwrap();
            assert!(events.take(300).count() < 300, "every throw ends");
            assert_eq!(tokens(&game), carried);

            let positions = game.positions();
            assert!(positions.iter().all(|&at| rules.square(at).is_some()));
            assert_eq!(positions.iter().position(|&at| at == rules.finish()), game.winner());
            let company =
                |seat: usize| positions.iter().filter(|&&at| at == positions[seat]).count() > 1;
            if rules.collision() == Collision::Swap {
                assert!(
                    (0..game.players())
                        .all(|seat| positions[seat] == rules.start() || !company(seat))
                );
            }
            if let Some(seat) = game.to_move() {
                assert!(
                    game.waits()[seat].is_free() || game.waits()[seat].is_held() && company(seat)
                );
            }
            let stuck = |seat: usize| {
                game.waits()[seat].is_held()
                    && game.waits()[seat].turns().is_none()
                    && !company(seat)
            };
            assert_eq!((0..game.players()).all(stuck), game.status() == Status::Draw);
        }
    });
}

#[test]
fn a_preview_tells_what_apply_will() {
    on_many_boards(4, 200, |rules, setup, rng| {
        let mut game = Game::with_setup(rules, setup).unwrap();
        while let Some(roll) = next_roll(&game, rng) {
            let preview = game.preview(roll).unwrap();
            assert!(preview.eq(game.apply(roll).unwrap()));
        }
    });
}

#[test]
fn an_error_changes_nothing() {
    on_many_boards(5, 200, |rules, setup, rng| {
        let (count, faces) = (rules.dice().count(), rules.dice().faces());
        let bad = [vec![faces + 1; count], vec![u32::MAX; count], vec![1; count % 4 + 1]];
        let mut record = RecordedGame::new(rules, setup).unwrap().with_seed(1);
        while let Some(good) = next_roll(record.game(), rng) {
            let before = record.clone();
            for faces in &bad {
                let previewed = record.game().preview(roll(faces)).unwrap_err();
                assert_eq!(record.apply(roll(faces)).unwrap_err(), previewed);
            }
            assert_eq!(record, before);
            record.apply(good).unwrap();
        }
        if record.game().to_move().is_none() {
            let before = record.clone();
            assert_eq!(record.throw().unwrap_err(), PlayError::GameOver);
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
        (classic(), Setup::new(1), "at least 2, not 1"),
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
            while let Some(roll) = next_roll(&game, &mut rng) {
                let events = game.preview(roll).unwrap().chain(game.apply(roll).unwrap());
                assert!(std::hint::black_box(events).count() >= 2);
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
