"""What all results share: tables, conversions and plots."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from dataclasses import asdict, fields, is_dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

from . import _plots
from ._native import Game, Language, Rules
from ._optional import needing
from ._pictures import Picture
from ._table import Table, percent

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

# Each figure's label and format.
FIGURES = {
    "win": ("{} wins", percent),
    "draw": ("Draw", percent),
    "undecided": (
        "Undecided",
        lambda share: f"{share:.1e}" if 0 < share < 1e-4 else percent(share),
    ),
    "unfinished": ("Unfinished", percent),
    "mean_throws": ("Mean throws", "{:,.2f}".format),
    "std_throws": ("Standard deviation of throws", "{:,.2f}".format),
    "mean_turns": ("Mean turns", "{:,.2f}".format),
    "tokens": ("{}, mean tokens", "{:+,.3f}".format),
    "lead_changes": ("Lead changes", "{:,.2f}".format),
    "leaders": ("Leaders", "{:,.2f}".format),
    "last_lead": ("Rounds of the last lead", "{:,.2f}".format),
    **{f"place_{place}": (f"{{}}, place {place}", percent) for place in range(2, 9)},
}


class Figure(NamedTuple):
    name: str
    seat: int | None
    value: float
    interval: tuple[float, float] | None

    def format(self, value: float) -> str:
        return FIGURES[self.name][1](value)


def figures_of(source: object) -> list[Figure]:
    """Those of FIGURES that `source` has as attributes, one for each seat where they are lists."""
    figures = []
    for name in FIGURES:
        value, interval = getattr(source, name, None), getattr(source, f"{name}_interval", None)
        if isinstance(value, list):
            for seat, item in enumerate(value):
                figures.append(Figure(name, seat, item, interval[seat] if interval else None))
        elif value is not None:
            figures.append(Figure(name, None, value, interval))
    return figures


def plain(value: object) -> object:
    if isinstance(value, Rules):
        return value.to_dict()
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else copy(value)


class Result:
    """The base of dataclasses that have each seat's chance to win."""

    win: list[float]
    draw: float

    @property
    def players(self) -> int:
        """How many players there are."""
        return len(self.win)

    def to_dict(self) -> dict[str, Any]:
        """Every attribute, as plain values that json.dumps() takes."""
        names = [field.name for field in fields(self)]  # type: ignore[arg-type]
        return {name: plain(getattr(self, name)) for name in ["players", *names]}

    def to_frame(self) -> DataFrame:
        """A pandas DataFrame with a row for each figure.

        Its columns are figure, seat and value, and for a simulation low and high.
        """
        with needing("pandas", "to_frame()"):
            import pandas
        rows = [
            {"figure": name, "seat": seat, "value": value}
            | ({"low": interval[0], "high": interval[1]} if interval else {})
            for name, seat, value, interval in self._figures()
        ]
        return pandas.DataFrame(rows).astype({"seat": "Int64"})

    def plot_win(self, *, ax: Axes | None = None) -> Axes:
        """Plots the chances by seat and the fair share, on `ax` or a new figure. Returns the Axes."""
        return _plots.win(ax, self._title(), self._outcomes())

    def __str__(self) -> str:
        return self._table().text()

    def _repr_html_(self) -> str:
        return self._table().html()

    def _title(self) -> str:
        raise NotImplementedError

    def _names(self) -> list[str]:
        raise NotImplementedError

    def _warnings(self) -> list[str]:
        raise NotImplementedError

    def _note(self) -> str:
        raise NotImplementedError

    def _explanations(self) -> list[str]:
        return []

    def _figures(self) -> list[Figure]:
        return figures_of(self)

    def _outcomes(self) -> list[_plots.Outcome]:
        """The wins and the draw, and what is left if that calls for a warning."""
        names = self._names()
        shown = ["win", "draw", *(["undecided", "unfinished"] if self._warnings() else [])]
        return [
            _plots.Outcome(FIGURES[name][0] if seat is None else names[seat], seat, value, interval)
            for name, seat, value, interval in self._figures()
            if name in shown
        ]

    def _table(self) -> Table:
        names, figures = self._names(), self._figures()
        rows = [["", "Value", *(["95% interval"] if figures[0].interval else [])]]
        for figure in figures:
            label = FIGURES[figure.name][0].format(names[figure.seat or 0])
            interval = " to ".join(map(figure.format, figure.interval or ()))
            rows.append([label, figure.format(figure.value), interval][: len(rows[0])])
        return Table(self._title(), rows, self._warnings(), [self._note(), *self._explanations()])

    def _chances(self) -> str:
        return f"win=[{', '.join(f'{chance:.4f}' for chance in self.win)}] draw={self.draw:.4f}"


class BoardResult(Result):
    """A result about whole games on a board."""

    rules: Rules
    mean_throws: float
    landings: list[float] | None

    def plot_throws(self, *, ax: Axes | None = None) -> Axes:
        """Plots how long games take with matplotlib, on `ax` or a new figure. Returns the Axes."""
        return _plots.throws(ax, self._title(), self._lengths(), self.mean_throws)

    def heat_map(
        self,
        *,
        size: SupportsIndex | None = None,
        colors: Mapping[str, str] | None = None,
        legend: bool = True,
        teach: bool = False,
        heat_unit: str | None = None,
        heat_range: tuple[float, float] | None = None,
        language: str | Language | None = None,
        layout: str | None = None,
        title: str | None = None,
    ) -> Picture:
        """A Picture of the board, shaded by the landings.

        The options are those of to_svg(). Without a `heat_unit`, it is "landings a game".
        """
        if self.landings is None:
            raise ValueError("a heat map needs the landings: simulate with landings=True")
        return self.rules.to_svg(
            size=size,
            colors=colors,
            legend=legend,
            teach=teach,
            heat=self.landings,
            heat_unit=Language(language).phrases["landings"] if heat_unit is None else heat_unit,
            heat_range=heat_range,
            language=language,
            layout=layout,
            title=title,
        )

    def _lengths(self) -> list[float]:
        """By number of throws, the share of the games that have as many."""
        raise NotImplementedError

    def _title(self) -> str:
        return f"{self.rules.name}, {self.players} player{'s' * (self.players != 1)}"

    def _names(self) -> list[str]:
        return Game(self.rules, self.players).names
