"""The results of several boards."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from . import _plots
from ._native import AnalysisError
from ._optional import needing
from ._result import FIGURES, Figure
from ._simulation import Simulation
from ._solution import Solution
from ._table import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame


class Comparison(Mapping[Any, Solution | Simulation]):
    """What compare() returns: a read-only dict of each board's Solution or Simulation.

    It can also be made from results that you have: Comparison({"mine": solution}).
    A name is any key, and is shown as text.
    """

    def __init__(self, results: Mapping[Any, Solution | Simulation], /) -> None:
        if not isinstance(results, Mapping) or not all(
            isinstance(result, Solution | Simulation) for result in results.values()
        ):
            raise TypeError("results must be a dict with a Solution or a Simulation for each name")
        self._results = dict(results)
        if not self:
            raise AnalysisError("results must have at least one result")

    def __getitem__(self, name: Hashable) -> Solution | Simulation:
        return self._results[name]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    @property
    def methods(self) -> dict[Any, str]:
        """By name, how the board was analysed: "solve" or "simulate"."""
        return {
            name: "solve" if isinstance(result, Solution) else "simulate"
            for name, result in self.items()
        }

    def to_dict(self) -> dict[Any, dict[str, Any]]:
        """By name, the result's own to_dict() and its "method"."""
        return {name: {"method": way} | self[name].to_dict() for name, way in self.methods.items()}

    def to_frame(self) -> DataFrame:
        """A pandas DataFrame with a row for each board.

        Its columns are method, players and the figures; win_0 is seat 0's chance.
        """
        with needing("pandas", "to_frame()"):
            import pandas
        frame = pandas.DataFrame(index=pandas.Index(list(self), name="board", tupleize_cols=False))
        frame["method"] = list(self.methods.values())
        frame["players"] = [result.players for result in self.values()]
        for (figure, seat), column in self._columns().items():
            values = [column[name].value if name in column else float("nan") for name in self]
            frame[figure if seat is None else f"{figure}_{seat}"] = values
        return frame

    def plot_win(self, *, ax: Axes | None = None) -> Axes:
        """Plots each board's chances by seat, on `ax` or a new figure. Returns the Axes."""
        boards = [(str(name), result._outcomes()) for name, result in self.items()]
        return _plots.win_by_board(ax, self._title(), boards)

    def plot_throws(self, *, ax: Axes | None = None) -> Axes:
        """Plots how long each board's games take, on `ax` or a new figure. Returns the Axes."""
        boards = [(str(name), result._lengths()) for name, result in self.items()]
        return _plots.throws_by_board(ax, self._title(), boards)

    def __repr__(self) -> str:
        return self._table().text()

    def _repr_html_(self) -> str:
        return self._table().html()

    def __reduce__(self) -> tuple[Any, ...]:
        return Comparison, (self._results,)

    def _title(self) -> str:
        counts = sorted({result.players for result in self.values()})
        return f"{' or '.join(map(str, counts))} player{'s' * (counts != [1])}"

    def _columns(self) -> dict[tuple[str, int | None], dict[Hashable, Figure]]:
        """By figure and seat, and then by the boards that have it."""
        columns: dict[tuple[str, int | None], dict[Hashable, Figure]] = {}
        for name, result in self.items():
            for figure in result._figures():
                columns.setdefault((figure.name, figure.seat), {})[name] = figure
        order = list(FIGURES)
        return dict(sorted(columns.items(), key=lambda item: order.index(item[0][0])))

    def _table(self) -> Table:
        warnings = [f"{name!s}: {line}" for name in self for line in self[name]._warnings()]
        hidden = ["mean_turns", "std_throws", *([] if warnings else ["undecided", "unfinished"])]
        columns = {key: column for key, column in self._columns().items() if key[0] not in hidden}
        seats = max(self.values(), key=lambda result: result.players)._names()
        labels = [FIGURES[figure][0].format(seats[seat or 0]) for figure, seat in columns]
        rows = [["", *labels, "Method"]] + [
            [str(name), *(cell(column.get(name)) for column in columns.values()), method]
            for name, method in self.methods.items()
        ]
        notes = {
            f"{result._note()} ± spans the 95% interval.": None
            for result in self.values()
            if isinstance(result, Simulation)
        }
        return Table(self._title(), rows, warnings, list(notes))


def cell(figure: Figure | None) -> str:
    if figure is None:
        return ""
    if figure.interval is None:
        return figure.format(figure.value)
    reach = max(abs(end - figure.value) for end in figure.interval)
    return f"{figure.format(figure.value)} ±{figure.format(reach).lstrip('+<')}"
