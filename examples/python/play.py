"""Plays and narrates a whole game."""

import argparse

import game_of_the_goose as goose


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=["Ada", "Bo", "Cy"], help="their names")
    parser.add_argument("--rules", default="classic", help="an edition, or a .toml rule file")
    parser.add_argument("--seed", type=int, help="for the same game again")
    parser.add_argument("--teach", action="store_true", help="spell out sums in another radix")
    options = parser.parse_args()

    read = goose.Rules.load if options.rules.lower().endswith(".toml") else goose.Rules.edition
    try:
        game = goose.Game(read(options.rules), options.players, seed=options.seed, roll_off=True)
    except (goose.RulesError, goose.PlayError, OSError) as error:
        parser.error(str(error))

    if game.play() == "playing":
        parser.exit(1, f"The game has not ended after {game.throws} throws.\n")
    print(game.narrate(teach=options.teach))
    print(f"That took {game.throws} throws; --seed {game.seed} plays it again.")


if __name__ == "__main__":
    main()
