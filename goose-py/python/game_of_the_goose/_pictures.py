"""Drawings that show themselves in a notebook."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from ._parts import Value

# Any other suffix, such as that of a temporary file, is the caller's own affair.
OTHER_FORMATS = frozenset(
    {".avif", ".bmp", ".gif", ".heic", ".ico", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
    | {".ai", ".dxf", ".emf", ".eps", ".pdf", ".pgf", ".ps", ".svgz", ".wmf"}
    | {".apng", ".avi", ".mkv", ".mov", ".mp4", ".webm"}
    | {".csv", ".doc", ".docx", ".ipynb", ".json", ".odt", ".pptx", ".tex", ".toml", ".xlsx"}
    | {".bz2", ".gz", ".xz", ".zip"}
)


@dataclass(frozen=True)
class Replay(Value):
    """What Game.replay() returns. A notebook shows it, and save() makes a page of it.

    html  the page, which needs no kernel, no other file and no network
    """

    html: str = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page to a file, such as "game.html".

        A suffix that names another format, such as ".mp4", raises ValueError.
        """
        write(self.html, Path(path), ".html", refused=OTHER_FORMATS | {".svg"})

    def _repr_html_(self) -> str:
        return self.html


class Picture(str):
    """What to_svg() and heat_map() return: the text of an SVG document, which a notebook shows."""

    __slots__ = ()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture to a file, such as "board.svg".

        A suffix that names another format, such as ".png", raises ValueError.
        """
        # A browser shows SVG text as a page too, so ".html" is not refused.
        write(self, Path(path), ".svg", refused=OTHER_FORMATS)

    def _repr_svg_(self) -> str:
        return str(self)


def write(text: str, path: Path, suffix: str, refused: frozenset[str]) -> None:
    if path.suffix.lower() in refused:
        raise ValueError(
            f"save() writes {suffix[1:].upper()}, not {path.suffix[1:].upper()}:"
            f" name the file {path.with_suffix(suffix).name!r}"
        )
    path.write_text(text, encoding="utf-8", newline="")
