"""The sampled results."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, SupportsFloat

from ._native import Counts, Rules, share
from ._parts import Value
from ._result import BoardResult, Figure, figures_of

DRAMA_IN_WORDS = (
    "The leader is the furthest piece after each round. Lead changes counts how often that became"
    " another player, leaders how many players ever led, and the last lead how long the winner"
    " had led at the end."
)


@dataclass(frozen=True)
class Drama(Value):
    """How the lead changed hands, as means over the games that were won.

    lead_changes  how often the lead passed from one seat to another
    leaders       how many seats ever led
    last_lead     for how many rounds in a row the winner led at the end

    Each has its 95% interval beside it. The leader is taken after each round: it
    is the furthest piece or, in a tie, whoever led before.
    """

    lead_changes: float
    lead_changes_interval: tuple[float, float]
    leaders: float
    leaders_interval: tuple[float, float]
    last_lead: float
    last_lead_interval: tuple[float, float]


@dataclass(frozen=True, init=False, repr=False, eq=False, match_args=False)
class Simulation(BoardResult):
    """What simulate() returns: the figures of many games, new or under way.

    rules, games      what was played
    max_throws        after how many throws a game was left unfinished
    seed              the seed, given or fresh; None once several seeds are merged
    win               the share of the games that each seat won
    draw              the share in which every piece ended up held
    unfinished        the share that was stopped at max_throws
    mean_throws       the throws in a game, by all players together
    mean_turns        the turns in a game, as Game.turns counts them
    tokens            each seat's mean balance at the end, or None without stakes
    throws_histogram  by number of throws, from 0: how many games ended on it
    landings          if asked for, by square: how often in a game a throw lands there
    drama             the Drama, if it was asked for and any game was won
    std_throws        the standard deviation of the throws in a game
    turns_histogram   as throws_histogram, by turns; None if it was stored without one
    places            with play_on, by seat: the share in which it came first, second...

    From win to tokens and for places, each has its 95% confidence interval beside
    it as (low, high): win_interval[seat], draw_interval and so on. Means count an
    unfinished game as far as it was played.
    """

    rules: Rules
    games: int
    max_throws: int
    seed: int | None
    win: list[float]
    win_interval: list[tuple[float, float]]
    draw: float
    draw_interval: tuple[float, float]
    unfinished: float
    unfinished_interval: tuple[float, float]
    mean_throws: float
    mean_throws_interval: tuple[float, float]
    mean_turns: float
    mean_turns_interval: tuple[float, float]
    tokens: list[float] | None
    tokens_interval: list[tuple[float, float]] | None
    throws_histogram: list[int]
    landings: list[float] | None
    drama: Drama | None
    std_throws: float
    turns_histogram: list[int] | None
    places: list[list[float]] | None
    places_interval: list[list[tuple[float, float]]] | None

    if TYPE_CHECKING:  # so that it is no field
        _counts: Counts

    def __init__(self, counts: Counts, /) -> None:
        if not isinstance(counts, Counts):
            raise TypeError("a Simulation comes from simulate() or Simulation.from_json()")
        figures = counts.figures()
        drama = figures["drama"] and Drama(**figures["drama"])
        vars(self).update(figures, drama=drama, _counts=counts)

    def throws_quantile(self, q: SupportsFloat) -> int | None:
        """The fewest throws within which a share q of all games had ended: the median for 0.5.

        It is None if too many games are unfinished to tell.
        """
        return self._counts.throws_quantile(share(q))

    def merge(self, other: Simulation) -> Simulation:
        """Both simulations as one. Parts of one seed merge into what it gives in one piece.

        Raises AnalysisError if they have a game in common, or differ in more than
        their seeds and game numbers.

        >>> first = simulate(Rules.kata(), games=300, seed=1)
        >>> rest = simulate(Rules.kata(), games=700, seed=1, first_game=300)
        >>> first.merge(rest) == simulate(Rules.kata(), games=1000, seed=1)
        True
        """
        if not isinstance(other, Simulation):
            raise TypeError(f"other must be a Simulation, not {type(other).__name__}")
        return Simulation(self._counts.merge(other._counts))

    def to_json(self) -> str:
        """Saves the rules, the seeds and all that was counted as JSON text."""
        return self._counts.to_json()

    @classmethod
    def from_json(cls, text: str | bytes) -> Simulation:
        """Loads a simulation saved from Python or Rust, as a str or UTF-8 bytes.

        Raises AnalysisError if it is not one.
        """
        return cls(Counts.from_json(text))

    def __eq__(self, other: object) -> bool:
        return self._counts == other._counts if isinstance(other, Simulation) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return Simulation.from_json, (self.to_json(),)

    def __repr__(self) -> str:
        return (
            f"<Simulation {self.rules.name!r} games={self.games} seed={self.seed} {self._chances()}"
            f" mean_throws={self.mean_throws:.2f} unfinished={self.unfinished:.2g}>"
        )

    def _figures(self) -> list[Figure]:
        places = [
            Figure(f"place_{place + 1}", seat, seats[place], intervals[place])
            for place in range(1, self.players)
            for seat, (seats, intervals) in enumerate(
                zip(self.places or [], self.places_interval or [], strict=True)
            )
        ]
        return figures_of(self) + figures_of(self.drama) + places

    def _names(self) -> list[str]:
        return self._counts.origin() or super()._names()

    def _title(self) -> str:
        return super()._title() + ("" if self._counts.origin() is None else ", from a game's state")

    def _explanations(self) -> list[str]:
        return [DRAMA_IN_WORDS] if self.drama else []

    def _lengths(self) -> list[float]:
        return [games / self.games for games in self.throws_histogram]

    def _warnings(self) -> list[str]:
        warning = (
            f"{100 * self.unfinished:.3g}% of the games were stopped unfinished"
            f" at max_throws={self.max_throws}."
        )
        return [warning] if self.unfinished else []

    def _note(self) -> str:
        seed = "several seeds" if self.seed is None else f"seed {self.seed}"
        return f"Simulated: {self.games:,} game{'s' * (self.games != 1)} with {seed}."
