"""Moving a board's special squares until its games last as long as wished."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, SupportsFloat, SupportsIndex

from . import _native
from ._comparison import Comparison
from ._native import Rules
from ._parts import Value
from ._progress import Progress, reporter
from ._result import FIGURES
from ._simulate import seed_or_fresh
from ._simulation import Simulation
from ._table import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Above this share of the games, draws are worth a warning.
FEW_DRAWS = 0.001


def tune(
    rules: Rules,
    players: SupportsIndex | None = None,
    *,
    mean_throws: SupportsFloat,
    pinned: Iterable[SupportsIndex] = (),
    seed: SupportsIndex | None = None,
    progress: Progress = True,
) -> Tuning:
    """Moves a board's special squares and their targets to a wished length, and returns a Tuning.

    players      how many; if None, two
    mean_throws  the wish: the throws in a game by all players together, 1 to 10,000
    pinned       squares to leave as they are, targets included
    seed         0 to 2**64 - 1; if None, a fresh one, which the result shows
    progress     as in simulate()

    It also makes games as even in length, as fair by seat and as free of draws as it
    can. Squares keep their effects, kinds and labels, and a jump its direction.

    >>> tuning = tune(Rules.classic(), players=4, mean_throws=50, seed=1)
    >>> tuning.met, round(tuning.after.mean_throws)
    (True, 50)
    """
    seed = seed_or_fresh(seed)
    with reporter(progress, "tuning") as report:
        tuned, met, changes, *games = _native.tune(
            rules, players, mean_throws, pinned, seed, report
        )
    moved = [dict(zip(("old_at", "at", "old_to", "to"), change, strict=True)) for change in changes]
    before, after = map(Simulation, games)
    return Tuning(tuned, met, float(mean_throws), seed, moved, before, after)


@dataclass(frozen=True, repr=False)
class Tuning(Value):
    """What tune() returns. It shows as a table of before and after.

    rules          the best board that was found
    met            whether its mean length is within 2% of the wish
    wish           the mean_throws that were asked for
    seed           the seed, given or fresh
    changes        for each square that has changed: old_at and at, old_to and to
    before, after  a Simulation of the given board, and one of the new board
    """

    rules: Rules
    met: bool
    wish: float
    seed: int
    changes: list[dict[str, Any]]
    before: Simulation
    after: Simulation

    def plot_throws(self, *, ax: Axes | None = None) -> Axes:
        """Plots the lengths before and after, on `ax` or a new figure. Returns the Axes."""
        return Comparison({"before": self.before, "after": self.after}).plot_throws(ax=ax)

    def __repr__(self) -> str:
        lengths = f"mean_throws={self.before.mean_throws:.1f} -> {self.after.mean_throws:.1f}"
        verdict = f"wish={self.wish:g}{'' if self.met else ', NOT MET'}"
        return f"<Tuning {self.rules.name!r} {lengths} {verdict} seed={self.seed}>"

    def __str__(self) -> str:
        return self._table().text()

    def _repr_html_(self) -> str:
        return self._table().html()

    def _table(self) -> Table:
        names, rows = self.after._names(), [["", "Before", "After"]]
        for old, new in zip(self.before._figures(), self.after._figures(), strict=True):
            if new.name != "unfinished" or old.value or new.value:
                label = FIGURES[new.name][0].format(names[new.seat or 0])
                rows.append([label, old.format(old.value), new.format(new.value)])
        rows += map(self._change, self.changes)
        title = f"{self.after._title()}, tuned to {self.wish:g} throws"
        note = f"Seed {self.seed}. Each column is from {self.after.games:,} simulated games."
        return Table(title, rows, self._warnings(), [note])

    def _change(self, change: dict[str, Any]) -> list[str]:
        def place(at: int, to: int | None) -> str:
            return " to ".join(
                self.rules.format_square(each) for each in (at, to) if each is not None
            )

        square = self.rules.square(change["at"])
        name = square.label or ("Square" if square.kind == "other" else square.kind.capitalize())
        return [name, place(change["old_at"], change["old_to"]), place(change["at"], change["to"])]

    def _warnings(self) -> list[str]:
        found, warnings = self.after.mean_throws, self.after._warnings()
        if not self.met:
            remedy = (
                "Add squares or hazards" if found < self.wish else "Take out squares or hazards"
            )
            warnings.append(
                f"The wish was not met: the nearest board found takes {found:,.1f} throws,"
                f" not {self.wish:g}. {remedy}, change the dice, or pin fewer squares."
            )
        if self.after.draw > FEW_DRAWS:
            warnings.append(
                f"{self.after.draw:.1%} of the games still end with every piece held."
                " A skip beside each hold would rule that out."
            )
        return warnings
