import json
import math
import pickle
import subprocess
import sys
from pathlib import Path

import game_of_the_goose as goose
import numpy as np
import pytest
from game_of_the_goose import AnalysisError, Game, PlayError, Rules, solve

FIGURES = Path(__file__).parents[1] / "data/conformance/figures.jsonl"


@pytest.mark.parametrize(
    "case",
    [json.loads(line) for line in FIGURES.read_text(encoding="utf-8").splitlines() if "edition" in line],
    ids=lambda case: f"{case['edition']}-{case['players']}",
)
def test_the_known_figures(case):
    solution = solve(Rules.edition(case["edition"]), players=case["players"])
    assert solution.converged and solution.undecided <= 1e-9
    assert solution.win == pytest.approx(case["win"], abs=2e-9)
    assert solution.draw == pytest.approx(case["draw"], abs=2e-9)
    assert solution.mean_throws == pytest.approx(case["mean_throws"], abs=1e-5)
    assert type(solution.win) is list
    assert {type(x) for x in [*solution.win, solution.draw, solution.undecided]} == {float}


def test_the_other_figures(gambling):
    solution = solve(gambling, np.int8(2), tolerance=np.float32(1e-10), threads=np.int64(1))
    assert (solution.rules, solution.players) == (gambling, 2)
    mean = sum(throws * chance for throws, chance in enumerate(solution.throws_distribution))
    assert mean == pytest.approx(solution.mean_throws) and mean < solution.mean_turns
    assert solution.landings[63] == pytest.approx(sum(solution.win))
    assert len(solution.tokens) == 2 and sum(solution.tokens) < 0  # nobody takes a draw's pool
    assert solve(Rules.classic()).tokens is None
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_quantiles():
    """A lone piece wins with a 2 at once, or else with its second throw."""
    coin = Rules(finish=2, dice={"count": 1, "faces": 2}, overshoot="win", min_players=1)
    solution = pickle.loads(pickle.dumps(solve(coin, 1)))
    assert [solution.throws_quantile(q) for q in (0, 0.5, 0.51, 1)] == [1, 1, 2, 2]
    assert solve(coin, 1, max_throws=1).throws_quantile(0.51) is None
    for q in -0.1, 50, math.nan:
        with pytest.raises(AnalysisError, match="q must"):
            solution.throws_quantile(q)


def test_odds_follow_the_game():
    game = Game(players=["Ada", "Bo"], seed=1)
    assert game.odds().win == pytest.approx(solve(game.rules).win, abs=2e-9)

    held = Game(positions=[28, 40])
    held.apply(1, 2)
    assert held.odds().win[0] < Game(positions=[30, 40], first=1).odds().win[0]

    assert game.play() == "won"
    odds = game.odds()
    assert odds.win == [seat == game.winner for seat in range(2)]
    assert (odds.draw, odds.undecided, odds.converged, odds.names) == (0, 0, True, ["Ada", "Bo"])
    assert pickle.loads(pickle.dumps(odds)) == odds


@pytest.mark.parametrize("analyse", [solve, lambda rules, **options: Game(rules).odds(**options)])
def test_stopping_early_is_said_plainly(analyse, endless):
    for result in analyse(Rules.classic(), max_throws=20), analyse(endless, max_throws=50):
        assert not result.converged and result.undecided > 0.5
        for text in repr(result), str(result), result._repr_html_():
            assert "not converged" in text.lower()
    assert "converged" not in str(analyse(Rules.classic())).lower()


def test_too_much_memory_is_refused():
    with pytest.raises(AnalysisError, match="memory.*simulate") as refusal:
        solve(Rules.classic(), players=6)
    assert pickle.loads(pickle.dumps(refusal.value)).needed > 4 << 30
    with pytest.raises(AnalysisError) as refusal:
        solve(Rules.classic(), players=5, memory_limit=0)
    assert refusal.value.needed < 4 << 30  # as the manual says
    with pytest.raises(AnalysisError, match="this machine"):
        solve(Rules(finish=255, max_players=6), players=6, memory_limit=2**64 - 1)
    with pytest.raises(AnalysisError, match="memory_limit"):
        Game().odds(memory_limit=1000)


@pytest.mark.parametrize(
    ("option", "values"),
    {
        "tolerance": [0, -1e-9, 1, math.nan, math.inf, 10**400],
        "max_throws": [0, -1, 10**7 + 1, 10**30],
        "memory_limit": [-1, 10**30],
        "threads": [0, -1, 10**30],
    }.items(),
)
def test_a_bad_option_is_named(option, values):
    for analyse in lambda **options: solve(Rules.classic(), **options), Game().odds:
        for value in values:
            with pytest.raises(AnalysisError, match=option) as refusal:
                analyse(**{option: value})
            assert isinstance(refusal.value, ValueError) and refusal.value.needed is None
        with pytest.raises(TypeError, match=option):
            analyse(**{option: "1"})


@pytest.mark.parametrize("players", [0, 1, 7, -1, 10**30])
def test_a_bad_number_of_players(players):
    with pytest.raises(PlayError, match="players"):
        solve(Rules.classic(), players)


def test_a_wrong_call():
    with pytest.raises(TypeError, match="Rules.edition"):
        solve("classic")
    with pytest.raises(TypeError, match="tolerence"):
        Game().odds(tolerence=0.1)


def test_quantiles_allow_for_rounding():
    def lone(finish, faces):
        dice = {"count": 1, "faces": faces}
        return goose.solve(goose.Rules(finish=finish, min_players=1, dice=dice, overshoot="win"), 1)

    assert (lone(11, 20).throws_quantile(0.5), lone(2, 6).throws_quantile(1)) == (1, 2)


def test_too_few_players_names_the_remedy():
    with pytest.raises(goose.PlayError, match="min_players"):
        goose.solve(goose.Rules.classic(), players=1)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
def test_memory_that_the_system_refuses_is_reported_in_full():
    script = """if True:
        import resource, game_of_the_goose as goose
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
        try:
            goose.solve(goose.Rules.classic(), 5)
        except goose.AnalysisError as error:
            print(round(error.needed / 2**30))
    """
    assert subprocess.check_output([sys.executable, "-c", script], timeout=60) == b"4\n"
