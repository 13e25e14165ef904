"""The plain values that rules and games hand out."""

from dataclasses import asdict, dataclass, fields
from typing import Any


@dataclass(frozen=True)
class Value:
    """Pickles as a call of its class, so a new field must come last, with a default."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, field.name) for field in fields(self))


@dataclass(frozen=True)
class Part(Value):
    """A part of a rule set, which Rules() and Rules.replace() take back."""

    def _table(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class SquareInfo(Part):
    """What the rules say about one square.

    at          its number
    goose       whether it is one of the geese, which repeat the throw
    kind        how it is pictured and named: "goose", "bridge", "inn", "well",
                "maze", "prison", "death", "dice", "ladder", "snake" or "other"
    label       the designer's own name for it
    to          where a piece that lands here is placed
    skip        how many turns the player misses; with hold, at most
    hold        whether the piece is held until it is relieved
    again       whether the player throws again
    fee         what it costs instead of Stakes.fee
    is_special  whether it has to, skip, hold, again or fee

    As an entry of `squares` it stands for the whole square, and inherits nothing.
    If `geese` is given too, that list alone says where the geese are.
    """

    at: int
    goose: bool
    kind: str
    label: str | None
    to: int | None
    skip: int
    hold: bool
    again: bool
    fee: int | None
    is_special: bool

    def _table(self) -> dict[str, Any]:
        table = asdict(self) | {"clear": not self.goose, "label": self.label or ""}
        del table["goose"], table["is_special"]
        # Only an effect can have the kind "goose" of its own. Otherwise it follows from the geese.
        has_effect = self.skip or self.hold or self.again or (self.to, self.fee) != (None, None)
        if self.kind == "goose" and not has_effect:
            table["kind"] = "other"
        return table


@dataclass(frozen=True)
class Opening(Part):
    """A roll that leads straight from the start to a square.

    dice  the faces, highest first; they may fall in any order
    to    where they lead
    """

    dice: tuple[int, ...]
    to: int


@dataclass(frozen=True)
class Stakes(Part):
    """What a game played for tokens costs. The winner takes all that was paid.

    ante       paid by every player before the first throw
    fee        paid on a special square that has no fee of its own
    displaced  paid by the player whose piece a swap sends away
    mover      paid by the player whose move causes a swap
    """

    ante: int
    fee: int
    displaced: int
    mover: int


@dataclass(frozen=True)
class Wait(Value):
    """What a piece waits for.

    is_free  whether it waits for nothing
    is_held  whether another piece can relieve it
    turns    after how many more missed turns it is free; None if it is free now,
             or held without limit
    """

    is_free: bool
    is_held: bool
    turns: int | None
