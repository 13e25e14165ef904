"""The tuner."""

import pickle

import pytest
from game_of_the_goose import AnalysisError, Rules, solve, tune
from matplotlib.figure import Figure

DRAFT = Rules(
    finish=24,
    dice={"count": 1, "faces": 6},
    overshoot="win",
    squares=[{"at": 4, "to": 9}, {"at": 20, "to": 13, "label": "<Fox>"}],
)


def test_a_tuning_shows_before_and_after():
    shares = []
    tuning = tune(DRAFT, 2, mean_throws=14, pinned=[4], seed=1, progress=shares.append)
    assert tuning.met and solve(tuning.rules, 2).mean_throws == pytest.approx(14, rel=0.025)
    assert [change["old_at"] for change in tuning.changes] == [20]
    assert "Before" in str(tuning) and "20 to 13" in str(tuning)
    assert "&lt;Fox&gt;" in tuning._repr_html_()
    assert len(tuning.plot_throws(ax=Figure().subplots()).lines) == 2
    assert shares == sorted(shares)
    assert pickle.loads(pickle.dumps(tuning)) == tuning


def test_it_says_when_the_wish_is_not_met():
    tuning = tune(DRAFT, 2, mean_throws=2, seed=1)
    assert not tuning.met and "NOT MET" in repr(tuning) and "The wish was not met" in str(tuning)


@pytest.mark.parametrize(
    "options",
    [{"mean_throws": 0}, {"mean_throws": float("nan")}, {"mean_throws": 9, "pinned": [25]}],
)
def test_refusals(options):
    with pytest.raises(AnalysisError, match=list(options)[-1]):
        tune(DRAFT, **options)
