import copy
import pickle

import pytest
from game_of_the_goose import AnalysisError, PlayError, Rules, Simulation, simulate, solve

CLASSIC = Rules.classic()


def test_it_agrees_with_solve(gambling):
    exact = solve(gambling)
    sample = simulate(gambling, games=200_000, seed=1, landings=True)
    assert (sample.rules, sample.players, sample.games, sample.seed) == (gambling, 2, 200_000, 1)
    figures = [
        *zip(exact.win, sample.win, sample.win_interval, strict=True),
        *zip(exact.tokens, sample.tokens, sample.tokens_interval, strict=True),
        (exact.draw, sample.draw, sample.draw_interval),
        (exact.mean_throws, sample.mean_throws, sample.mean_throws_interval),
        (exact.mean_turns, sample.mean_turns, sample.mean_turns_interval),
    ]
    for truth, value, (low, high) in figures:
        assert type(value) is float and low < value < high
        assert abs(value - truth) < high - low < 0.05 * abs(truth)
    assert sample.landings == pytest.approx(exact.landings, abs=0.02)
    assert sum(sample.throws_histogram) == sample.games
    median = sample.throws_quantile(0.5)
    assert sum(exact.throws_distribution[: median + 1]) == pytest.approx(0.5, abs=0.04)


def test_seeds():
    first, second = simulate(CLASSIC, games=1000), simulate(CLASSIC, games=1000)
    assert first.seed != second.seed and first != second
    assert str(first.seed) in repr(first) and str(first.seed) in first._repr_html_()
    assert simulate(CLASSIC, games=1000, seed=first.seed, threads=1) == first
    assert simulate(CLASSIC, games=1, seed=0).seed == 0
    assert (first.merge(second).seed, first.merge(second).games) == (None, 2000)


def test_what_is_counted_on_request():
    plain = simulate(CLASSIC, 4, games=1000, seed=1)
    assert plain.landings is plain.drama is plain.tokens is plain.tokens_interval is None
    with pytest.raises(ValueError, match="landings=True"):
        plain.heat_map()
    drama = simulate(CLASSIC, 4, games=1000, seed=1, drama=True).drama
    assert 1 < drama.leaders_interval[0] < drama.leaders < 4
    assert drama.leaders - 1 < drama.lead_changes and drama.last_lead > 1


def test_unfinished_games(endless):
    sample = simulate(endless, games=100, seed=1, max_throws=50, drama=True)
    assert (sample.unfinished, sample.mean_throws, sample.max_throws) == (1, 50, 50)
    assert sample.throws_quantile(0.5) is sample.drama is None
    assert "100% of the games were stopped unfinished" in sample._repr_html_()


def test_storing(gambling):
    sample = simulate(gambling, games=100, seed=2**64 - 1, landings=True, drama=True)
    assert pickle.loads(pickle.dumps(sample)) == copy.deepcopy(sample) == sample
    assert Simulation.from_json("\ufeff" + sample.to_json() + "\r\n") == sample
    for encoding in "utf-8", "utf-8-sig":
        assert Simulation.from_json(sample.to_json().encode(encoding)) == sample
    for text in "", "{}", b"\xff", sample.to_json().replace('"unfinished":0', '"unfinished":1'):
        with pytest.raises(AnalysisError, match="not a saved simulation"):
            Simulation.from_json(text)
    with pytest.raises(AttributeError):
        sample.draw = 0


def test_what_cannot_be_merged():
    sample = simulate(CLASSIC, games=10, seed=1)
    with pytest.raises(AnalysisError, match="same games"):
        sample.merge(sample)
    with pytest.raises(AnalysisError, match="rules differ"):
        sample.merge(simulate(Rules.dutch(), games=10))
    with pytest.raises(TypeError, match="Solution"):
        sample.merge(solve(CLASSIC))


@pytest.mark.parametrize(
    ("option", "values"),
    {
        "games": [0, -1, 2**64, 10**30],
        "seed": [-1, 2**64],
        "first_game": [-1, 2**64 - 1],
        "max_throws": [0, -1, 10**7 + 1, 10**30],
        "threads": [0, -1],
    }.items(),
)
def test_a_bad_option_is_named(option, values):
    for value in values:
        with pytest.raises(AnalysisError, match=option):
            simulate(CLASSIC, **{option: value})
    with pytest.raises(TypeError, match=option):
        simulate(CLASSIC, **{option: 1.5})


def test_other_refusals():
    with pytest.raises(PlayError, match="players"):
        simulate(CLASSIC, players=9)
    with pytest.raises(TypeError, match="landings"):
        simulate(CLASSIC, landings="no")
    for q in -0.1, 50, float("nan"):
        with pytest.raises(AnalysisError, match="from 0 to 1"):
            simulate(CLASSIC, games=1).throws_quantile(q)
