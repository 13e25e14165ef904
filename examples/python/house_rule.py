"""Measures what a house rule changes: the well and the prison let go after three turns."""

import game_of_the_goose as goose


def main() -> None:
    classic = goose.Rules.classic()
    release = classic.replace(squares=[{"at": 31, "skip": 3}, {"at": 52, "skip": 3}])
    for players in 2, 6:
        print(goose.compare({"classic": classic, "release": release}, players, seed=1), end="\n\n")


if __name__ == "__main__":
    main()
