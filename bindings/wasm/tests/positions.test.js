import assert from "node:assert/strict";
import { test } from "node:test";
import * as janggi from "janggi";
import { ACTION_COUNT, Game, PLANE_COUNT, boardFromFen, fenFromBoard } from "janggi";
import { readLines } from "./files.js";

const refuses = (call, detail) => assert.throws(call, { detail });

/** A third of the positions that the shared cases reach, with their rules. */
const games = readLines("tests/cases/strict.jsonl")
  .filter((_, at) => at % 3 === 0)
  .map(({ rules, fen, moves }) => {
    const game = new Game({ rules, fen });
    moves.forEach((move) => game.play(move));
    return game;
  });

test("a game foretells what its history will say", () => {
  for (const game of games) {
    const entries = game.legalActions().map((move) => game.clone().play(move));
    for (const { move, check, captured } of entries) {
      assert.deepEqual([game.givesCheck(move), game.isCapture(move)], [check, captured !== null]);
    }
    const captures = entries.filter((entry) => entry.captured).map((entry) => entry.move);
    assert.deepEqual(game.legalCaptures(), captures);
    assert.equal(game.checkers().length > 0, game.inCheck());
    const counters = game.fen().split(" ").slice(4).map(Number);
    assert.deepEqual([game.halfmoveClock(), game.fullmoveNumber()], counters);
  }
});

test("a piece's attackers are those that can take it when it is their turn", () => {
  for (const game of games) {
    for (const { square, side, kind } of game.pieces()) {
      const enemy = side === "cho" ? "han" : "cho";
      const free = new Game({ rules: "free", fen: fenFromBoard(game.snapshot().board, enemy) });
      const takers = free.legalMoves().filter((move) => move.endsWith(square));
      const points = takers.map((move) => move.slice(0, -square.length)).sort();
      assert.deepEqual(game.attackers(square, enemy).sort(), points);
      if (kind !== "general") continue;
      assert.deepEqual([game.generalSquare(side), game.checkers(side).sort()], [square, points]);
    }
  }
});

test("a general that was taken has no point, and a question about a bad move says why", () => {
  const game = new Game({ fen: "3k5/9/9/9/9/9/9/9/9/3RK4" });
  assert.deepEqual(game.attackers("d2", "cho"), ["d1"]);
  refuses(() => game.givesCheck("d1c2"), "wrong-shape");
  refuses(() => game.isCapture("Rd10"), "malformed-move");
  refuses(() => game.attackers("j1", "cho"), "unknown-square");
  game.play("d1d10");
  assert.deepEqual([game.generalSquare("han"), game.checkers()], [null, []]);
});

test("a board goes to a FEN and back, finished or not", () => {
  for (const game of games) assert.deepEqual(boardFromFen(game.fen()), game.snapshot().board);
  assert.equal(fenFromBoard({}, "cho"), "9/9/9/9/9/9/9/9/9/9 w - - 0 1");
  const board = { a1: { side: "han", kind: "general", id: 7 }, b1: null };
  assert.equal(fenFromBoard(board, "han"), "9/9/9/9/9/9/9/9/9/k8 b - - 0 1");
  assert.deepEqual(boardFromFen("9/9/9/9/9/9/9/9/9/k8"), { a1: { side: "han", kind: "general" } });

  refuses(() => boardFromFen("9/9"), "rank-count");
  refuses(() => boardFromFen(7), "wrong-type");
  refuses(() => fenFromBoard(new Map(), "cho"), "wrong-type");
  refuses(() => fenFromBoard({}), "unknown-side");
  refuses(() => fenFromBoard({ a0: board.a1 }, "cho"), "unknown-square");
  refuses(() => fenFromBoard({ a1: "cho-general" }, "cho"), "wrong-type");
  refuses(() => fenFromBoard({ a1: { side: "cho", kind: "king" } }, "cho"), "out-of-range");
  refuses(() => fenFromBoard({ a1: board.a1, A1: board.a1 }, "cho"), "conflicting-options");
});

test("a position that the usual armies cannot make says why", () => {
  janggi.validateArmies(new Game().fen());
  const three = { detail: "too-many-pieces", square: "c1" };
  assert.throws(() => janggi.validateArmies("4k4/9/9/9/9/9/9/9/9/RRR1K4"), three);
  refuses(() => janggi.validateArmies("4k4/9/9/9/9/9/9/P8/9/4K4"), "soldier-behind-start");
});

test("a mirrored or turned position has the mirrored or turned moves", () => {
  const moves = (fen) => new Game({ rules: "free", fen }).legalActions();
  assert.equal(janggi.mirroredMove("h1g3") + janggi.turnedMove("h10g8"), "b1c3b1c3");
  for (const fen of games.map((game) => game.fen())) {
    for (const how of ["mirrored", "turned"]) {
      const images = moves(fen).map((move) => janggi[`${how}Move`](move));
      assert.deepEqual(moves(janggi[`${how}Fen`](fen)).sort(), images.sort());
    }
  }
});

test("the presets are listed", () => {
  janggi.presets().pop();
  assert.equal(
    janggi.presets().join(" "),
    "friendly free points traditional modern casual association kakao",
  );
});

test("the planes and masks are those of the sample", () => {
  const checksum = (values) => values.reduce((sum, value) => (sum * 31 + value) % 1000003, 0);
  for (const line of readLines("tests/samples/arrays-v1.jsonl")) {
    const game = new Game({ rules: line.rules, fen: line.fen });
    for (const move of line.moves.split(" ").filter(Boolean)) game.play(move);
    const viewpoint = { side: line.side, mirrored: line.mirrored };
    const planes = janggi.writePlanes(game, viewpoint, new Float32Array(PLANE_COUNT * 90).fill(9));
    const mask = janggi.writeMask(game, viewpoint, new Uint8Array(ACTION_COUNT));
    assert.deepEqual([checksum(planes), checksum(mask)], [line.planes, line.mask]);
    mask.forEach((isLegal, index) => {
      const move = janggi.actionMove(index, viewpoint);
      assert.deepEqual(
        [janggi.actionIndex(move, viewpoint), game.isLegal(move)],
        [index, isLegal === 1],
      );
    });
  }
});

test("a bad viewpoint, buffer or action is refused", () => {
  const [game, cho, room] = [new Game(), { side: "cho" }, new Uint8Array(9000)];
  assert.equal(janggi.actionIndex("a1b2", cho), null);
  refuses(() => janggi.actionMove(ACTION_COUNT, cho), "out-of-range");
  refuses(() => janggi.actionMove(0, { side: "cho", mirror: true }), "unknown-option");
  refuses(() => janggi.writePlanes(game, {}, room), "unknown-side");
  refuses(() => janggi.writePlanes(game.snapshot(), cho, room), "wrong-type");
  refuses(() => janggi.writeMask(game, cho, []), "wrong-type");
  refuses(() => janggi.writePlanes(game, cho, new Uint8Array(90)), "buffer-too-small");
});
