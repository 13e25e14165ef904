//! What the host does between throws, and the standings.

use goose_core::{
    Action, Events, Game, Input, PlayError, RecordedGame, Rules, Setup, Solver, Status,
};

use crate::{
    data,
    play::{
        apply, assert_mentions, feed, game_at, go_on, next_input, next_input_or_action,
        on_many_boards, random_action, rules,
    },
};

fn kinds(events: Result<Events, PlayError>) -> String {
    Vec::from_iter(events.unwrap().map(|event| event.kind())).join(" ")
}

fn standings(game: &Game) -> Vec<(usize, usize)> {
    game.standings().map(|each| (each.place, each.seat)).collect()
}

#[test]
fn any_action_is_refused_or_leaves_a_sound_game() {
    let (mut refused, mut played) = (0, 0);
    on_many_boards(41, 600, |rules, setup, rng| {
        let mut game = Game::with_setup(rules, setup).unwrap();
        let tokens = |game: &Game| game.pool() + game.balances().iter().sum::<i64>();
        let carried = tokens(&game);
        while let Some(input) = next_input(&game, rng) {
            feed(&mut game, input);
            let before = game.clone();
            let Ok(events) = game.apply_input(random_action(&game, rng)) else {
                assert_eq!(game, before);
                refused += 1;
                continue;
            };
            played += 1;
            assert!(
                events
                    .map(|event| game.narrator().tell(event).to_string())
                    .all(|s| s.ends_with('.'))
            );
            assert_eq!((tokens(&game), game.throws()), (carried, before.throws()));
            assert!(game.pool() >= 0);
            assert_eq!(game.to_move().is_some(), game.status() == Status::Playing);
            assert!(game.leavers().chain(game.finishers()).all(|out| game.to_move() != Some(out)));
        }
    });
    assert!(refused > 1000 && played > 1000, "{refused} {played}");
}

#[test]
fn a_game_can_be_analysed_whatever_the_host_has_done() {
    let mut solved = 0;
    on_many_boards(42, 400, |rules, setup, rng| {
        let mut game = Game::with_setup(rules, setup).unwrap();
        if game.players() > 3 || game.rules().finish() > 10 {
            return;
        }
        for _ in 0..12 {
            next_input_or_action(&game, rng).map(|input| feed(&mut game, input));
            let odds = Solver::new().max_throws(20).threads(1).odds(&game).unwrap();
            let all = odds.win.iter().sum::<f64>() + odds.draw + odds.undecided;
            assert!((all - 1.0).abs() < 1e-9, "{odds:?}\n{game:?}");
            assert!(
                game.leavers().all(|seat| odds.win[seat] == 0.0 || game.winner() == Some(seat))
            );
            solved += usize::from(game.leavers().count() > 0 && game.to_move().is_some());
        }
    });
    assert!(solved > 5, "{solved}");
}

#[test]
fn the_host_chooses_whether_the_new_square_acts() {
    let mut game = game_at(Rules::classic(), &[0, 3, 20]);
    assert_eq!(kinds(game.act(1, Action::new().by(3))), "acted moved");
    assert_eq!(kinds(game.act(2, Action::new().to(42).lands(true))), "acted moved moved");
    assert_eq!(kinds(game.act(0, Action::new().to(5).lands(true))), "acted moved");
    assert_eq!((game.positions(), game.to_move(), game.turns()), (&[5, 6, 39][..], Some(0), 0));

    assert_eq!(kinds(game.act(2, Action::new().to(6))), "acted moved moved");
    assert_eq!(kinds(game.act(0, Action::new().by(-200))), "acted moved");
    assert_eq!(game.positions(), [0, 39, 6]);
    assert_eq!(kinds(game.act(1, Action::new().by(200))), "acted moved won");
    assert_eq!(game.act(0, Action::new().by(1)).unwrap_err(), PlayError::GameOver);
}

#[test]
fn a_mover_who_must_wait_misses_the_present_turn_first() {
    let mut game = game_at(Rules::classic(), &[1, 2]);
    assert_eq!(kinds(game.act(0, Action::new().skip(1))), "acted must_wait missed_turns freed");
    assert_eq!((game.to_move(), game.turns()), (Some(1), 1));
    assert_eq!(kinds(game.act(0, Action::new().hold(true))), "acted held");
    assert_eq!(kinds(game.act(0, Action::new().free(true))), "acted freed");
    assert_eq!(kinds(game.pass_turn()), "turn_passed");
    game.act(1, Action::new().hold(true)).unwrap();
    assert_eq!(kinds(game.act(0, Action::new().hold(true))), "acted held draw");
}

