"""Designs a board, and previews every roll to see where the first throw can lead."""

from collections import Counter

import game_of_the_goose as goose

RULES = goose.Rules(
    name="Haunted garden",
    finish=30,
    geese=range(7, 30, 7),
    squares=[
        {"at": 4, "kind": "ladder", "to": 13},
        {"at": 10, "label": "Zombie pit", "hold": True, "skip": 2},
        {"at": 26, "kind": "death", "to": 0},
    ],
)


def main() -> None:
    print(RULES.to_toml())

    game = goose.Game(RULES)
    ways: Counter[int] = Counter()
    for roll, weight in RULES.dice.rolls():
        landings = [event.to_square for event in game.preview(roll) if event.to_square is not None]
        ways[landings[-1]] += weight

    for square, weight in sorted(ways.items()):
        chance = weight / RULES.dice.total_weight
        print(f"{square:2} {chance:6.1%} {RULES.square(square).label or ''}".rstrip())


if __name__ == "__main__":
    main()
