"""A program that uses what the second release added. It must keep working without an edit."""

import json
from pathlib import Path

import game_of_the_goose as goose

HERE = Path(__file__).parent


def design() -> goose.Rules:
    answers = [goose.Card("Right", weight=3, by=2), goose.Card("Wrong", back=True)]
    rules = goose.Rules(
        finish=30,
        one_die_from=25,
        chain=True,
        collision="capture",
        stakes={"ante": 2},
        rolls=[goose.RollRule(on=("double",), again=True)],
        squares=[{"at": 4, "deck": "sums"}, {"at": 12, "needs": [7]}, {"at": 15, "back": True}],
        decks={"sums": answers},
    )
    assert (rules.one_die_from, rules.chain, rules.rolls[0].again) == (25, True, True)
    assert (rules.decks["sums"][0].weight, rules.square(4).deck) == (3, "sums")
    assert rules.square(12).needs and rules.square(15).back and not rules.square(15).repeat
    assert goose.Rules.snakes().finish == 100 and "italian" in goose.editions()
    return rules


def play(rules: goose.Rules) -> goose.Game:
    game = goose.Game(rules, ["Ada", "Bo", "Cy"], seed=7, play_on=True)
    assert game.apply(3, 1)[-1].kind == "card_due" and game.deck == "sums"
    assert (game.pick(0)[0].card, game.positions[0], game.dice.count) == (0, 6, 2)
    game.act(2, by=3, skip=1, fee=1)
    game.act(2, to=5, lands=True)
    game.act(2, free=True)
    game.pass_turn()
    game.leave(1)
    assert game.leavers == [1] and game.undo() == {"leave": 1}
    assert [(each.place, each.seat) for each in game.standings] == [(1, 0), (2, 2), (3, 1)]

    client = goose.Game.from_snapshot(json.loads(json.dumps(game.snapshot())), seed=1)
    assert (client.positions, client.begins_after) == (game.positions, 1)
    for event in game.throw():
        assert goose.Event.from_message(event.to_message(), client) == event
    assert game.play() == "won" and game.finishers[0] == game.winner
    return game


def show(game: goose.Game) -> None:
    polish = goose.Language.load(HERE / "language.toml")
    naps = goose.Language("en", {"miss": "Nap for {turns}."})
    classic = goose.Rules.classic()
    assert goose.Language.from_toml("base = 'fr'").code == "fr"
    assert "nl" in goose.languages() and polish.code == "pl"
    assert classic.describe(19, language=polish) == "Tracisz 1 kolejkę."
    assert "Nap" in classic.describe(19, language=naps)
    assert game.narrate(language="fr").startswith(game.events[0].tell(language="fr"))
    sun = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'
    assert "Camp" in game.to_svg(layout="grid", title="Camp", pictures={"center": sun, 4: sun})
    assert "fois" in classic.to_svg(heat=range(64), heat_unit="fois", heat_range=(0, 99))
    assert classic.layout("grid").kind == "grid"


def analyse(rules: goose.Rules) -> None:
    sample = goose.simulate(goose.Game(rules, 3, play_on=True), games=100, seed=1)
    assert sample.places is not None and len(sample.places) == 3 and sample.std_throws > 0
    assert len(goose.sample_games(rules, players=2, games=10, seed=1)["winner"]) == 10
    chain = goose.markov_chain(goose.Rules.edition("ladders"), players=1)
    assert len(chain) == 82 and round(chain.remaining_throws[0], 3) == 39.225
    tuning = goose.tune(goose.Rules.classic(), players=2, mean_throws=27, pinned=[6], seed=1)
    assert tuning.met and tuning.rules.square(6).to == 12 and tuning.after.mean_throws < 28


if __name__ == "__main__":
    show(play(design()))
    analyse(design())
    print("ok")
