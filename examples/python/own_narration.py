"""Tells a game in French from its events, with a save and a resume halfway."""

import game_of_the_goose as goose


def in_french(event: goose.Event, name: str) -> str | None:
    match event:
        case goose.Event("rolled", total=total):
            return f"{name} fait {total}."
        case goose.Event("moved", cause="goose", to_square=square):
            return f"  Une oie ! {name} continue jusqu'à la case {square}."
        case goose.Event("moved", to_square=square):
            return f"  {name} va à la case {square}."
        case goose.Event("must_wait" | "held"):
            return f"  {name} doit attendre."
        case goose.Event("won"):
            return f"{name} gagne !"
        case goose.Event("draw"):
            return "Partie nulle."
    return None


def main() -> None:
    game = goose.Game(goose.Rules.french(), ["Aimé", "Zoé"], seed=7)
    game.play(max_throws=10)
    game = goose.Game.from_json(game.to_json())
    game.play()

    for event in game.events:
        if sentence := in_french(event, game.names[event.seat]):
            print(sentence)


if __name__ == "__main__":
    main()
