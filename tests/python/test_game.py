import itertools

import game_of_the_goose as goose
import numpy as np
import pytest
from game_of_the_goose import Game, PlayError, Rules


def test_defaults():
    game = Game()
    assert (game.rules, game.names) == (Rules.classic(), ["Player 1", "Player 2"])
    assert (game.to_move, game.status, game.winner, game.events) == (0, "playing", None, [])
    assert Game(positions=[1, 2, 3]).players == 3
    assert Game(Rules(finish=63, min_players=1, max_players=1)).players == 1
    assert repr(game) == "<Game 'classic' throws=0 positions=[0, 0]: 'Player 1' to move>"
    assert repr(Game(players=["A\n\x1b", "Bo"])).isprintable()


def test_setup(gambling):
    game = Game(gambling, ["Ada", "Bo"], first=1, positions=(60, 3), pool=5)
    assert (game.to_move, game.positions, game.pool, game.balances) == (1, [60, 3], 9, [-2, -2])
    game = Game(roll_off=True)
    game.apply(1, 1)
    assert game.in_roll_off
    game.apply(2, 1)
    assert (game.in_roll_off, game.to_move, game.throws, game.turns) == (False, 1, 2, 0)


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"rules": "classic"}, TypeError, "Rules.edition"),
        ({"players": 1}, PlayError, "too few"),
        ({"players": 7}, PlayError, "too many"),
        ({"players": []}, PlayError, "too few"),
        ({"players": -1}, PlayError, "negative"),
        ({"players": 10**30}, PlayError, "players"),
        ({"players": itertools.repeat("Ada")}, PlayError, "too many"),
        ({"players": ["x" * 65, "Bo"]}, PlayError, "longer"),
        ({"players": ["\ud800", "Bo"]}, PlayError, "Unicode"),
        ({"players": "Ada"}, TypeError, "list of names"),
        ({"players": {"Ada", "Bo"}}, TypeError, "not set"),
        ({"players": [1, 2]}, TypeError, "name"),
        ({"players": 2.0}, TypeError, "float"),
        ({"players": True}, TypeError, "bool"),
        ({"players": 2, "positions": [1]}, PlayError, "one square for each"),
        ({"positions": [63, 0]}, PlayError, "square 63"),
        ({"positions": [-1, 0]}, PlayError, "negative"),
        ({"positions": range(10**12)}, PlayError, "too many"),
        ({"positions": {0: 5, 1: 7}}, TypeError, "not dict"),
        ({"first": 2}, PlayError, "no seat 2"),
        ({"first": 0, "roll_off": True}, PlayError, "not both"),
        ({"roll_off": "no"}, TypeError, "bool"),
        ({"pool": 1}, PlayError, "stakes"),
        ({"pool": -1}, PlayError, "negative"),
        ({"seed": -1}, PlayError, "seed"),
        ({"seed": 2**64}, PlayError, "seed"),
        ({"seed": "7"}, TypeError, "seed"),
    ],
)
def test_bad_setup(keywords, error, message):
    with pytest.raises(error, match=message):
        Game(**keywords)


@pytest.mark.parametrize(
    "roll",
    [(6, 3), [[6, 3]], [(6, 3)], [range(6, 0, -3)], [np.array([6, 3])], (np.int8(6), np.uint64(3))],
)
def test_any_integers_and_lists(roll):
    game = Game(players=np.int64(2), seed=np.uint64(1), positions=np.zeros(2, int))
    assert game.apply(*roll)[0].roll == (6, 3)
    assert game.positions == [26, 0]


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_any_number_of_dice(count):
    game = Game(Rules(finish=63, dice={"count": count}))
    faces = (1, 2, 3, 4)[:count]
    assert game.apply(*faces)[0].roll == game.apply(faces)[0].roll == faces


