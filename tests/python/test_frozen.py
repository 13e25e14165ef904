"""What users have stored or written must keep working. Add to tests/frozen, but never edit it."""

import json
import pickle
import pickletools
import runpy
from pathlib import Path

import game_of_the_goose as goose
import pytest

FROZEN = Path(__file__).parents[1] / "frozen"


def cases(name):
    return json.loads((FROZEN / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", cases("dice.json"))
def test_the_dice_of_a_seed(case):
    dice = goose.Dice(case["count"], case["faces"])
    rules = goose.Rules(finish=255, dice=dice, overshoot="win", max_players=8)
    game = goose.Game(rules, 8, seed=int(case["seed"]))
    game.play(len(case["rolls"]))
    assert list(map(list, game.rolls)) == case["rolls"]


def in_python_terms(event):
    """A frozen event, whose fields have Rust's names, as the filled fields of to_dict()."""
    names = {"from": "from_square", "to": "to_square"}
    fields = {names.get(key, key): value for key, value in event.items() if value is not None}
    if "roll" in fields:
        fields |= {"roll": tuple(event["roll"]), "total": sum(event["roll"])}
    return fields


@pytest.mark.parametrize("case", cases("playthroughs.json"), ids=lambda case: case["edition"])
def test_a_playthrough(case):
    game = goose.Game(
        goose.Rules(base=case["edition"], stakes={} if case["stakes"] else None),
        case["players"],
        seed=case["seed"],
        roll_off=case["roll_off"],
        pool=case["carried_pool"],
    )
    game.play()
    assert [
        {key: value for key, value in event.to_dict().items() if value is not None}
        for event in game.events
    ] == [
        in_python_terms(event) | {"throw": throw}
        for throw, events in enumerate([case["setup_events"], *case["throws"]])
        for event in events
    ]
    for key in "status", "winner", "positions", "balances", "pool", "turns":
        assert getattr(game, key) == case[key]


@pytest.mark.parametrize("written", sorted(FROZEN.glob("rules/*.written.toml")))
def test_a_rule_file_keeps_its_meaning(written):
    typed = written.with_name(written.name.replace(".written", ""))
    assert goose.Rules.load(typed) == goose.Rules.load(written)


@pytest.mark.parametrize("path", sorted(FROZEN.glob("saves/*.json")))
def test_a_save_loads(path):
    text = path.read_text(encoding="utf-8")
    assert list(map(list, goose.Game.from_json(text).rolls)) == json.loads(text)["throws"]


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
        "pictures": [goose.Picture("<svg/>"), goose.Replay("<p>鵝</p>")],
    }


@pytest.mark.parametrize("name", pickled_values())
def test_a_pickle_loads(name):
    assert (
        pickle.loads((FROZEN / "pickles" / f"{name}.pickle").read_bytes())
        == (pickled_values()[name])
    )


def pickled_results():
    """The last digits of a solution, and the sample of a seed, may differ from the pickle's."""
    rules = goose.Rules(base="classic", name="Ganzen 鵝", stakes={"ante": 2})
    exact = goose.solve(rules, tolerance=1e-4)
    sample = goose.simulate(rules, games=100, seed=7, landings=True, drama=True)
    odds = goose.Game(rules, ["Ada", "Bo"], positions=[60, 3]).odds()
    return goose.Comparison({"exact": exact, "sample": sample}), odds, sample.drama


def test_the_pickle_of_results_loads():
    table, odds, drama = pickle.loads((FROZEN / "pickles/results.pickle").read_bytes())
    fresh_table, fresh_odds, _ = pickled_results()
    for old, new in (table["exact"], fresh_table["exact"]), (odds, fresh_odds):
        for key, value in new.to_dict().items():
            is_exact = key in ("rules", "names", "converged")
            if key == "throws_distribution":
                assert old.throws_distribution[:50] == pytest.approx(value[:50])
            else:
                assert old.to_dict()[key] == (value if is_exact else pytest.approx(value, abs=0.01))
    sample = table["sample"]
    assert (sample.rules, sample.games, sample.seed) == (table["exact"].rules, 100, 7)
    assert (sample.win, sample.draw, sample.mean_throws) == ([0.38, 0.33], 0.29, 29.91)
    for figure in "lead_changes", "leaders", "last_lead":
        assert getattr(sample.drama, figure) == getattr(drama, figure)
    assert drama.leaders_interval[0] < drama.leaders < drama.leaders_interval[1]


def test_pickles_name_only_what_is_public():
    opcodes = pickletools.genops(pickle.dumps([pickled_values(), pickled_results()], protocol=3))
    named = {argument for opcode, argument, _ in opcodes if opcode.name == "GLOBAL"}
    assert named - {f"game_of_the_goose {name}" for name in goose.__all__} == {"builtins getattr"}


def test_no_name_is_public_by_accident():
    assert [name for name in dir(goose) if not name.startswith("_")] == goose.__all__


def test_the_client_runs(capsys):
    runpy.run_path(str(FROZEN / "client.py"), run_name="__main__")
    assert capsys.readouterr().out == "ok\n"
