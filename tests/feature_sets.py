"""Reads `cargo metadata`, and prints each distinct set of goose-core's features on a line."""

import json
import sys

(core,) = (crate for crate in json.load(sys.stdin)["packages"] if crate["name"] == "goose-core")
implies: dict[str, list[str]] = core["features"]
del implies["default"]


def closure(feature: str) -> frozenset[str]:
    implied = (closure(other) for other in implies[feature] if other in implies)
    return frozenset([feature]).union(*implied)


sets: set[frozenset[str]] = {frozenset()}
for feature in implies:
    sets |= {chosen | closure(feature) for chosen in sets}
print("\n".join(sorted(",".join(sorted(chosen)) for chosen in sets)))
