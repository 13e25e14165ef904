"""Huge input and long games, each in a process of its own with little memory."""

import subprocess
import sys
import textwrap

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS")


def run_capped(code):
    prelude = (
        "import copy, pickle, resource\n"
        "from game_of_the_goose import *\n"
        "resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))\n"
    )
    command = [sys.executable, "-c", prelude + textwrap.dedent(code)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, timeout=300)
    assert done.returncode == 0, done.stderr[-1000:]


@pytest.mark.parametrize(
    "call",
    [
        "Game(players=[long] * 1000)",
        "Game.from_json('[' * 10**7)",
        "Game.from_json(long * 10)",
        "Game.from_snapshot({'rules': long, 'pieces': []})",
        "Game.from_snapshot({'rules': 'kata', 'pieces': [{long: 1}] * 1000})",
        "Game.from_snapshot({'rules': 'kata', 'pieces': iter(dict, None)})",
        "Event.from_message({'kind': long, 'seat': 0}, Game())",
        "Rules(finish=63, geese=[long] * 1000)",
        "Rules(finish=63, geese=[long[:10**5]] * 10**5)",
        "Rules(finish=63, squares=[{long: 1}] * 1000)",
        "Rules(finish=63, geese=[[[1] * 1000] * 1000] * 1000)",
        "Rules(finish=63, name=long)",
        "Rules(finish=63, rolls=[{'on': 6, 'again': True}] * 10**6)",
        "Rules(finish=63, squares=[{'at': 3, 'needs': [6] * 10**7}])",
        "Rules(finish=63, decks={'a': [{}] * 10**7})",
        "Rules(finish=63, decks={str(n): [{}] for n in range(10**5)})",
        "Rules(finish=63, decks={long: [{'label': long}] * 1000})",
        "Rules.from_toml('finish = 63\\n' + '[[decks.a]]\\n' * 170_000)",
        "Language('en', {'miss': long})",
        "Language('en', {long: ''})",
        "Language.from_toml(long)",
        "Language.from_toml('miss = ' + '[' * 200_000)",
        "Rules.kata().to_svg(title=long)",
        "Rules.kata().to_svg(pictures=dict.fromkeys(range(1, 60), long.encode()))",
        "markov_chain(Rules.classic(), players=6)",
        "Rules.edition(long)",
        "Rules.from_toml('geese = ' + '[' * 10**6)",
        "Rules.from_toml(long)",
        "Rules.kata().parse_square(long)",
        "Rules.kata().to_svg(colors={str(n): long for n in range(1000)})",
        "Simulation.from_json('[' * 10**7)",
    ],
)
def test_huge_input_is_refused_briefly(call):
    run_capped(f"""
        long = "x" * 10**7
        try:
            {call}
        except ValueError as error:
            assert len(str(error)) < 1000, len(str(error))
        else:
            raise AssertionError("accepted")
    """)


def test_a_million_throws(endless):
    run_capped(f"""
        game = Game(Rules.from_dict({endless.to_dict()}), seed=1)
        game.play(10**6)
        assert Game.from_json(game.to_json()) == pickle.loads(pickle.dumps(game)) == game
        early = [game.game_after(throw) for throw in range(200)]
        assert game.events[-1] == game.events_of_throw(10**6)[-1]
        undone = copy.deepcopy(game)
        while undone.throws > 199:
            undone.undo()
        assert undone == early[199] and game.throws == 10**6
    """)


def test_a_history_too_long_for_memory(endless):
    run_capped(f"""
        game = Game(Rules.from_dict({endless.to_dict()}), seed=1)
        game.play(12 * 10**6)
        assert len(game.rolls) == game.throws
        for whole_history in game.narrate, lambda: game.events:
            try:
                whole_history()
            except MemoryError:
                continue
            raise AssertionError("it fitted")
    """)
