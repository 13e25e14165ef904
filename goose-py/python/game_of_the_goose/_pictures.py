"""Drawings that show themselves in a notebook."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from ._parts import Value
from ._typeset import convert

# The keys are squares and "center". A Mapping's key type must match exactly, so it is left open.
Pictures: TypeAlias = Mapping[Any, bytes | str | os.PathLike[str]]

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
        write(self.html, Path(path), [".html"], refused=OTHER_FORMATS | {".svg"})

    def _repr_html_(self) -> str:
        return self.html


class Picture(str):
    """What to_svg() and heat_map() return: the text of an SVG document, which a notebook shows."""

    __slots__ = ()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture to a file, such as "board.svg", "board.pdf" or "board.png".

        PDF and PNG need the `print` extra. A suffix that names another format, such
        as ".jpg", raises ValueError.
        """
        path = Path(path)
        match path.suffix.lower():
            case ".pdf":
                path.write_bytes(convert(self, "pdf"))
            case ".png":
                path.write_bytes(convert(self, "png"))
            case _:
                # A browser shows SVG text as a page too, so ".html" is not refused.
                write(self, path, [".svg", ".pdf", ".png"], refused=OTHER_FORMATS)

    def _repr_svg_(self) -> str:
        return str(self)


def write(text: str, path: Path, suffixes: list[str], refused: frozenset[str]) -> None:
    if path.suffix.lower() in refused:
        formats = " or ".join(suffix[1:].upper() for suffix in suffixes)
        raise ValueError(
            f"save() writes {formats}, not {path.suffix[1:].upper()}:"
            f" name the file {path.with_suffix(suffixes[0]).name!r}"
        )
    path.write_text(text, encoding="utf-8", newline="")
