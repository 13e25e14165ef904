// A program written against the first release of the JavaScript package. It must keep working.

import {
  AnalysisError,
  editions,
  Game,
  type GameEvent,
  Language,
  languages,
  PlayError,
  Rules,
  RulesError,
  simulate,
  solve,
  tune,
} from "game-of-the-goose";

function check(found: unknown, expected: unknown): void {
  const [left, right] = [found, expected].map((value) => JSON.stringify(value));
  if (left !== right) throw new Error(`${left} is not ${right}`);
}

function refusal(call: () => unknown): unknown {
  try {
    return call();
  } catch (error) {
    return error;
  }
}

function arrivals(events: GameEvent[]): number[] {
  return events.flatMap((event) => (event.kind === "moved" ? [event.to] : []));
}

const classic = Rules.edition("classic");
check([editions().includes("snakes"), languages().includes("nl")], [true, true]);
check([classic.start, classic.finish, classic.radix, classic.dice.faces], [0, 63, 10, 6]);
check([classic.square(6).to, classic.geese[0], classic.squares[0].kind], [12, 5, "bridge"]);
check([classic.formatSquare(9), classic.parseSquare("9"), classic.minPlayers], ["9", 9, 2]);

const quiz = new Rules({
  finish: 40,
  squares: [{ at: 4, deck: "sums" }],
  decks: { sums: [{ label: "Right", by: 2 }, { back: true }] },
}).replace({ name: "Quiz", stakes: { ante: 2 } });
check([quiz.name, quiz.decks.sums[0].label], ["Quiz", "Right"]);
check(Rules.fromToml(quiz.toToml()).equals(new Rules(quiz.toJSON())), true);

const game = new Game(quiz, { players: ["Ada", "Bo", "Cy"], seed: 7, playOn: true, pool: 1 });
check(game.preview(3, 1), game.copy().apply([3, 1]));
check(arrivals(game.apply(3, 1)), [4]);
check([game.deck, game.toMove, game.dice.count, game.inRollOff], ["sums", 0, 2, false]);
check(arrivals(game.pick(0)), [6]);
game.act(2, { by: 3, skip: 1, fee: 1 });
game.passTurn();
game.leave(1);
check([game.leavers, game.positions[2], game.pool, game.balances[2]], [[1], 3, 9, -3]);
check(game.undo(), { leave: 1 });
check([game.throws, game.players, game.names[1], game.seed === 7n], [1, 3, "Bo", true]);
check([game.waits[1].isHeld, game.standings[0].seat, game.turns > 0], [false, 0, true]);
check(Game.fromSnapshot(game.snapshot(), { seed: 1 }).beginsAfter, 1);
check([game.waits[1].isFree, game.play({ maxThrows: 0 }), quiz.deckNames], [true, "playing", ["sums"]]);
check(game.eventsOfThrow(1)[0].kind, "rolled");
game.throw();
check([game.play(), game.finishers[0] === game.winner, game.status], ["won", true, "won"]);
check(Game.fromJson(game.toJson()).events, game.events);

const language = new Language("nl", { goose_game: "Zomerkamp" });
check([language.code, language.phrases.goose_game], ["nl", "Zomerkamp"]);
check(Language.fromToml('base = "fr"').code, "fr");
check(game.narrate({ language }).startsWith(game.tell(game.events[0], { language })), true);
check(game.rules.describe(4, { language: "de" }).length > 0, true);
check(classic.toSvg({ language, layout: "grid", size: 500 }).includes("Zomerkamp"), true);
check([game.toSvg({ legend: false }).includes("Ada"), game.replay().length > 0], [true, true]);
check([classic.layout("grid").outline(9).length, classic.layout().center(9).length], [4, 2]);

check(solve(classic, { players: 2, tolerance: 1e-6 }).draw.toFixed(3), "0.221");
check(new Game(classic, { positions: [0, 31], first: 0 }).odds().win[1].toFixed(2), "0.46");
const sample = simulate(classic, { players: 3, games: 100, seed: 1, landings: true, drama: true });
check([sample.games, sample.win.length, sample.landings?.length], [100, 3, 64]);
check(tune(classic, { players: 2, meanThrows: 27, pinned: [6], seed: 1 }).rules.square(6).to, 12);

const refused = refusal(() => Rules.fromToml("finish = 63\ngeese = [64]"));
check(refused instanceof RulesError && [refused.key, refused.line], ["geese", 2]);
check(refusal(() => game.throw()) instanceof PlayError, true);
check(refusal(() => simulate(game, { games: 0 })) instanceof AnalysisError, true);
console.log("ok");
