// Fairy-Stockfish over UCI: it lands on the game's own position, and gives only legal moves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { formatMove, uciPosition, uciVariant } from "janggi";
import { PRESETS, randomPlay } from "./games.js";

const ENGINE = process.env.FAIRY_STOCKFISH ?? "fairy-stockfish";
const GAMES = process.env.ALL_GAMES ? 150 : 9;

for (const rules of PRESETS) {
  test(`under ${rules} the engine lands on every position of random games`, (t) => {
    const [commands, asked] = [["uci"], []];
    let variant;
    for (let seed = 0; seed < GAMES; seed++) {
      for (const game of randomPlay(rules, seed, 80)) {
        if (game.outcome()?.reason === "general-captured") continue;
        if (variant !== uciVariant(game)) {
          commands.push(`setoption name UCI_Variant value ${(variant = uciVariant(game))}`);
        }
        const [command, waiting] = [uciPosition(game), game.turn() === "cho" ? "han" : "cho"];
        commands.push(command, "d", "go perft 1");
        const legal = game.legalActions().map((move) => formatMove(game, move, "uci"));
        // A side that is not in check can always pass, so there the engine must have a move.
        const mustMove = !game.outcome() && !game.inCheck();
        const isAsked = !game.outcome() && !game.inCheck(waiting);
        asked.push({ command, fen: game.fen(), legal, mustMove, isAsked });
        commands.push("ucinewgame");
      }
    }
    const input = `${commands.join("\n")}\nquit\n`;
    const output = execFileSync(ENGINE, { input, encoding: "utf8", maxBuffer: 1 << 28 });
    const replies = output.split("\nFen: ").slice(1);
    assert.equal(replies.length, asked.length);
    asked.forEach(({ command, fen, legal, mustMove, isAsked }, at) => {
      assert.equal(replies[at].split(/\r?\n/)[0], fen, command);
      const moves = replies[at].match(/^\w+(?=: 1\r?$)/gm) ?? [];
      if (mustMove) assert.ok(moves.length > 0, command);
      if (isAsked) for (const move of moves) assert.ok(legal.includes(move), `${move}: ${command}`);
    });
    t.diagnostic(`${asked.length} positions`);
  });
}

test("the example plays a whole game under each preset", () => {
  const output = execFileSync("node", ["examples/js/uci/engine.js", ENGINE], { encoding: "utf8" });
  const games = output.trim().split("\n");
  assert.deepEqual(
    games.map((line) => line.split(":")[0]),
    PRESETS,
  );
});
