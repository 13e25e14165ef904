"""Lengths of games, in few enough groups to plot."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

MAX_BINS = 250


@dataclass(frozen=True)
class Bins:
    """A bin for no throws, and then `number` bins: 1 to `width` throws, and so on."""

    width: int
    number: int

    @classmethod
    def up_to(cls, throws: int) -> Bins:
        round_widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
        width = next(width for width in round_widths if width * MAX_BINS >= throws)
        return cls(width, -(-throws // width))

    @property
    def label(self) -> str:
        return "Share of the games" + (f", per {self.width:,} throws" if self.width > 1 else "")

    @property
    def edges(self) -> list[float]:
        return [-0.5, *(place * self.width + 0.5 for place in range(self.number + 1))]

    @property
    def middles(self) -> list[float]:
        return [0, *(place * self.width + (self.width + 1) / 2 for place in range(self.number))]

    def sums(self, shares: Sequence[float]) -> list[float]:
        """Of shares by number of throws, for each bin up to the last that they reach."""
        firsts = range(1, min(len(shares), self.number * self.width + 1), self.width)
        return [0.0, *(sum(shares[first : first + self.width]) for first in firsts)]
