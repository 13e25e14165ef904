"""Simulating from a game, places, rows, and odds that are sampled."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pandas
import pytest
from game_of_the_goose import AnalysisError, Game, Rules, Simulation, sample_games, simulate, solve
from matplotlib.figure import Figure

CLASSIC = Rules.classic()


def test_a_simulation_of_a_game_has_its_odds_and_its_names():
    game = Game(CLASSIC, ["Ada", "Bo"], seed=7)
    game.play(max_throws=9)
    before = game.to_json()
    sample = simulate(game, games=200_000, seed=1)
    assert sample.win == pytest.approx(game.odds().win, abs=0.005)
    assert "Ada wins" in str(sample) and "from a game's state" in str(sample)
    assert game.to_json() == before
    assert pickle.loads(pickle.dumps(sample)) == Simulation.from_json(sample.to_json()) == sample
    with ThreadPoolExecutor(2) as pool:
        assert simulate(game, games=200_000, seed=1, executor=pool) == sample


def test_a_game_has_its_own_players():
    with pytest.raises(TypeError, match="players"):
        simulate(Game(CLASSIC, 3), 4)


def test_a_finished_game_has_its_winner():
    game = Game(CLASSIC, 3, seed=1)
    game.play()
    sample = simulate(game, games=10)
    assert (sample.win[game.winner], sample.mean_throws) == (1, 0)


def test_places():
    sample = simulate(Game(Rules.edition("ladders"), 3, play_on=True), games=1000, seed=1)
    assert [places[0] for places in sample.places] == sample.win
    assert [sum(places) for places in sample.places] == pytest.approx([1, 1, 1])
    assert "Player 3, place 2" in str(sample)
    assert simulate(CLASSIC, games=10).places is None


def test_rows_are_columns_of_numbers(gambling):
    frame = pandas.DataFrame(sample_games(gambling, 2, games=5000, seed=1))
    assert list(frame) == ["winner", "throws", "turns", "balance_0", "balance_1"]
    assert all(kind.kind == "i" for kind in frame.dtypes)
    sample = simulate(gambling, 2, games=5000, seed=1)
    assert (frame.winner == -1).mean() == sample.draw
    assert frame.balance_1.mean() == pytest.approx(sample.tokens[1])
    assert frame.throws.std(ddof=0) == pytest.approx(sample.std_throws)


def test_rows_need_no_numpy(monkeypatch):
    expected = sample_games(CLASSIC, games=100, seed=1)["throws"].tolist()
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert sample_games(CLASSIC, games=100, seed=1)["throws"].tolist() == expected


def test_too_many_rows_are_refused():
    with pytest.raises(AnalysisError, match="memory"):
        sample_games(CLASSIC, games=10**15)


@pytest.mark.parametrize(("players", "is_sampled"), [(2, False), (4, True), (6, True)])
def test_plot_odds_samples_where_solving_is_slow_and_says_so(players, is_sampled):
    game = Game(CLASSIC, players, seed=3)
    game.play(max_throws=5)
    ax = game.plot_odds(ax=Figure().subplots(), games=2000)
    assert ("sampled from 2,000 games" in ax.get_title()) == is_sampled
    assert sum(line.get_ydata()[-1] for line in ax.lines) == pytest.approx(1, abs=1e-3)


def test_the_spread_and_the_turns_of_a_solution():
    exact = solve(CLASSIC, 2)
    lengths = list(enumerate(exact.throws_distribution))
    variance = sum(chance * (throws - exact.mean_throws) ** 2 for throws, chance in lengths)
    assert exact.std_throws == pytest.approx(variance**0.5, abs=1e-4)
    for solution in exact, pickle.loads(pickle.dumps(solve(CLASSIC, 2))):
        turns = sum(turns * chance for turns, chance in enumerate(solution.turns_distribution))
        assert turns == pytest.approx(exact.mean_turns, abs=1e-5)


def test_results_explain_themselves():
    exact = solve(CLASSIC, 2)
    legend = exact.plot_win(ax=Figure().subplots()).get_legend()
    assert [text.get_text() for text in legend.get_texts()] == ["fair share, 38.9%"]
    assert "still going on when the solver stopped" in str(exact)
    assert "The leader is the furthest piece" in str(simulate(CLASSIC, games=10, drama=True))
    assert "landings a game" in exact.heat_map()
    assert "7.50 visits" in exact.heat_map(heat_unit="visits", heat_range=(0, 7.5))
    with pytest.raises(ValueError, match="lower first"):
        exact.heat_map(heat_range=(1, 0))
