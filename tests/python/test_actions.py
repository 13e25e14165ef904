"""What the host does between throws, and the standings."""

import pickle

import numpy as np
import pytest
from game_of_the_goose import Game, PlayError, Rules, Standing


def kinds(events):
    return [event.kind for event in events]


def test_a_square_acts_only_if_the_piece_lands():
    game = Game()
    acted, moved = game.act(1, to=6)
    assert (acted.kind, acted.seat, moved.cause, moved.to_square) == ("acted", 1, "action", 6)
    game.act(1, by=np.int8(-2))
    assert game.positions == [0, 4]
    game.act(1, by=2, lands=True)
    assert (game.positions, game.to_move, game.throws) == ([0, 12], 0, 0)


def test_waits():
    game = Game(players=3)
    assert kinds(game.act(1, skip=2)) == ["acted", "must_wait"]
    assert kinds(game.act(2, hold=True)) == ["acted", "held"]
    assert [(wait.is_held, wait.turns) for wait in game.waits[1:]] == [(False, 2), (True, None)]
    assert kinds(game.act(2, free=True)) == ["acted", "freed"]
    assert kinds(game.pass_turn()) == ["turn_passed", "missed_turns"]
    assert game.to_move == 2


def test_a_fee_goes_either_way(gambling):
    game = Game(gambling)
    paid, received = game.act(0, fee=5)[-1], game.act(1, fee=-7)[-1]
    assert (paid.kind, paid.amount, paid.cause) == ("paid", 5, "action")
    assert (received.kind, received.amount) == ("received", 7)
    assert (game.balances, game.pool) == ([-7, 5], 2)


def test_passing_lets_a_card_lapse(quiz):
    game = Game(quiz)
    game.apply(4)
    with pytest.raises(PlayError, match="a card is due"):
        game.act(0, by=1)
    game.pass_turn()
    assert (game.deck, game.to_move, game.positions) == (None, 1, [4, 0])


def test_the_last_one_racing_wins():
    game = Game(players=["Ada", "Bo", "Cy"])
    game.leave(2)
    assert (game.status, game.leavers) == ("playing", [2])
    game.leave(0)
    assert (game.status, game.winner, game.leavers, game.finishers) == ("won", 1, [0, 2], [])
    assert game.narrate() == "Cy leaves the game.\nAda leaves the game.\nBo wins."
    assert "Ada leaves the game." in game.replay().html
    for refused in game.pass_turn, lambda: game.leave(1), lambda: game.act(1, by=1):
        with pytest.raises(PlayError, match="over"):
            refused()


def test_standings():
    game = Game(Rules(finish=30, collision="share"), positions=[5, 20, 9, 9, 1], play_on=True)
    game.leave(1)
    game.act(4, to=30)
    expected = [Standing(*each) for each in [(1, 4), (2, 2), (2, 3), (4, 0), (5, 1)]]
    assert game.standings == expected == pickle.loads(pickle.dumps(expected))


def test_the_dice_stay_as_they_were():
    plain, hosted = Game(seed=5), Game(seed=5)
    for _ in range(6):
        plain.throw()
        hosted.act(0, to=0)
        hosted.pass_turn()
        hosted.throw()
    assert hosted.rolls == plain.rolls


def test_an_action_belongs_to_the_throw_before_it():
    game = Game(players=3)
    told = game.apply(1, 2) + game.act(2, by=4, skip=1) + game.pass_turn() + game.leave(1)
    assert game.events_of_throw(1) == told == game.events
    assert game.game_after(1) == game
    assert list(iter(game.undo, None)) == [
        {"leave": 1},
        {"pass_turn": True},
        {"act": 2, "by": 4, "skip": 1},
        (1, 2),
    ]


@pytest.mark.parametrize(
    ("seat", "keys", "error", "cause"),
    [
        (0, {}, PlayError, "give one of"),
        (3, {"by": 1}, PlayError, "no seat 3"),
        (-1, {"by": 1}, PlayError, "seat cannot be negative"),
        (2, {"by": 1}, PlayError, "no longer racing"),
        (0, {"to": 64}, PlayError, "no square 64"),
        (0, {"to": 10}, PlayError, "seat 1 blocks square 10"),
        (0, {"to": 1, "by": 1}, PlayError, "not both"),
        (0, {"by": -(10**50)}, PlayError, "-255 to 255"),
        (0, {"skip": -1}, PlayError, "skip cannot be negative"),
        (0, {"skip": 1, "free": True}, PlayError, "free cannot"),
        (0, {"fee": 10**50}, PlayError, "fee must be from"),
        (0, {"by": 1, "fee": -7}, PlayError, "pool does not hold"),
        ("Ada", {"by": 1}, TypeError, "seat must be an integer"),
        (0, {"by": 1.0}, TypeError, "by must be an integer"),
        (0, {"skip": True}, TypeError, "skip must be an integer"),
        (0, {"hold": "no"}, TypeError, "hold"),
    ],
)
def test_an_impossible_action_changes_nothing(gambling, seat, keys, error, cause):
    game = Game(gambling.replace(collision="block"), positions=[0, 10, 20])
    game.leave(2)
    before = game.copy()
    with pytest.raises(error, match=cause):
        game.act(seat, **keys)
    assert game == before
