//! A recorded game tells its past, and undoes it.

use goose_core::{Event, Game, PlayError, RecordedGame, Rules, Setup, seeded_rng};

use crate::play::{next_roll, on_many_boards, roll};

#[test]
fn undo_restores_everything() {
    on_many_boards(7, 150, |rules, setup, rng| {
        let mut record = RecordedGame::new(rules, setup).unwrap().with_seed(9);
        let mut past = Vec::new();
        while let Some(roll) = next_roll(record.game(), rng) {
            past.push((record.clone(), roll));
            record.apply(roll).unwrap();
        }
        for (before, roll) in past.into_iter().rev() {
            assert_eq!(record.undo(), Some(roll));
            assert_eq!(record, before);
        }
        assert_eq!(record.undo(), None);
    });
}

#[test]
fn the_past_is_told_as_it_happened() {
    on_many_boards(8, 100, |rules, setup, rng| {
        let mut game = Game::with_setup(rules.clone(), setup.clone()).unwrap();
        let mut record = RecordedGame::new(rules, setup).unwrap();
        let mut past: Vec<(Game, Vec<Event>)> = vec![(game.clone(), game.setup_events().collect())];
        while let Some(roll) = next_roll(&game, rng) {
            let events = game.apply(roll).unwrap().collect();
            past.push((game.clone(), events));
            record.apply(roll).unwrap();
        }

        let mut all = Vec::new();
        for (throw, (game, events)) in (0..).zip(past) {
            assert_eq!(record.game_after(throw), Some(game));
            assert_eq!(record.events_of_throw(throw).collect::<Vec<_>>(), events);
            all.extend(events.into_iter().map(|event| (throw, event)));
        }
        assert_eq!(record.events().collect::<Vec<_>>(), all);
        assert!(
            record.events_of_seat(1).eq(all.into_iter().filter(|(_, event)| event.seat() == 1))
        );
        for future in [game.throws() + 1, u64::MAX] {
            assert_eq!(
                (record.game_after(future), record.events_of_throw(future).count()),
                (None, 0)
            );
        }
    });
}

#[test]
fn a_throw_gets_the_seeds_roll_of_that_number() {
    let (dice, mut rng) = (Rules::classic().dice(), seeded_rng(5));
    let expected: Vec<_> = (0..3).map(|_| dice.roll(&mut rng)).collect();

    let mut record = RecordedGame::new(Rules::classic(), Setup::new(3)).unwrap();
    assert_eq!(record.throw().unwrap_err(), PlayError::Unseeded);
    record.apply(roll(&[1, 1])).unwrap();
    record = record.with_seed(5);
    record.apply(roll(&[1, 2])).unwrap();
    record.throw().unwrap();
    assert_eq!(record.rolls().next_back(), Some(expected[2]));
}

#[test]
fn rewinding_is_undoing_many_times() {
    let rules = Rules::builder(255).dice(1, 2).build().unwrap();
    let mut record = RecordedGame::new(rules, Setup::new(2)).unwrap().with_seed(1);
    while record.throw().is_ok() {}
    let (whole, throws) = (record.clone(), record.game().throws());
    for throw in (0..=throws + 1).rev() {
        let mut rewound = whole.clone();
        rewound.rewind(throw);
        if throw < throws {
            record.undo();
        }
        assert_eq!(rewound, record);
    }
}
