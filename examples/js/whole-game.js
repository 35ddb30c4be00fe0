import { Game } from "janggi";

// A made-up game: each side takes whichever move the position's hash points at.
const game = new Game({ rules: { preset: "points", claims: "automatic" } });
while (!game.outcome()) {
  const moves = game.legalActions().sort();
  game.play(moves[Number(game.hash() % BigInt(moves.length))]);
}
const reopened = Game.fromJSON(JSON.stringify(game));
console.log(`${reopened.outcome()?.reason} after ${reopened.ply()} plies: ${reopened.fen()}`);
