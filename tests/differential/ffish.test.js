import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "janggi";
import { compare, ourView, push, theirView } from "./compare.js";
import { loadFfish } from "./ffish.js";

const ffish = await loadFfish();

function views(rules, fen, moves = "") {
  const [game, board] = [new Game({ rules, fen }), new ffish.Board(rules, fen)];
  for (const move of moves.split(" ").filter(Boolean)) push(game, board, move);
  return [ourView(game), theirView(board)];
}

test("steered games agree with ffish on legal moves, check and endings", (t) => {
  const seen = compare(ffish, { plies: 20_000, seed: 1 });
  t.diagnostic(JSON.stringify(seen));
  const endings = ["checkmate", "bikjang", "two-passes", "ply-limit"];
  const repetitions = ["repetition", "perpetual-check", "move-repetition"];
  for (const name of [...endings, ...repetitions]) assert.ok(seen[name] > 0, `no ${name} came up`);
});

test("bare generals play on here, where ffish declares a draw", () => {
  const [ours, theirs] = views("janggi", "3k5/4a4/9/9/9/9/9/9/9/4K4 w - - 0 1");
  assert.deepEqual([ours.immediate, theirs.immediate], [null, "draw"]);
});

test("a piece that starts on a1 has not arrived there, though ffish counts it so", () => {
  const moves = "d10d9 a1a2 d9d8 a2a1 i10i9 a1a2 i9i8 a2a1";
  const [ours, theirs] = views("janggimodern", "3k4r/9/9/9/9/9/9/9/9/R3K4 b - - 0 1", moves);
  assert.deepEqual([ours.withClaims, theirs.withClaims], [null, "han"]);
});

test("a soldier does not use its own palace's diagonals, though ffish lets it", () => {
  const [ours, theirs] = views("janggi", "3k5/9/9/9/9/9/9/9/4P4/4K4 w - - 0 1");
  const extra = theirs.actions.filter((move) => !ours.actions.includes(move));
  assert.deepEqual(extra, ["e2d3", "e2f3"]);
});

test("impossible positions that ffish accepts are refused", () => {
  for (const board of ["k8/9/9/9/9/9/9/9/9/4K4", "4k4/9/9/9/9/9/9/9/4R4/3K5"]) {
    const fen = `${board} w - - 0 1`;
    assert.equal(ffish.validateFen(fen, "janggi"), 1);
    assert.throws(() => new Game({ rules: "janggi", fen }), { code: "invalid-fen" });
  }
});
