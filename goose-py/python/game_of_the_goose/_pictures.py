"""Drawings that show themselves in a notebook."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from ._parts import Value


@dataclass(frozen=True)
class Replay(Value):
    """What Game.replay() returns. A notebook shows it, and save() makes a page of it.

    html  the page, which needs no kernel, no other file and no network
    """

    html: str = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page to a file, such as "game.html"."""
        Path(path).write_text(self.html, encoding="utf-8", newline="")

    def _repr_html_(self) -> str:
        return self.html


class Picture(str):
    """What to_svg() and heat_map() return: the text of an SVG document, which a notebook shows."""

    __slots__ = ()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture to a file, such as "board.svg"."""
        Path(path).write_text(self, encoding="utf-8", newline="")

    def _repr_svg_(self) -> str:
        return str(self)
