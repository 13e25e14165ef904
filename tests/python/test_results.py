"""Tables, conversions and plots."""

import dataclasses
import io
import json
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import pytest
from game_of_the_goose import Comparison, Game, Rules, simulate, solve
from matplotlib import pyplot
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

matplotlib.use("agg")

NAME = '_<script>&"$\\frac{$ {0}'
RULES = Rules(base="classic", name=NAME, stakes={})


@pytest.fixture(scope="module")
def results():
    exact = solve(RULES)
    sample = simulate(RULES, games=1000, seed=1, landings=True, drama=True)
    return {
        "solution": exact,
        "simulation": sample,
        "odds": Game(RULES, [NAME, "Draw"]).odds(),
        "comparison": Comparison({NAME: exact, "sample": sample}),
    }


@pytest.fixture(params=["solution", "simulation", "odds", "comparison"])
def result(request, results):
    return results[request.param]


@pytest.fixture
def ax():
    return Figure().subplots()


def drawn_text(ax):
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        ax.figure.savefig(svg := io.BytesIO(), format="svg")
    return "".join(ElementTree.fromstring(svg.getvalue()).itertext())


def test_names_stay_text(result, ax):
    page = ElementTree.fromstring(result._repr_html_())
    assert NAME in "".join(page.itertext()) and page.find(".//script") is None
    assert len({len(row) for row in page.iter("tr")}) == 1
    assert NAME in str(result)
    assert result.plot_win(ax=ax) is ax and NAME in drawn_text(ax)


def test_control_characters_spoil_no_table_or_plot(ax):
    name = "a\nb\0c\x1bd"
    exact = solve(Rules(finish=9, name=name))
    table = Comparison({name + "\ud800": exact})
    for result in exact, Game(exact.rules, [name, "Bo"]).odds(), table:
        page = ElementTree.fromstring(result._repr_html_())
        for text in str(result), "".join(page.itertext()), drawn_text(result.plot_win(ax=ax)):
            assert "a b c d" in text
        ax.clear()
    assert "a b c d" in drawn_text(table.plot_throws(ax=ax))


def test_a_table_has_the_figures(results):
    rows = [line.split("  ") for line in str(results["solution"]).splitlines()]
    table = {row[0]: row[-1].strip() for row in rows}
    assert (table["Player 2 wins"], table["Draw"]) == ("38.54%", "22.15%")
    assert "win=[0.3932, 0.3854] draw=0.2215 mean_throws=29.08" in repr(results["solution"])


def test_a_dict_is_plain(result):
    assert json.loads(json.dumps(result.to_dict())).keys() == result.to_dict().keys()


def test_dicts_and_frames(results):
    exact, sample = results["solution"], results["simulation"]
    assert Rules.from_dict(exact.to_dict()["rules"]) == RULES
    assert exact.to_dict()["win"] == exact.win and exact.to_dict()["win"] is not exact.win
    assert sample.to_dict()["drama"]["leaders"] == sample.drama.leaders
    assert dataclasses.asdict(sample).keys() == sample.to_dict().keys() - {"players"}
    assert list(exact.to_frame()) == ["figure", "seat", "value"]
    frame = sample.to_frame().set_index("figure")
    assert list(frame.loc["win"].iloc[1]) == [1, sample.win[1], *sample.win_interval[1]]
    assert frame.value["last_lead"] == sample.drama.last_lead


def test_the_bars_are_the_chances_in_the_pieces_colours(ax):
    rules = Rules(base="classic", max_players=8)
    sample = simulate(rules, 8, games=1000, seed=1)
    bars = sample.plot_win(ax=ax).patches
    assert [bar.get_height() for bar in bars] == [*sample.win, sample.draw]
    colors = {f"seat{seat}": to_hex(bars[seat].get_facecolor()) for seat in range(8)}
    assert Game(rules, 8).to_svg(colors=colors) == Game(rules, 8).to_svg()


@pytest.mark.parametrize(("inches", "rotation"), [(4, 30), (7, 0)])
def test_names_slant_where_they_would_collide(inches, rotation):
    ax = simulate(RULES, 5, games=10).plot_win(ax=Figure((inches, 3)).subplots())
    assert {label.get_rotation() for label in ax.get_xticklabels()} == {rotation}


def test_the_length_is_plotted(results, ax):
    exact = results["solution"]
    shown = list(exact.plot_throws(ax=ax).patches[0].get_data().values)
    assert shown == exact.throws_distribution[: len(shown)] and 0.99 < sum(shown) < 0.999
    ax.clear()
    assert len(results["comparison"].plot_throws(ax=ax).lines) == 2 and NAME in drawn_text(ax)


def test_many_lengths_are_plotted_in_bins(results, ax):
    lengths = [0.0, *[1e-6] * 10**6]
    long = dataclasses.replace(results["solution"], throws_distribution=lengths)
    shares, edges, _ = long.plot_throws(ax=ax).patches[0].get_data()
    assert list(shares[1:200]) == pytest.approx([0.005] * 199) and len(shares) <= 201
    assert list(edges[1:3]) == [0.5, 5000.5] and "per 5,000 throws" in ax.get_ylabel()
    ax.clear()
    lines = Comparison({"long": long, "short": results["solution"]}).plot_throws(ax=ax).lines
    assert list(lines[0].get_ydata()) == list(shares) and lines[0].get_xdata()[1] == 2500.5
    assert list(lines[1].get_ydata()) == pytest.approx([0, 1])


def test_games_that_never_end_are_plotted(endless, ax):
    for result in solve(endless, max_throws=9), simulate(endless, games=1, max_throws=9):
        for plottable in result, Comparison({"loop": result}):
            assert "Un" in drawn_text(plottable.plot_win(ax=ax))
            assert "Throws" in drawn_text(plottable.plot_throws(ax=ax))
            ax.clear()


def test_the_odds_over_a_game():
    game = Game(RULES, [NAME, "Draw"], seed=1, roll_off=True)
    game.play(6)
    ax = game.plot_odds()
    assert ax is pyplot.gca() and NAME in drawn_text(ax) and game.throws == 6
    pyplot.close()
    expected = [game.game_after(throw).odds().win[1] for throw in range(7)]
    assert list(ax.lines[1].get_ydata()) == pytest.approx(expected, abs=1e-4)
    assert len(ax.lines) == 3
    with pytest.raises(TypeError, match="Axes"):
        game.plot_odds(ax=ax.figure)


def test_a_heat_map(results, tmp_path):
    for result in results["solution"], results["simulation"]:
        picture = result.heat_map(size=300)
        assert picture._repr_svg_() == RULES.to_svg(
            size=300, heat=result.landings, heat_unit="landings a game"
        )
        picture.save(tmp_path / "heat.svg")
        assert (tmp_path / "heat.svg").read_text(encoding="utf-8") == picture


def test_a_missing_library_is_named(result, monkeypatch):
    for module in "pandas", "matplotlib", "matplotlib.axes":
        monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError, match="pip install pandas"):
        result.to_frame()
    with pytest.raises(ImportError, match="pip install matplotlib"):
        result.plot_win()


def test_no_optional_library_is_imported_unasked():
    code = """if True:
        import sys, game_of_the_goose as goose
        goose.solve(goose.Rules.kata(), progress=False)._repr_html_()
        assert not {"matplotlib", "numpy", "pandas", "tqdm"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code], check=True)
