// Follows a game with the engine's score and best line: node analysis.js [PATH-TO-ENGINE]

import { Game, formatLine, uciQuery } from "janggi";
import { ask, quit } from "./connect.js";

const game = new Game({ rules: "modern" });
for (const move of ["a4b4", "i7h7", "b1c3", "a7b7"]) {
  game.play(move);
  const { lines } = uciQuery(game, "infinite");
  if (!lines) continue;

  // A screen would show each such line, until its user moves.
  const [, unit, score, line] = await ask(lines, /^info depth 6 .*score (\w+) (\S+) .* pv (.*)/);
  const forCho = game.turn() === "cho" ? Number(score) : -Number(score);
  const texts = formatLine(game, line.trim().split(" "), "hangul");
  console.log(`after ${move}: ${unit} ${forCho} for Cho, ${texts.join(" ")}`);

  // Everything up to bestmove is still about this position.
  await ask(["stop"], /^bestmove/);
}
quit();
