import math
import pickle

import game_of_the_goose as goose
import pytest
from game_of_the_goose import AnalysisError, Comparison, PlayError, Rules, compare, simulate, solve
from matplotlib.figure import Figure

BOARDS = {"small": Rules(finish=12, max_players=6), "classic": Rules.classic()}


def test_it_solves_what_is_quick_and_simulates_the_rest():
    table = compare(BOARDS, players=4, games=1000, seed=3)
    assert table.methods == {"small": "solve", "classic": "simulate"}
    assert table["small"] == solve(BOARDS["small"], 4)
    assert table["classic"] == simulate(BOARDS["classic"], 4, games=1000, seed=3)
    assert "simulate" in repr(table) and "seed 3" in table._repr_html_()
    assert pickle.loads(pickle.dumps(table)) == table


def test_every_edition_but_snakes_is_solved_for_three():
    editions = {name: Rules.edition(name) for name in goose.editions() if name != "snakes"}
    assert set(compare(editions, players=3, max_throws=1).methods.values()) == {"solve"}


def test_the_method_can_be_set():
    sampled = compare(BOARDS, method="simulate", games=10)
    assert set(sampled.methods.values()) == {"simulate"}
    assert sampled["small"].seed == sampled["classic"].seed
    assert compare(BOARDS, memory_limit=0, games=10).methods == sampled.methods
    assert compare(BOARDS, 4, method="solve", max_throws=1).methods["classic"] == "solve"
    with pytest.raises(AnalysisError, match="'classic': .*memory") as refusal:
        compare({"classic": Rules.classic()}, 6, method="solve")
    assert refusal.value.needed


def test_a_frame_has_a_row_for_each_board(gambling):
    two, three = solve(gambling), simulate(Rules.kata(), 3, games=100, seed=1)
    table = Comparison({"two": two, "three": three})
    frame = table.to_frame()
    assert list(frame.index) == ["two", "three"]
    assert list(frame.columns[:6]) == ["method", "players", "win_0", "win_1", "win_2", "draw"]
    assert list(frame.win_1) == [two.win[1], three.win[1]]
    assert frame.tokens_0["two"] == two.tokens[0] and math.isnan(frame.win_2["two"])
    assert table.to_dict()["three"] == {"method": "simulate", **three.to_dict()}


def test_a_comparison_is_made_of_named_results():
    for results in [solve(BOARDS["small"])], BOARDS:
        with pytest.raises(TypeError, match="dict with a Solution"):
            Comparison(results)
    with pytest.raises(AnalysisError, match="at least one"):
        Comparison({})


@pytest.mark.parametrize("names", [[1, 2], [1, "1", None, 0.5], [(1, 6), (2, 6)]])
def test_any_key_is_a_name(names):
    boards = {name: Rules(finish=10 + number) for number, name in enumerate(names)}
    table, shown = compare(boards), list(map(str, names))
    assert list(table) == list(table.to_dict()) == list(table.to_frame().index) == names
    assert table == Comparison({name: solve(rules) for name, rules in boards.items()})
    assert [line.split("  ")[0] for line in repr(table).splitlines()[2:]] == shown
    assert all(f">{name}</th>" in table._repr_html_() for name in shown)
    ticks = table.plot_win(ax=Figure().subplots()).get_xticklabels()
    legend = table.plot_throws(ax=Figure().subplots()).get_legend().get_texts()
    assert [text.get_text() for text in [*ticks, *legend]] == shown * 2


def test_a_board_that_never_ends_is_pointed_out(endless):
    table = compare({"loop": endless, **BOARDS}, max_throws=1000)
    assert "loop: Not converged" in repr(table) and "classic: Not" not in repr(table)


@pytest.mark.parametrize(
    ("boards", "options", "error", "message"),
    [
        ({}, {}, AnalysisError, "at least one"),
        ([Rules.classic()], {}, TypeError, "dict"),
        ({1: "classic"}, {}, TypeError, "1: rules must be"),
        ({"mine": "classic"}, {}, TypeError, "'mine': rules must be"),
        ({"solo": Rules.kata(), **BOARDS}, {"players": 7}, PlayError, "'solo'"),
        (BOARDS, {"method": "guess"}, AnalysisError, "method"),
        (BOARDS, {"games": 0}, AnalysisError, "games"),
        (BOARDS, {"players": 6, "tolerance": math.nan}, AnalysisError, "tolerance"),
    ],
)
def test_refusals(boards, options, error, message):
    with pytest.raises(error, match=message):
        compare(boards, **options)


def test_a_high_limit_on_throws_is_no_error():
    table = goose.compare({"a": goose.Rules.classic()}, 2, max_throws=10**6, games=1000)
    assert table["a"].mean_throws == pytest.approx(29.4, rel=0.1)
