"""A program written for the first release. It must run unchanged on every later one."""

import copy
import pickle
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import game_of_the_goose as goose


def rules() -> None:
    assert {"classic", "octal", "dutch", "french", "spanish", "kata", "ladders"} <= set(
        goose.editions()
    )
    octal = goose.Rules.edition("octal")
    assert octal == goose.Rules.octal()
    assert (octal.name, octal.start, octal.finish, octal.radix) == ("octal", 0, 64, 8)
    assert (octal.format_square(64), octal.parse_square("26")) == ("100", 22)

    house = goose.Rules(base="classic", squares=[{"at": 19, "skip": 2}], stakes={"ante": 2})
    assert (house.min_players, house.max_players, house.shared_start) == (2, 6, True)
    assert (house.overshoot, house.opening_applies) == ("bounce", "from-start")
    assert house.replace(collision="block").collision == "block"
    assert house.stakes == goose.Stakes(ante=2, fee=1, displaced=1, mover=0)
    assert house.openings[0] == goose.Opening(dice=(6, 3), to=26)
    assert house.dice == goose.Dice(count=2, faces=6)
    assert (house.dice.rolls()[1], house.dice.total_weight) == (((2, 1), 2), 36)
    inn: goose.SquareInfo = house.square(19)
    assert (inn.at, inn.kind, inn.skip, inn.to, inn.label) == (19, "inn", 2, None, None)
    assert (inn.goose, inn.hold, inn.again, inn.fee) == (False, False, False, None)
    assert inn.is_special and inn in house.squares and 5 in house.geese

    assert goose.Rules.from_dict(house.to_dict()) == goose.Rules.from_toml(house.to_toml())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "house.toml")
        path.write_text(house.to_toml(), encoding="utf-8")
        assert goose.Rules.load(path) == house


def game() -> None:
    staked = goose.Rules.classic().replace(stakes={"ante": 1})
    game = goose.Game(staked, players=["Ada", "Bo"], seed=7, first=0, positions=[0, 28], pool=3)
    assert (game.rules, game.players, game.names, game.seed) == (staked, 2, ["Ada", "Bo"], 7)
    assert game.preview(6, 3) == game.apply([6, 3])
    rolled, moved, held, paid = game.apply(1, 2)
    assert (rolled.kind, rolled.throw, rolled.roll, rolled.total) == ("rolled", 2, (1, 2), 3)
    assert (moved.seat, moved.from_square, moved.to_square, moved.cause) == (1, 28, 31, "throw")
    assert (held.square, held.turns, held.by, held.pool) == (31, None, None, None)
    assert paid.to_dict()["amount"] == paid.amount == 1
    assert pickle.loads(pickle.dumps(paid)) == paid
    assert "Bo" in str(paid) and paid.tell(teach=True) in game.narrate(teach=True)
    match moved:
        case goose.Event("moved", 1, to_square=31):
            pass
        case _:
            raise AssertionError(moved)

    assert (game.positions, game.pool, game.balances) == ([26, 31], 6, [-1, -2])
    assert (game.to_move, game.status, game.winner, game.in_roll_off) == (0, "playing", None, False)
    assert (game.throws, game.turns, game.rolls) == (2, 2, [(6, 3), (1, 2)])
    assert game.waits[1] == goose.Wait(is_free=False, is_held=True, turns=None)
    assert game.events[-1] == game.events_of_seat(1)[-1] == game.events_of_throw(2)[-1] == paid
    earlier = game.game_after(1)
    assert game.undo() == (1, 2) and game == earlier

    copies = [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    copies += [goose.Game.from_json(game.to_json()), game.with_seed(None).with_seed(seed=7)]
    game.throw()
    game.play(max_throws=1000)
    assert all(other.play() == game.status and other == game for other in copies)


def pictures() -> None:
    game = goose.Game(goose.Rules.octal(), seed=7)
    layout: goose.Layout = game.rules.layout()
    x, y = layout.center(square=19)
    assert 0 < x < layout.width and 0 < y < layout.height and layout.outline(square=19)
    replay: goose.Replay = game.replay(size=300, colors={}, legend=False, teach=True, heat=None)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "drawing")
        replay.save(path=path)
        assert path.read_text(encoding="utf-8") == replay.html
        for draw in game.to_svg, game.rules.to_svg:
            svg = draw(size=300, colors={"board": "navy"}, legend=False, teach=True, heat=range(65))
            svg.save(path=path)
            assert path.read_text(encoding="utf-8") == svg


