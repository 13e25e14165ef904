"""SquareInfo.goose, which a rule file has to say in its list of geese."""

from collections.abc import Mapping
from typing import Any

from ._native import Rules
from ._parts import SquareInfo


def with_geese_of_parts(
    rules: Rules, keys: Mapping[str, Any], parts: list[object], base: Rules | None
) -> Rules:
    """`rules`, which were read from `keys` over `base`, with the geese that `parts` ask for."""
    spellings = {key.strip().lower(): key for key in keys}
    if "geese" in spellings:
        return rules
    if "base" in spellings and (edition := keys[spellings["base"]]) is not None:
        base = Rules.edition(edition)
    # An inherited goose is either still there, or has made way for an effect that it was given.
    inherited = base.geese if base else []
    asked = [rules.square(part.at) for part in parts if isinstance(part, SquareInfo) and part.goose]
    added = [square for square in asked if square.at not in inherited]
    if not added:
        return rules
    # A new list of geese resets its squares, so they are described again.
    squares = [*map(rules.square, rules.geese), *added]
    return rules.replace(name=rules.name, geese=[square.at for square in squares], squares=squares)
