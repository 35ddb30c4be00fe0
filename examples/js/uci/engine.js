// Plays a whole game against Fairy-Stockfish under each preset: node engine.js [PATH-TO-ENGINE]

import { Game, formatHistory, presets, uciQuery } from "janggi";
import { ask, quit } from "./connect.js";

/** @param {Game} game */
async function engineMove(game) {
  const query = uciQuery(game, "depth 5");
  return query.move ?? (await ask(query.lines, /^bestmove (\S+)/))[1];
}

/**
 * Stands in for a person, who may pass or overlook a check wherever the rules allow it.
 * @param {Game} game
 */
function carelessMove(game) {
  const actions = game.legalActions();
  return actions[Math.floor(Math.random() * actions.length)];
}

for (const rules of presets()) {
  const game = new Game({ rules });
  await ask(["ucinewgame", "isready"], /^readyok/);
  while (!game.outcome()) {
    if (game.claimable()) game.claim();
    else if (game.ply() >= 400) game.agreeDraw();
    else game.play(game.turn() === "cho" ? carelessMove(game) : await engineMove(game));
  }
  const { winner, reason } = game.outcome() ?? {};
  const last = formatHistory(game, "hangul").at(-1);
  console.log(`${rules}: ${winner ?? "nobody"} wins by ${reason} at ply ${game.ply()}, ${last}`);
}
quit();
