"""Times Game.apply, with its events, beside one bare apply_action of OpenSpiel's pig.

Run by benches/run.py; it prints nanoseconds as a line of JSON.

Both replay whole games that were recorded beforehand, in the same loop. Making the
games is not timed; freeing the events is. One figure is for a caller who drops them at
once, and another for one who keeps them to the game's end.
"""

import json
import random
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any

import game_of_the_goose as goose
import pyspiel  # type: ignore[import-not-found, unused-ignore]

GAMES = 300
ROUNDS = 101

Round = Callable[[], float]


def goose_round(keep_events: bool) -> Round:
    """A function that replays classic games, and returns nanoseconds a throw."""
    rules = goose.Rules.classic()
    played = [goose.Game(rules, 4, seed=seed) for seed in range(GAMES)]
    for game in played:
        game.play()
    scripts = [game.rolls for game in played]

    def replay() -> float:
        games = [goose.Game(rules, 4, seed=seed) for seed in range(GAMES)]
        began = time.thread_time_ns()
        for game, rolls in zip(games, scripts, strict=True):
            if keep_events:
                [game.apply(first, second) for first, second in rolls]
            else:
                for first, second in rolls:
                    game.apply(first, second)
        spent = time.thread_time_ns() - began
        assert games == played
        return spent / sum(map(len, scripts))

    return replay


def random_actions(state: Any, rng: random.Random) -> Sequence[int]:
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return list(state.history())


def pig_round() -> Round:
    """A function that replays games of pig, and returns nanoseconds an action."""
    pig, rng = pyspiel.load_game("pig"), random.Random(1)
    scripts = [random_actions(pig.new_initial_state(), rng) for _ in range(GAMES // 5)]

    def replay() -> float:
        states = [pig.new_initial_state() for _ in scripts]
        began = time.thread_time_ns()
        for state, actions in zip(states, scripts, strict=True):
            for action in actions:
                state.apply_action(action)
        spent = time.thread_time_ns() - began
        assert all(state.is_terminal() for state in states)
        return spent / sum(map(len, scripts))

    return replay


def main() -> None:
    replays = {
        "pig": pig_round(),
        "dropped": goose_round(keep_events=False),
        "kept": goose_round(keep_events=True),
    }
    rounds = [{name: replay() for name, replay in replays.items()} for _ in range(ROUNDS)]
    medians = {name: statistics.median(times[name] for times in rounds) for name in replays}
    print(json.dumps(medians))


if __name__ == "__main__":
    main()
