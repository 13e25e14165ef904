//! Boards at the limits of the rule file, on which the solver and the simulator must still agree.

use goose_core::{Collision, Entry, Overshoot, Roll, Rules, RulesBuilder, Simulator, Solver};

fn plain(finish: u32) -> RulesBuilder {
    Rules::builder(finish).min_players(1).max_players(8).overshoot(Overshoot::Win)
}

fn all_squares(finish: u32, effect: fn(Entry) -> Entry) -> RulesBuilder {
    (1..finish).fold(plain(finish), |rules, at| rules.square(effect(Entry::at(at))))
}

/// Four dice of twenty faces, each of whose 8,855 rolls is an opening.
fn all_openings(rules: RulesBuilder, finish: u32) -> RulesBuilder {
    let dice = plain(1).dice(4, 20).build().unwrap().dice();
    let rolls: Vec<Roll> = dice.rolls().map(|(roll, _)| roll).collect();
    let targets = (1..=finish).cycle();
    rules.dice(4, 20).openings(&Vec::from_iter(rolls.iter().map(Roll::faces).zip(targets)))
}

#[test]
fn the_solver_and_the_simulator_agree() {
    let most = 1_000_000;
    let boards = [
        (plain(1), 8),
        (plain(3).dice(1, 2).overshoot(Overshoot::Bounce), 8),
        (all_squares(255, |square| square.skip(100)).dice(2, 20), 1),
        (all_squares(255, |square| square.hold(true)), 2),
        (all_squares(255, |square| square.again(true)), 2),
        (all_squares(4, |square| square.hold(true)).dice(1, 3).collision(Collision::Block), 8),
        (all_squares(6, |square| square.skip(9)).dice(1, 3), 3),
        (all_squares(20, |square| square.fee(1_000_000)).ante(most).displaced(most).mover(most), 3),
        (all_openings(plain(255), 255), 2),
        (
            all_openings(all_squares(99, |s| s.hold(true).skip(9)), 99).collision(Collision::Share),
            1,
        ),
    ];
    for (number, (rules, players)) in boards.into_iter().enumerate() {
        let rules = rules.build().unwrap();
        let exact = Solver::new().solve(&rules, players).unwrap();
        let chances = [&exact.win[..], &exact.throws_distribution, &[exact.draw]].concat();
        assert!(
            exact.converged && chances.iter().all(|p| (0.0..=1.0).contains(p)),
            "board {number}"
        );
        let sampled = Simulator::new().games(5000).simulate(&rules, players).unwrap();
        let figures = [
            (sampled.draw(), exact.draw),
            (sampled.mean_throws(), exact.mean_throws),
            (sampled.mean_turns(), exact.mean_turns),
        ];
        let tokens = sampled.tokens().into_iter().flatten().zip(exact.tokens.into_iter().flatten());
        for (estimate, truth) in
            sampled.win().into_iter().zip(exact.win).chain(figures).chain(tokens)
        {
            let reach = (estimate.high - estimate.low).max(1e-6);
            assert!((estimate.value - truth).abs() <= reach, "board {number}: {estimate}, {truth}");
        }
    }
}

#[test]
fn undecided_games_count_up_to_the_limit() {
    let rules = plain(30).dice(1, 2).build().unwrap();
    for players in 1..=4 {
        let solution = Solver::new().max_throws(10).solve(&rules, players).unwrap();
        assert_eq!(solution.throws_distribution, [0.0; 11], "{players} players");
        assert!((solution.mean_throws - 10.0).abs() < 1e-9 && !solution.converged);
    }
}
