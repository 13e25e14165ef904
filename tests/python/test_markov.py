"""The Markov chain."""

import pickle
import sys
from fractions import Fraction

import numpy
import pytest
from game_of_the_goose import AnalysisError, Rules, markov_chain, solve

LADDERS = Rules.edition("ladders")


def test_the_matrix_gives_the_remaining_throws_and_the_distribution():
    chain = markov_chain(LADDERS, players=1)
    matrix = chain.matrix.toarray()
    racing = [number for number, state in enumerate(chain.states) if state["to_move"] is not None]
    among = numpy.eye(len(racing)) - matrix[numpy.ix_(racing, racing)]
    remaining = numpy.linalg.solve(among, numpy.ones(len(racing)))
    assert [chain.remaining_throws[state] for state in racing] == pytest.approx(remaining)
    assert chain.after(10) == pytest.approx(numpy.linalg.matrix_power(matrix, 10)[0])
    assert chain.after(0)[0] == 1 and max(chain.after(10**7)) == pytest.approx(1)


def test_the_weights_are_exact(quiz):
    chain = markov_chain(quiz, players=1)
    assert all(sum(row.values()) == chain.denominator for row in chain.weights)
    first = {to: Fraction(weight, chain.denominator) for to, weight in chain.weights[0].items()}
    assert [float(first.get(to, 0)) for to in range(len(chain))] == pytest.approx(chain.after(1))


def test_two_players_have_the_solvers_chances():
    chain, exact = markov_chain(Rules.classic(), players=2), solve(Rules.classic(), 2)
    assert [*chain.win[0], chain.draw[0]] == pytest.approx([*exact.win, exact.draw])
    frame = chain.to_frame()
    assert len(frame) == len(chain) and frame.win_1[0] == chain.win[0][1]
    assert set(frame[frame.square_0 == 19].skip_0) >= {0, 1}
    assert set(frame[frame.hold_0].square_0) == {31, 52}


def test_ever_lands():
    ever = markov_chain(LADDERS).ever_lands
    assert (ever[1], ever[100]) == pytest.approx((1 / 6, 1))


def test_it_shows_and_pickles():
    chain = markov_chain(LADDERS)
    assert "10 of 82 states" in str(chain) and "<table" in chain._repr_html_()
    assert pickle.loads(pickle.dumps(chain)).weights == chain.weights


def test_refusals(monkeypatch):
    with pytest.raises(AnalysisError) as refused:
        markov_chain(Rules.classic(), players=6)
    assert refused.value.needed > 4 << 30
    with pytest.raises(AnalysisError, match="throws"):
        markov_chain(LADDERS).after(10**8)
    monkeypatch.setitem(sys.modules, "scipy.sparse", None)
    with pytest.raises(ImportError, match="scipy"):
        _ = markov_chain(LADDERS).matrix
