"""A game as a page that plays it back."""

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