#[test]
fn the_host_charges_and_pays_from_the_pool() {
    let mut game = Game::new(Rules::classic().amend().ante(2).build().unwrap(), 2).unwrap();
    assert_eq!(kinds(game.act(0, Action::new().fee(3))), "acted paid");
    assert_mentions(game.act(1, Action::new().fee(-8)).unwrap_err(), &["pool does not hold"]);
    assert_eq!(kinds(game.act(1, Action::new().fee(-7))), "acted received");
    assert_eq!((game.balances(), game.pool()), (&[-5, 5][..], 0));
}

#[test]
fn an_impossible_action_says_why() {
    let board = "finish = 20\ncollision = 'block'\ndice = { count = 1, faces = 2 }\n\
                 squares = [{ at = 9, to = 19 }, { at = 10, to = 19 }, { at = 12, to = 11 }, { at = 13, to = 11 }]";
    let mut game = game_at(rules(board), &[0, 4, 5]);
    game.leave(2).unwrap();
    let new = Action::new();
    for (seat, action, why) in [
        (0, new, "give one of"),
        (0, new.to(1).by(1), "not both"),
        (0, new.by(i32::MIN), "-255 to 255"),
        (0, new.to(u32::MAX), "4294967295"),
        (0, new.to(4), "seat 1"),
        (0, new.to(11), "square 11"),
        (0, new.skip(101), "at most 100"),
        (0, new.fee(i64::MIN), "fee must be"),
        (0, new.fee(1), "stakes"),
        (0, new.hold(true).free(true), "free cannot"),
        (0, new.skip(1).lands(true), "lands needs"),
        (2, new.by(1), "seat 2"),
        (usize::MAX, new.by(1), "no seat"),
    ] {
        assert_mentions(game.act(seat, action).unwrap_err(), &[why]);
    }
    let mut rolling_off = Game::with_setup(Rules::classic(), Setup::new(2).roll_off(true)).unwrap();
    assert_mentions(rolling_off.pass_turn().unwrap_err(), &["roll-off"]);
}

#[test]
fn a_due_card_lapses_with_its_turn_and_allows_no_action() {
    let mut game = game_at(data::board("quiz"), &[0, 0]);
    apply(&mut game, &[4]);
    assert_eq!(game.act(1, Action::new().by(1)).unwrap_err(), PlayError::CardDue);
    game.pass_turn().unwrap();
    assert_eq!((game.deck(), game.to_move(), game.positions()), (None, Some(1), &[4, 0][..]));
}

#[test]
fn a_leaver_is_out_of_the_way_and_the_last_one_racing_wins() {
    let mut game = game_at(Rules::classic().amend().ante(1).build().unwrap(), &[0, 3, 0]);
    game.leave(1).unwrap();
    assert_eq!(apply(&mut game, &[1, 2]).len(), 2);
    assert_eq!((game.positions(), game.to_move()), (&[3, 3, 0][..], Some(2)));
    assert_eq!(kinds(game.leave(0)), "left won");
    assert_eq!((game.winner(), game.balances()), (Some(2), &[-1, -1, 2][..]));
    assert_eq!(standings(&game), [(1, 2), (2, 0), (2, 1)]);
}

#[test]
fn standings_rank_finishers_then_racers_then_leavers() {
    let setup = Setup::new(6).positions([61, 60, 0, 50, 0, 7]).play_on(true);
    let mut game = Game::with_setup(Rules::classic(), setup).unwrap();
    game.act(1, Action::new().by(3)).unwrap();
    apply(&mut game, &[1, 1]);
    game.leave(3).unwrap();
    assert_eq!(standings(&game), [(1, 1), (2, 0), (3, 5), (4, 2), (4, 4), (6, 3)]);
}

#[test]
fn actions_leave_the_seeds_dice_as_they_were_and_debug_hides_the_seed() {
    let new = || RecordedGame::new(Rules::classic(), Setup::new(3)).unwrap().with_seed(987_654_321);
    let (mut plain, mut hosted) = (new(), new());
    for input in [Input::PassTurn, Input::Act(1, Action::new().by(-2)), Input::Leave(2)] {
        go_on(&mut plain);
        hosted.apply_input(input).unwrap();
        go_on(&mut hosted);
    }
    assert!(plain.rolls().eq(hosted.rolls()));
    assert_eq!(format!("{:?}", new()), format!("{:?}", new().with_seed(1)));
    assert_mentions(hosted.replay_html().unwrap(), &["Player 3 leaves"]);
}
