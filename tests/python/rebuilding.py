"""A game's state as a client would keep it, from the events alone."""

from dataclasses import dataclass, field

from game_of_the_goose import Event, Game


@dataclass
class State:
    positions: list[int]
    balances: list[int]
    pool: int = 0
    waiting: set[int] = field(default_factory=set)
    leavers: set[int] = field(default_factory=set)
    winner: int | None = None

    def follow(self, event: Event) -> None:
        match event:
            case Event("moved", seat, from_square=origin, to_square=int(target)):
                assert self.positions[seat] == origin
                self.positions[seat] = target
            case Event("paid", seat, amount=int(amount)):
                self.pay(seat, amount)
            case Event("received", seat, amount=int(amount)):
                self.pay(seat, -amount)
            case Event("won", seat, pool=int(taken)):
                self.pay(seat, -taken)
                self.winner = seat
            case Event("must_wait" | "held", seat):
                self.waiting.add(seat)
            case Event("freed", seat):
                self.waiting.remove(seat)
            case Event("left", seat):
                self.waiting.discard(seat)
                self.leavers.add(seat)

    def pay(self, seat: int, amount: int) -> None:
        self.balances[seat] -= amount
        self.pool += amount


def present(game: Game) -> State:
    waiting = {seat for seat, wait in enumerate(game.waits) if not wait.is_free}
    return State(game.positions, game.balances, game.pool, waiting, set(game.leavers), game.winner)


def rebuilt(game: Game) -> State:
    state = State([game.rules.start] * game.players, [0] * game.players)
    for event in game.events:
        state.follow(event)
    return state
