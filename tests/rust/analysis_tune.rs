//! The tuner.

use std::ops::ControlFlow;

use goose_core::{AnalysisError, Rules, Solver, Square, SquareInfo, Tuner, Tuning};

use crate::{
    data,
    play::{assert_mentions, rules},
};

fn is_marked(rules: &Rules, at: Square) -> bool {
    rules.square(at).is_some_and(|square| square.goose || square.is_special())
}

/// The same squares, each leading the way it did, and no new run of three.
fn assert_looks_designed(given: &Rules, tuning: &Tuning) {
    let tuned = &tuning.rules;
    assert_eq!(given.squares().count(), tuned.squares().count());
    assert!(given.geese().eq(tuned.geese()));
    for old in given.squares() {
        let change = tuning.changes.iter().find(|change| change.old_at == old.at);
        let (at, to) = change.map_or((old.at, old.to), |change| (change.at, change.to));
        let mut expected: SquareInfo<'_> = old;
        (expected.at, expected.to) = (at, to);
        assert_eq!(tuned.square(at), Some(expected));
        assert_eq!(to.map(|to| to.cmp(&at)), old.to.map(|to| to.cmp(&old.at)));
    }
    for first in given.start() + 1..given.finish() - 2 {
        let is_run = |rules| (first..first + 3).all(|at| is_marked(rules, at));
        assert!(!is_run(tuned) || is_run(given), "a run from {first}");
    }
}

#[test]
fn boards_get_the_wished_length_and_look_designed() {
    for (name, wish) in [("classic", 40.0), ("ladders", 35.0), ("kadon", 24.0), ("quiz", 21.0)] {
        let given = data::board(name);
        let tuning = Tuner::new().seed(1).tune(&given, 2, wish).unwrap();
        let exact = Solver::new().solve(&tuning.rules, 2).unwrap();
        assert!(tuning.met && (exact.mean_throws / wish - 1.0).abs() < 0.025, "{name}: {exact:?}");
        assert!(!tuning.changes.is_empty());
        assert!(exact.draw <= tuning.before.draw().high, "{name}");
        assert_looks_designed(&given, &tuning);
    }
}

fn short_board() -> Rules {
    let board = "finish = 24\ndice = { count = 1, faces = 6 }\novershoot = 'win'\nsquares = [\
        { at = 4, to = 9, label = 'Bridge' }, { at = 11, skip = 1 }, { at = 20, to = 13 }]";
    rules(board)
}

#[test]
fn a_seed_gives_one_board_and_pinned_squares_stay() {
    let given = short_board();
    let tune = || Tuner::new().seed(3).pin([4, 21, 22]).tune(&given, 2, 14.0).unwrap();
    let tuning = tune();
    assert_eq!(tuning, tune());
    assert!(!tuning.changes.is_empty());
    for pinned in [4, 21, 22] {
        assert_eq!(tuning.rules.square(pinned), given.square(pinned));
    }
}

#[test]
fn a_wish_out_of_reach_is_not_met() {
    let given = short_board();
    let tuning = Tuner::new().tune(&given, 2, 500.0).unwrap();
    assert!(!tuning.met && tuning.after.mean_throws().low > tuning.before.mean_throws().high);
    assert_looks_designed(&given, &tuning);

    let bare = rules("finish = 20");
    let tuning = Tuner::new().tune(&bare, 2, 100.0).unwrap();
    assert!(!tuning.met && tuning.changes.is_empty() && tuning.rules == bare);
}

#[test]
fn bad_wishes_are_refused_and_the_search_can_be_cancelled() {
    let classic = Rules::classic();
    for wish in [0.0, -1.0, f64::NAN, 1e9] {
        assert_mentions(Tuner::new().tune(&classic, 2, wish).unwrap_err(), &["mean_throws"]);
    }
    assert_mentions(Tuner::new().pin([64]).tune(&classic, 2, 40.0).unwrap_err(), &["pinned"]);
    assert!(Tuner::new().tune(&classic, 9, 40.0).is_err());
    let stopped = Tuner::new().on_progress(|_| ControlFlow::Break(())).tune(&classic, 6, 9000.0);
    assert_eq!(stopped, Err(AnalysisError::Cancelled));
}
