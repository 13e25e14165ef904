//! What an app does to a game: cards, actions, standings and snapshots.

use goose_core::{Action, Game, PlayError, Roll, Rules, Setup};

use super::throw;
use crate::boards::every_mechanism;

fn standings(game: &Game) -> Vec<(usize, usize)> {
    game.standings().map(|each| (each.place, each.seat)).collect()
}

#[test]
fn a_built_board_is_played_on_to_second_place() {
    let mut game = Game::with_setup(every_mechanism(), Setup::new(3).play_on(true)).unwrap();
    throw(&mut game, &[2, 3]); // 5 leads to 8, whose deck acts in its turn
    assert_eq!((game.positions(), game.deck().unwrap().name()), (&[8, 0, 0][..], "luck"));
    assert_eq!(game.apply(Roll::new(&[1, 2]).unwrap()).unwrap_err(), PlayError::CardDue);
    game.pick(0).unwrap();

    for (what, faces, positions, to_move) in [
        ("a double throws again", &[1, 1][..], [10, 2, 0], Some(1)),
        ("so does a second", &[2, 2], [10, 6, 0], Some(1)),
        ("a third leads back", &[3, 3], [10, 0, 0], Some(2)),
        ("a capture", &[4, 6], [0, 0, 10], Some(0)),
        ("an opening", &[6, 3], [26, 0, 10], Some(1)),
        ("11 repeats the step", &[5, 6], [26, 22, 10], Some(2)),
        ("14 sends back", &[1, 3], [26, 22, 10], Some(0)),
        ("a plain throw", &[6, 3], [35, 22, 10], Some(1)),
        ("not what 22 needs", &[1, 2], [35, 22, 10], Some(2)),
        ("16 holds", &[2, 4], [35, 22, 16], Some(0)),
        ("one die from 34 on", &[5], [40, 22, 16], Some(1)),
        ("what 22 needs", &[5, 6], [40, 33, 16], Some(1)),
        ("the others miss their turns", &[1, 2], [40, 36, 16], Some(1)),
        ("one is left racing", &[4], [40, 40, 16], None),
    ] {
        throw(&mut game, faces);
        assert_eq!((game.positions(), game.to_move()), (&positions[..], to_move), "{what}");
    }
    assert_eq!(standings(&game), [(1, 0), (2, 1), (3, 2)]);
    assert!(game.finishers().eq([0, 1]));
}

#[test]
fn a_host_moves_holds_charges_and_frees() {
    let mut game = Game::new(Rules::classic().amend().ante(5).build().unwrap(), 3).unwrap();
    game.act(1, Action::new().to(31).lands(true)).unwrap();
    game.act(2, Action::new().by(6).fee(-4)).unwrap();
    assert_eq!((game.positions(), game.waits()[1].is_held()), (&[0, 31, 6][..], true));
    assert_eq!((game.balances(), game.pool()), (&[-5, -6, -1][..], 12));

    game.pass_turn().unwrap();
    assert_eq!(game.to_move(), Some(2));
    game.act(1, Action::new().free(true)).unwrap();
    assert!(game.waits()[1].is_free());

    let before = game.clone();
    let error = game.act(0, Action::new().to(64)).unwrap_err();
    assert_eq!((error.to_string().as_str(), game), ("there is no square 64, only 0 to 63", before));
}

#[test]
fn leavers_come_last_and_the_last_one_racing_wins() {
    let mut game = Game::with_setup(Rules::classic(), Setup::new(3).positions([0, 20, 0])).unwrap();
    assert_eq!(standings(&game), [(1, 1), (2, 0), (2, 2)]);
    game.leave(1).unwrap();
    assert_eq!(standings(&game), [(1, 0), (1, 2), (3, 1)]);
    assert!(game.leave(0).unwrap().map(|event| event.kind()).eq(["left", "won"]));
    assert_eq!((game.winner(), Vec::from_iter(game.leavers())), (Some(2), vec![0, 1]));
}

#[test]
fn a_snapshot_can_be_edited_and_is_checked() {
    let mut snapshot = Game::new(Rules::classic(), 2).unwrap().snapshot();
    let prisoner = &mut snapshot.pieces_mut()[1];
    (prisoner.square, prisoner.hold) = (31, true);
    let mut game = Game::from_snapshot(snapshot.clone()).unwrap();
    assert_eq!(throw(&mut game, &[1, 2]), ["rolled", "moved", "missed_turns"]);
    assert_eq!((game.positions(), game.to_move()), (&[3, 31][..], Some(0)));

    snapshot.pieces_mut()[1].skip = 101;
    let error = Game::from_snapshot(snapshot).unwrap_err();
    assert_eq!(error.to_string(), "snapshot: seat 1: skip must be at most 100");
}