def analysis() -> None:
    rules = goose.Rules(base="classic", stakes={"ante": 1})
    exact: goose.Solution = goose.solve(
        rules, players=2, tolerance=1e-6, max_throws=1000, memory_limit=2**30, threads=1
    )
    assert (exact.rules, exact.players, exact.converged) == (rules, 2, True)
    assert (round(exact.win[0], 3), round(exact.draw, 3)) == (0.393, 0.221)
    assert exact.undecided <= 1e-6 and 29 < exact.mean_throws < exact.mean_turns
    assert exact.throws_quantile(0) == 3 and exact.throws_quantile(1) is None
    assert exact.throws_distribution[1] == 0 < exact.landings[63] and exact.tokens is not None
    picture: goose.Picture = exact.heat_map(size=300, colors={}, legend=False, teach=False)
    assert "<svg" in picture and exact.to_dict()["win"] == exact.win

    odds: goose.Odds = goose.Game(rules, ["Ada", "Bo"]).odds(tolerance=1e-6, progress=False)
    assert odds.names == ["Ada", "Bo"] and odds.converged
    assert abs(sum(odds.win) + odds.draw + odds.undecided - 1) < 1e-9

    def part(first: int, games: int) -> goose.Simulation:
        return goose.simulate(
            rules, players=2, games=games, seed=1, first_game=first, landings=True, drama=True
        )

    sample = part(0, 300).merge(part(300, 700))
    assert sample == part(0, 1000) == goose.Simulation.from_json(sample.to_json())
    assert (sample.games, sample.seed, sample.max_throws, sample.unfinished) == (1000, 1, 10_000, 0)
    assert sample.win_interval[0][0] < sample.win[0] and sample.draw < sample.draw_interval[1]
    assert sample.mean_throws < sample.mean_throws_interval[1] < sample.mean_turns_interval[0]
    assert sample.mean_turns and sample.unfinished_interval[0] == 0
    assert sample.tokens and sample.tokens_interval and sample.landings
    assert sample.throws_quantile(1) == len(sample.throws_histogram) - 1
    drama: goose.Drama | None = sample.drama
    assert drama and drama.lead_changes_interval[0] < drama.lead_changes
    assert (
        drama.leaders < drama.leaders_interval[1] and drama.last_lead_interval[0] < drama.last_lead
    )

    with ThreadPoolExecutor(1) as executor:
        table: goose.Comparison = goose.compare(
            {"mine": rules}, players=2, method="simulate", games=100, seed=1, executor=executor
        )
    assert table.methods == {"mine": "simulate"} and table.to_dict()["mine"]["games"] == 100
    assert table["mine"] == goose.simulate(rules, 2, games=100, seed=1)
    try:
        goose.solve(rules, players=6)
    except goose.AnalysisError as error:
        assert isinstance(error, ValueError) and error.needed
    else:
        raise AssertionError("six players were solved")


def errors() -> None:
    try:
        goose.Rules.from_toml("finish = 63\nsquares = [{ at = 7, to = 70 }]")
    except goose.RulesError as error:
        assert (error.key, error.square, error.line) == ("to", 7, None)
    else:
        raise AssertionError("a jump off the board was accepted")
    try:
        goose.Game(roll_off=True).apply(7, 1)
    except goose.PlayError as error:
        assert isinstance(error, ValueError)
    else:
        raise AssertionError("a die of 7 was accepted")


if __name__ == "__main__":
    rules()
    game()
    pictures()
    analysis()
    errors()
    print("ok")
