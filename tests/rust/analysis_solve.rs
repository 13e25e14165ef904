//! The exact solver.

use std::ops::ControlFlow;

use goose_core::{AnalysisError, Game, Roll, Rules, Setup, Solver, seeded_rng};
use serde_json::{from_value, json};

use crate::{
    analysis_chain::{Hidden, figures},
    boards::{between, random_rules, random_setup},
    data,
};

#[track_caller]
fn assert_close(ours: &[f64], theirs: &[f64], within: f64, what: &str) {
    let at = |numbers: &[f64], index| numbers.get(index).copied().unwrap_or(0.0);
    for index in 0..ours.len().max(theirs.len()) {
        let (ours, theirs) = (at(ours, index), at(theirs, index));
        assert!((ours - theirs).abs() <= within, "{what} [{index}]: {ours} is not {theirs}");
    }
}

/// A piece on 2 can only jump to 6, so it is blocked for ever once the other is held there.
pub fn endless_board() -> Rules {
    let text = r#"
        finish = 8
        dice = { count = 1, faces = 2 }
        collision = "block"
        openings = [{ dice = [2], to = 6 }]
        squares = [{ at = 1, to = 2 }, { at = 3, to = 6 }, { at = 4, to = 6 }, { at = 6, hold = true }]
    "#;
    Rules::from_toml(text).unwrap()
}

#[test]
fn published_figures() {
    for case in data::cases("figures") {
        let rules = Rules::edition(case["edition"].as_str().unwrap()).unwrap();
        let players = from_value(case["players"].clone()).unwrap();
        let solution = Solver::new().tolerance(1e-11).solve(&rules, players).unwrap();
        let (win, what): (Vec<f64>, _) =
            (from_value(case["win"].clone()).unwrap(), case.to_string());
        assert!(solution.converged && solution.undecided <= 1e-11, "{what}");
        assert_close(&solution.win, &win, 3e-11, &what);
        assert_close(&[solution.draw], &[case["draw"].as_f64().unwrap()], 3e-11, &what);
        assert_close(
            &[solution.mean_throws],
            &[case["mean_throws"].as_f64().unwrap()],
            1e-8,
            &what,
        );
    }
}

#[test]
fn solutions_equal_those_of_a_naive_chain() {
    let (mut rng, mut compared) = (seeded_rng(11), [0; 6]);
    while compared.iter().sum::<usize>() < 400 {
        let players = between(&mut rng, 1, 5) as usize;
        let rules = random_rules(&mut rng, [30, 22, 13, 9, 6][players - 1]);
        let Ok(game) = Game::new(rules.clone(), players) else { continue };
        let Some(naive) = figures(&game, Hidden::default()).filter(|naive| naive.undecided < 1e-13)
        else {
            continue;
        };
        let (exact, what) = (
            Solver::new().tolerance(1e-13).solve(&rules, players).unwrap(),
            format!("{players} players\n{}", rules.to_toml()),
        );
        assert_close(&exact.win, &naive.win, 1e-12, &format!("{what}win"));
        assert_close(&[exact.draw], &[naive.draw], 1e-12, &format!("{what}draw"));
        assert_close(
            &exact.throws_distribution,
            &naive.throws_distribution,
            1e-12,
            &format!("{what}length"),
        );
        assert_close(
            &[exact.mean_throws, exact.mean_turns],
            &[naive.mean_throws, naive.mean_turns],
            1e-9,
            &format!("{what}means"),
        );
        assert_close(&exact.landings, &naive.landings, 1e-9, &format!("{what}landings"));
        assert_eq!(exact.tokens.is_some(), rules.stakes().is_some());
        assert_close(
            &exact.tokens.unwrap_or_default(),
            &naive.tokens,
            1e-8,
            &format!("{what}tokens"),
        );
        compared[players] += 1;
    }
    assert!(compared[1..].iter().all(|&boards| boards >= 20), "{compared:?}");
}

#[test]
fn odds_from_any_state_equal_those_of_a_naive_chain() {
    let (mut rng, mut compared, mut in_roll_off, mut waiting) = (seeded_rng(12), 0, 0, 0);
    while compared < 400 {
        let rules = random_rules(&mut rng, 13);
        let (mut game, mut hidden) = (
            Game::with_setup(rules.clone(), random_setup(&mut rng, &rules)).unwrap(),
            Hidden::default(),
        );
        for _ in 0..between(&mut rng, 0, 4) {
            if game.to_move().is_some() {
                hidden.apply(&mut game, rules.dice().roll(&mut rng));
            }
        }
        if game.players() > 4 || game.to_move().is_none() {
            continue;
        }
        let Some(naive) = figures(&game, hidden).filter(|naive| naive.undecided < 1e-13) else {
            continue;
        };
        let (odds, what) =
            (Solver::new().tolerance(1e-13).odds(&game).unwrap(), format!("{game:?}"));
        assert_close(&odds.win, &naive.win, 1e-12, &what);
        assert_close(&[odds.draw], &[naive.draw], 1e-12, &what);
        compared += 1;
        in_roll_off += usize::from(game.in_roll_off());
        waiting += usize::from(game.waits().iter().any(|wait| !wait.is_free()));
    }
    assert!(in_roll_off >= 20 && waiting >= 20, "{in_roll_off} {waiting}");
}

