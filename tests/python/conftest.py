from pathlib import Path

import game_of_the_goose as goose
import pytest


@pytest.fixture
def root():
    return Path(__file__).parents[2]


@pytest.fixture
def endless():
    """A board that is won only by throwing 2 on a two-sided die 127 times running."""
    return goose.Rules(
        finish=254,
        dice={"count": 1, "faces": 2},
        squares=[{"at": at, "to": 0} for at in range(1, 254, 2)],
    )


@pytest.fixture
def gambling():
    return goose.Rules(base="classic", stakes={"ante": 2})
