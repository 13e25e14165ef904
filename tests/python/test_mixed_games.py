"""Seeded games that mix throws, cards and actions at random."""

import json
import pickle
from collections.abc import Callable
from functools import partial
from operator import methodcaller
from pathlib import Path
from random import Random

import pytest
from game_of_the_goose import Event, Game, PlayError, Rules, editions
from rebuilding import present, rebuilt

GALLERY = sorted((Path(__file__).parents[2] / "examples" / "boards").glob("*.toml"))
BOARDS = {name: Rules.edition(name) for name in editions()}
BOARDS |= {path.stem: Rules.load(path) for path in GALLERY}

Input = Callable[[Game], list[Event]]


def any_input(game: Game, random: Random) -> Input:
    """Often one that is impossible."""
    seat = random.randrange(game.players)
    effects = {
        "to": random.randint(0, game.rules.finish + 1),
        "by": random.randint(-9, 30),
        "lands": True,
        "skip": random.randint(1, 3),
        "hold": True,
        "free": True,
        "fee": random.randint(-5, 5),
    }
    action = dict(random.sample(list(effects.items()), random.randint(1, 2)))
    weights: dict[Input, int] = {
        methodcaller("throw" if game.deck is None else "pick"): 30,
        methodcaller("pick", random.randrange(3)): 2,
        partial(Game.act, seat=seat, **action): 20,
        Game.pass_turn: 3,
        methodcaller("leave", seat): 1,
    }
    return random.choices(list(weights), list(weights.values()))[0]


def over_the_wire(data: object) -> object:
    return json.loads(json.dumps(data))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("board", BOARDS)
def test_a_mixed_game(board, seed):
    random = Random(f"{board} {seed}")
    rules = BOARDS[board].replace(stakes={"ante": 3})
    game = Game(rules, random.randint(2, 4), seed=seed, roll_off=seed % 2 == 1, play_on=seed > 1)
    past = []
    while game.to_move is not None and len(past) < 60:
        play, before = any_input(game, random), game.copy()
        try:
            events = play(game)
        except PlayError:
            assert game == before
            continue
        past.append(before)
        assert sum(game.balances) + game.pool == 0
        assert rebuilt(game) == present(game)
        assert sorted(each.seat for each in game.standings) == list(range(game.players))

        joined = Game.from_snapshot(over_the_wire(before.snapshot()), seed=seed)
        loaded = Game.from_json(before.to_json())
        assert play(joined) == play(loaded) == events
        assert joined.snapshot() == game.snapshot() and loaded == game
        assert Game.from_json(joined.to_json()) == joined
        for sent, event in zip(pickle.loads(pickle.dumps(events)), events, strict=True):
            received = Event.from_message(over_the_wire(sent.to_message()), joined)
            assert (received, str(received)) == (event, str(event))

    assert Game.from_snapshot(game.snapshot()).standings == game.standings
    assert game.copy().play() != "playing"
    while past:
        assert game.undo() and game == past.pop()
    assert game.undo() is None
