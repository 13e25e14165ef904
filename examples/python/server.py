"""A server that owns the game and its dice, and clients that see only JSON, in one process."""

import json

import game_of_the_goose as goose


class Client:
    def __init__(self, seat: int, snapshot: str) -> None:
        self.seat = seat
        self.game = goose.Game.from_snapshot(json.loads(snapshot))
        self.story: list[str] = []

    def receive(self, text: str) -> None:
        update = json.loads(text)
        self.game = goose.Game.from_snapshot(update["snapshot"])
        self.story += [str(goose.Event.from_message(each, self.game)) for each in update["events"]]


class Server:
    def __init__(self, game: goose.Game) -> None:
        self.game = game
        self.clients: list[Client] = []

    def join(self, seat: int) -> Client:
        # A save would give away the seed, and so the dice to come.
        self.clients.append(Client(seat, json.dumps(self.game.snapshot())))
        return self.clients[-1]

    def throw(self, seat: int) -> None:
        if seat != self.game.to_move:
            raise goose.PlayError(f"it is not the turn of {self.game.names[seat]}")
        self.tell(self.game.throw())
        while self.game.deck is not None:
            self.tell(self.game.pick())

    def leave(self, seat: int) -> None:
        self.tell(self.game.leave(seat))

    def tell(self, events: list[goose.Event]) -> None:
        messages = [event.to_message() for event in events]
        text = json.dumps({"events": messages, "snapshot": self.game.snapshot()})
        for client in self.clients:
            client.receive(text)


def main() -> None:
    server = Server(goose.Game(players=["Ada", "Bo", "Cy"], seed=7, play_on=True))
    ada = server.join(0)
    server.throw(ada.seat)
    try:
        server.throw(ada.seat)
    except goose.PlayError as refusal:
        print(f"Refused: {refusal}")

    bo = server.join(1)
    server.leave(2)
    while bo.game.to_move is not None:
        server.throw(bo.game.to_move)

    print("Bo joined late, and heard this:", *bo.story, sep="\n")
    for standing in bo.game.standings:
        print(f"{standing.place}. {bo.game.names[standing.seat]}")


if __name__ == "__main__":
    main()
