//! A recorded game tells its past, and undoes it.

use goose_core::{Event, Game, Input, PlayError, RecordedGame, Rules, Setup, seeded_rng};

use crate::data;
use crate::play::{feed, feed_record, go_on, next_input_or_action, on_many_boards, roll};

#[test]
fn undo_restores_everything() {
    on_many_boards(7, 150, |rules, setup, rng| {
        let mut record = RecordedGame::new(rules, setup).unwrap().with_seed(9);
        let mut past = Vec::new();
        while let Some(input) = next_input_or_action(record.game(), rng) {
            past.push((record.clone(), input));
            feed_record(&mut record, input);
        }
        let mut by_throws = record.clone();
        for (before, input) in past.into_iter().rev() {
            assert_eq!(record.undo_input(), Some(input));
            assert_eq!(record, before);
            if let Input::Roll(roll) = input {
                assert_eq!((by_throws.undo(), &by_throws), (Some(roll), &before));
            }
        }
        assert_eq!((record.undo(), record.undo_input()), (None, None));
    });
}

#[test]
fn the_past_is_told_as_it_happened() {
    on_many_boards(8, 100, |rules, setup, rng| {
        let mut game = Game::with_setup(rules.clone(), setup.clone()).unwrap();
        let mut record = RecordedGame::new(rules, setup).unwrap();
        let mut past: Vec<(Game, Vec<Event>)> = vec![(game.clone(), game.setup_events().collect())];
        while let Some(input) = next_input_or_action(&game, rng) {
            let is_a_throw = matches!(input, Input::Roll(_));
            let mut events = if is_a_throw { Vec::new() } else { past.pop().unwrap().1 };
            events.extend(feed(&mut game, input));
            past.push((game.clone(), events));
            feed_record(&mut record, input);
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

#[test]
fn one_die_gets_the_first_face_and_cards_leave_the_dice_alone() {
    let rules = data::board("quiz").amend().dice(2, 6).one_die_from(20).build().unwrap();
    let (mut single_dice, mut cards) = (0, 0);
    for seed in 0..20 {
        let mut record = RecordedGame::new(rules.clone(), Setup::new(2)).unwrap().with_seed(seed);
        while record.game().to_move().is_some() {
            cards += u32::from(record.game().deck().is_some());
            go_on(&mut record);
        }
        let mut rng = seeded_rng(seed);
        for roll in record.rolls() {
            assert!(rules.dice().roll(&mut rng).faces().starts_with(roll.faces()));
            single_dice += u32::from(roll.faces().len() == 1);
        }
    }
    assert!(single_dice > 50 && cards > 50);
}

#[test]
fn a_seed_draws_cards_by_their_weights_and_the_same_after_undoing() {
    let mut right = 0;
    for seed in 0..2000 {
        let mut record = RecordedGame::new(data::board("quiz"), Setup::new(2)).unwrap();
        record.apply(roll(&[4])).unwrap();
        assert_eq!(record.pick(None).unwrap_err(), PlayError::Unseeded);
        record = record.with_seed(seed);
        let [first, second] = [(); 2].map(|()| record.pick(None).map(|_| record.undo_input()));
        assert_eq!(first, second);
        right += u32::from(first == Ok(Some(Input::Card(0))));
    }
    assert!((1340..1460).contains(&right), "{right} of 2000 cards of weight 7 in 10");
}
