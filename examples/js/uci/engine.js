// Plays a whole game against Fairy-Stockfish under each preset: node engine.js [PATH-TO-ENGINE]

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Game, formatHistory, uciPosition, uciVariant } from "janggi";

const engine = spawn(process.argv[2] ?? "fairy-stockfish", { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();

/**
 * Sends commands, and returns the word after `keyword` in the first reply that opens with it.
 * @param {string[]} commands
 * @param {string} keyword
 */
async function ask(commands, keyword) {
  engine.stdin.write(`${commands.join("\n")}\n`);
  for (;;) {
    const { value, done } = await replies.next();
    if (done) throw new Error("the engine has stopped");
    const [first, second] = value.split(" ");
    if (first === keyword) return second;
  }
}

/** @param {Game} game */
async function engineMove(game) {
  // Where check is only announced, a general may be there for the taking. The engine's own
  // rules never lead to such a position, so it is not asked.
  const capture = game.legalMoves().find((move) => game.clone().play(move).captured === "general");
  if (capture) return capture;

  const variant = `setoption name UCI_Variant value ${uciVariant(game)}`;
  const move = await ask([variant, uciPosition(game), "go depth 5"], "bestmove");
  // There, too, a checkmated side must still move, and the engine has no move to give.
  return move === "(none)" ? game.legalActions()[0] : move;
}

/**
 * Stands in for a person, who may pass or overlook a check wherever the rules allow it.
 * @param {Game} game
 */
function carelessMove(game) {
  const actions = game.legalActions();
  return actions[Math.floor(Math.random() * actions.length)];
}

await ask(["uci"], "uciok");
for (const rules of /** @type {const} */ ([
  "friendly",
  "free",
  "points",
  "traditional",
  "modern",
  "casual",
  "association",
  "kakao",
])) {
  const game = new Game({ rules });
  await ask(["ucinewgame", "isready"], "readyok");
  while (!game.outcome()) {
    if (game.claimable()) game.claim();
    else if (game.ply() >= 400) game.agreeDraw();
    else game.play(game.turn() === "cho" ? carelessMove(game) : await engineMove(game));
  }
  const { winner, reason } = game.outcome() ?? {};
  const last = formatHistory(game, "hangul").at(-1);
  console.log(`${rules}: ${winner ?? "nobody"} wins by ${reason} at ply ${game.ply()}, ${last}`);
}
engine.stdin.end("quit\n");