#[test]
fn a_finished_game_has_certain_odds() {
    let after = |positions: [u32; 2], rolls: &[[u32; 2]]| {
        let mut game =
            Game::with_setup(Rules::classic(), Setup::new(2).positions(positions)).unwrap();
        for faces in rolls {
            game.apply(Roll::new(faces).unwrap()).unwrap();
        }
        game.odds().map(|odds| (odds.win, odds.draw, odds.undecided))
    };
    assert_eq!(after([60, 0], &[[1, 2]]), Ok((vec![1.0, 0.0], 0.0, 0.0)));
    assert_eq!(after([28, 48], &[[1, 2], [2, 2]]), Ok((vec![0.0, 0.0], 1.0, 0.0)));
}

#[test]
fn undecided_bounds_the_error_when_the_limit_stops_it() {
    for players in [2, 3] {
        let exact = Solver::new().solve(&Rules::classic(), players).unwrap();
        let short = Solver::new().max_throws(30).solve(&Rules::classic(), players).unwrap();
        assert!(!short.converged && short.undecided > 0.1);
        assert_close(&short.win, &exact.win, short.undecided, "win");
        assert_close(
            &[short.win.iter().sum::<f64>() + short.draw + short.undecided],
            &[1.0],
            1e-13,
            "sum",
        );
        assert!(1.0 - short.throws_distribution.iter().sum::<f64>() <= short.undecided + 1e-13);
    }
}

#[test]
fn a_board_that_may_never_end_says_so_long_before_the_limit() {
    let solution = Solver::new().solve(&endless_board(), 2).unwrap();
    assert!(!solution.converged && solution.undecided > 0.01, "{}", solution.undecided);
    assert!(solution.throws_distribution.len() < 5000);
}

#[test]
fn threads_do_not_change_a_bit() {
    let solve = |threads| Solver::new().tolerance(0.5).threads(threads).solve(&Rules::classic(), 3);
    assert_eq!(solve(1).unwrap(), solve(2).unwrap());
}

#[test]
fn too_much_memory_is_refused_with_a_pointer_to_simulate() {
    let eight = Rules::ladders()
        .amend()
        .finish(255)
        .max_players(8)
        .collision(goose_core::Collision::Swap)
        .build()
        .unwrap();
    let refusals = [
        Solver::new().solve(&Rules::classic(), 6),
        Solver::new().memory_limit(1 << 20).solve(&Rules::classic(), 3),
        Solver::new().memory_limit(u64::MAX).solve(&eight, 7),
        Solver::new().memory_limit(u64::MAX).solve(&eight, 8),
    ];
    for error in refusals.map(Result::unwrap_err) {
        assert!(matches!(error, AnalysisError::TooLarge { .. }));
        assert!(error.to_string().contains("use simulate"), "{error}");
    }
}

#[test]
fn bad_options_are_named() {
    let solvers = [0.0, -1.0, 1.0, f64::NAN]
        .map(|tolerance| (Solver::new().tolerance(tolerance), "tolerance"));
    let others =
        [(Solver::new().threads(0), "threads"), (Solver::new().max_throws(0), "max_throws")];
    for (solver, option) in solvers.into_iter().chain(others) {
        assert!(solver.solve(&Rules::classic(), 2).unwrap_err().to_string().starts_with(option));
    }
    assert!(
        Solver::new()
            .solve(&Rules::classic(), 7)
            .unwrap_err()
            .to_string()
            .contains("too many players")
    );
}

#[test]
fn the_progress_callback_can_cancel() {
    let solver = Solver::new().tolerance(1e-300).on_progress(|done| {
        assert!((0.0..1.0).contains(&done));
        ControlFlow::Break(())
    });
    assert_eq!(solver.solve(&Rules::classic(), 4), Err(AnalysisError::Cancelled));
}

/// Late in a solve only the states with both holds filled are followed, in another way. When that
/// begins depends on the tolerance, so the two solutions follow most of that tail differently.
#[test]
fn the_long_tail_of_jammed_games_is_followed_exactly() {
    let board = r#"
        finish = 40
        dice = { count = 1, faces = 4 }
        stakes = { ante = 2, fee = 3 }
        squares = [
          { at = 3, hold = true }, { at = 5, hold = true }, { at = 9, skip = 2 }, { at = 12, fee = 9 },
          { at = 38, to = 1 }, { at = 39, to = 20 },
        ]
    "#;
    for changes in [
        json!({}),
        json!({ "collision": "block" }),
        json!({ "squares": [{ "at": 15, "again": true }] }),
    ] {
        let rules = Rules::from_toml(board).unwrap().replace(&changes).unwrap();
        let [early, late] = [1e-5, 1e-14]
            .map(|tolerance| Solver::new().tolerance(tolerance).solve(&rules, 3).unwrap());
        let (what, bound) = (changes.to_string(), early.undecided);
        assert!(early.converged && late.converged, "{what}");
        assert_close(&[early.win.iter().sum::<f64>() + early.draw + bound], &[1.0], 1e-13, &what);
        assert_close(&early.win, &late.win, bound, &what);
        assert_close(&early.throws_distribution, &late.throws_distribution, bound, &what);
        assert_close(
            &[early.mean_throws, early.mean_turns],
            &[late.mean_throws, late.mean_turns],
            300.0 * bound,
            &what,
        );
        assert_close(&early.landings, &late.landings, 30.0 * bound, &what);
        assert_close(&early.tokens.unwrap(), &late.tokens.unwrap(), 300.0 * bound, &what);
    }
}
