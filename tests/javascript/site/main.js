import { Game, Rules } from "game-of-the-goose";

const game = new Game(Rules.edition("classic"), { players: ["Ada", "Bo"], seed: 7 });
document.body.append(game.widget());
game.play();
