"""The exact results."""

from dataclasses import dataclass
from typing import SupportsFloat

from ._native import Rules, quantile
from ._parts import Value
from ._result import BoardResult, Result


class Exact(Result):
    undecided: float
    converged: bool

    def _warnings(self) -> list[str]:
        warning = (
            f"Not converged: {100 * self.undecided:.3g}% of the games were still going on"
            " at max_throws, or never end."
        )
        return [] if self.converged else [warning]

    def _note(self) -> str:
        return "Solved: each chance is too low by at most what is undecided."

    def _bound(self) -> str:
        return f"undecided={self.undecided:.2g}{'' if self.converged else ', NOT CONVERGED'}"


@dataclass(frozen=True, repr=False)
class Odds(Exact, Value):
    """What Game.odds() returns: the chances from one state of a game.

    win        each seat's chance to win
    draw       the chance that every piece ends up held
    undecided  the chance not accounted for, which bounds the error of the others
    converged  whether that is within the tolerance
    names      what each seat is called
    """

    win: list[float]
    draw: float
    undecided: float
    converged: bool
    names: list[str]

    def __repr__(self) -> str:
        return f"<Odds {self._chances()} {self._bound()}>"

    def _title(self) -> str:
        return "The odds"

    def _names(self) -> list[str]:
        return self.names


@dataclass(frozen=True, repr=False)
class Solution(Exact, BoardResult, Value):
    """What solve() returns: the exact figures of a board, when seat 0 throws first.

    rules                the Rules
    win                  each seat's chance to win
    draw                 the chance that every piece ends up held
    undecided            the chance not accounted for, which bounds every chance's error
    converged            whether that is within the tolerance
    mean_throws          the throws in a game, by all players together
    mean_turns           the turns in a game, as Game.turns counts them
    throws_distribution  by number of throws, from 0: the chance of exactly that many
    landings             by square, from 0: how often in a game a throw lands there
    tokens               each seat's mean balance at the end, or None without stakes

    Means count an undecided game as far as it was followed.
    """

    rules: Rules
    win: list[float]
    draw: float
    undecided: float
    converged: bool
    mean_throws: float
    mean_turns: float
    throws_distribution: list[float]
    landings: list[float]
    tokens: list[float] | None

    def throws_quantile(self, q: SupportsFloat) -> int | None:
        """The fewest throws within which a game ends with a chance of q: the median for 0.5.

        It is None if too much is undecided to tell.
        """
        return quantile(self.throws_distribution, q)

    def __repr__(self) -> str:
        figures = f"{self._chances()} mean_throws={self.mean_throws:.2f} {self._bound()}"
        return f"<Solution {self.rules.name!r} {figures}>"

    def _lengths(self) -> list[float]:
        return self.throws_distribution