@pytest.mark.parametrize("method", ["apply", "preview"])
@pytest.mark.parametrize(
    ("roll", "error", "message"),
    [
        ((0, 1), PlayError, "cannot show 0"),
        ((1, 7), PlayError, "cannot show 7"),
        ((-1, 1), PlayError, "negative"),
        ((1, 2**32 + 1), PlayError, "large"),
        ((10**30, 1), PlayError, "large"),
        ((10**5000, 1), PlayError, "large"),
        ((), PlayError, "not 0"),
        ((1,), PlayError, "not 1"),
        ((1, 1, 1), PlayError, "not 3"),
        ((1,) * 9, PlayError, "not 9"),
        ((range(1, 10**12),), PlayError, "dice: too many"),
        ((1.0, 2), TypeError, "float"),
        ((True, 2), TypeError, "bool"),
        ((1, None), TypeError, "NoneType"),
        ((1, 2, None), TypeError, "NoneType"),
        (("63",), TypeError, "str"),
        (([6, 3], 1), TypeError, "list"),
    ],
)
def test_a_bad_roll_changes_nothing(method, roll, error, message):
    game = Game()
    before = game.copy()
    with pytest.raises(error, match=message):
        getattr(game, method)(*roll)
    assert game == before


def test_the_end():
    game = Game(positions=[60, 3])
    assert game.apply(1, 2)[-1].kind == "won"
    assert (game.to_move, game.winner, game.play()) == (None, 0, "won")
    with pytest.raises(PlayError, match="over"):
        game.throw()


def test_waits():
    game = Game(players=3, positions=[28, 16, 0])
    game.apply(1, 2)
    game.apply(1, 2)
    assert game.waits == [
        goose.Wait(is_free=False, is_held=True, turns=None),
        goose.Wait(is_free=False, is_held=False, turns=1),
        goose.Wait(is_free=True, is_held=False, turns=None),
    ]


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_a_seed_gives_one_game(seed):
    played, thrown = Game(seed=seed), Game(seed=seed)
    played.play()
    while thrown.to_move is not None:
        thrown.throw()
    assert played == thrown
    assert played.seed == seed


def test_unseeded_games_differ_and_can_be_played_again(endless):
    games = [Game(endless), Game(endless)]
    games.append(Game(endless, seed=games[0].seed))
    for game in games:
        game.play(100)
    assert games[2].rolls == games[0].rolls != games[1].rolls


def test_other_dice_from_here_on(endless):
    game, other = Game(endless, seed=1), Game(endless, seed=2)
    game.play(70)
    other.play(140)
    reseeded = game.with_seed(2)
    reseeded.play(70)
    assert reseeded.rolls == game.rolls + other.rolls[70:]
    assert (game.seed, game.throws, reseeded.seed) == (1, 70, 2)
    assert game.with_seed(None).seed != game.with_seed(None).seed
    with pytest.raises(PlayError, match="seed"):
        game.with_seed(-1)


def test_play_stops_at_max_throws(endless):
    game = Game(endless)
    assert (game.play(), game.throws) == ("playing", 100_000)
    game.play(max_throws=0)
    game.play(max_throws=5)
    assert game.throws == 100_005
    with pytest.raises(PlayError, match="max_throws"):
        game.play(-1)
    with pytest.raises(TypeError, match="max_throws"):
        game.play(None)
    assert Game(seed=1).play(10**100) != "playing"


def test_undo_and_looking_back(gambling):
    game, past = Game(gambling, 4, seed=3, roll_off=True), []
    while game.to_move is not None:
        past.append(game.copy())
        game.throw()
    assert [game.game_after(throw) for throw in range(game.throws)] == past
    for roll in reversed(game.rolls):
        assert game.undo() == roll
        assert game == past.pop()
    assert game.undo() is None


def test_filtered_events(gambling):
    game = Game(gambling, 3, seed=5)
    game.play()
    events = game.events
    for seat in range(3):
        assert game.events_of_seat(seat) == [event for event in events if event.seat == seat]
    for throw in range(game.throws + 1):
        assert game.events_of_throw(throw) == [event for event in events if event.throw == throw]
    for query in game.events_of_seat, game.events_of_throw, game.game_after:
        for number in -1, 10_000:
            with pytest.raises(PlayError):
                query(number)
