"""PDF and PNG, through the Typst compiler of the `print` extra."""

import json
import re
from collections.abc import Mapping
from importlib.resources import files
from typing import Literal

from ._optional import needing

# A PNG takes four bytes a pixel while it is drawn.
MAX_PIXELS = 100_000_000
# So that an SVG's pixel is a PNG's.
PIXELS_AN_INCH = 96


def typeset(template: str, data: Mapping[str, object], format: Literal["pdf", "png"]) -> bytes:
    """Fills a template of this package. The data reaches it as JSON, and never as Typst code."""
    with needing("typst", "Writing PDF or PNG", extra="print"):
        import typst

    source = files(__package__).joinpath(template).read_bytes()
    inputs = {"data": json.dumps(data)}
    try:
        written = typst.compile(source, format=format, ppi=PIXELS_AN_INCH, sys_inputs=inputs)
    except typst.TypstError as error:
        raise ValueError(f"cannot write {format.upper()}: {error.message}") from error
    assert isinstance(written, bytes), "only a PNG of several pages is a list"
    return written


def convert(svg: str, format: Literal["pdf", "png"]) -> bytes:
    """A picture on a page of its own size."""
    size = re.match(r'<svg [^>]*?width="(\d+)" height="(\d+)"', svg)
    if size is None:
        raise ValueError("only a picture that to_svg() has drawn can be converted")
    width, height = map(int, size.groups())
    if format == "png" and width * height > MAX_PIXELS:
        raise ValueError(
            f"a PNG has at most {MAX_PIXELS:,} pixels, not {width} by {height}: choose a smaller size"
        )
    return typeset("_picture.typ", {"svg": svg, "width": width, "height": height}, format)
