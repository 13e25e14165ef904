"""What users have stored or written must keep working. Add to tests/frozen, but never edit it."""

import pickle
import pickletools
import runpy
from pathlib import Path

import game_of_the_goose as goose
import pytest

FROZEN = Path(__file__).parents[1] / "frozen"


def pickled_values():
    """What the files of tests/frozen/pickles hold."""
    rules = goose.Rules(
        base="octal", name="Ganzen 鵝", stakes={"ante": 2}, squares=[{"at": 7, "label": "Zoë's"}]
    )
    game = goose.Game(rules, ["Ada", 'Bo "B"\n'], seed=7, roll_off=True, pool=3)
    game.play(20)
    return {
        "rules": rules,
        "game": game,
        "events": game.events,
        "parts": [rules.dice, rules.stakes, rules.squares, rules.openings, game.waits],
    }


@pytest.mark.parametrize("name", pickled_values())
def test_a_pickle_loads(name):
    assert (
        pickle.loads((FROZEN / "pickles" / f"{name}.pickle").read_bytes())
        == (pickled_values()[name])
    )


def test_pickles_name_only_what_is_public():
    opcodes = pickletools.genops(pickle.dumps(pickled_values(), protocol=3))
    named = {argument for opcode, argument, _ in opcodes if opcode.name == "GLOBAL"}
    assert named - {f"game_of_the_goose {name}" for name in goose.__all__} == {"builtins getattr"}


def test_the_client_runs(capsys):
    runpy.run_path(str(FROZEN / "client.py"), run_name="__main__")
    assert capsys.readouterr().out == "ok\n"
