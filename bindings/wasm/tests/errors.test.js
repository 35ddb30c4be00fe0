import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { Game, moveFromNumber } from "janggi";

function assertRefused(call, code, detail, message = /./) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error);
    assert.deepEqual([error.code, error.detail], [code, detail], error.message);
    assert.match(error.message, message);
    assert.ok(error.message.length < 400);
    return true;
  });
}

test("a refused move says what, where and why, as it does in Rust", () => {
  assert.throws(() => new Game().play("b1d2"), {
    code: "illegal-move",
    detail: "leg-blocked",
    square: "c1",
    message: "cannot play b1d2: the leg is blocked on c1",
  });
});

test("a move given as an object is quoted by its points", () => {
  assert.throws(() => new Game().play({ from: "b1" }), /invalid move from "b1" to undefined/);
});

test("Node shows a game by its position, not its bytes", () => {
  assert.match(inspect(new Game()), /^Game \{ rbna1abnr\/.* w - - 0 1 \}$/);
});

test("a refused call changes nothing", () => {
  const game = new Game();
  const before = game.toJSON();
  for (const [call, code, detail] of [
    [() => game.play("b3b5"), "illegal-move", "no-screen"],
    [() => game.wouldLose("a7a6"), "illegal-move", "wrong-turn"],
    [() => game.play("b1"), "invalid-move", "malformed-move"],
    [() => game.play("b1c3".padEnd(1e6, "!")), "invalid-move", "malformed-move"],
    [() => game.play(), "invalid-move", "malformed-move"],
    [() => game.play(110), "invalid-move", "malformed-move"],
    [() => game.play({ from: "b1", to: "c11" }), "invalid-move", "malformed-move"],
    [() => game.playNumber(8101), "invalid-move", "move-number"],
    [() => game.playNumber(110.5), "invalid-move", "move-number"],
    [() => moveFromNumber(-1), "invalid-move", "move-number"],
    [() => game.undo(), "nothing-to-undo", "nothing-to-undo"],
    [() => game.claim(), "nothing-to-claim", "nothing-to-claim"],
    [() => game.resign("red"), "invalid-argument", "unknown-side"],
    [() => game.score(), "invalid-argument", "unknown-side"],
    [() => game.pieceAt("j1"), "invalid-argument", "unknown-square"],
    [() => game.legalMoves(null), "invalid-argument", "unknown-square"],
    [() => game.at(1), "invalid-argument", "ply-out-of-range"],
    [() => game.at(2 ** 32), "invalid-argument", "ply-out-of-range"],
    [() => game.at(-1), "invalid-argument", "out-of-range"],
    [() => game.perft("3"), "invalid-argument", "wrong-type"],
    [() => game.perft(13), "limit-exceeded", "depth-too-great"],
    [() => game.board([]), "invalid-argument", "wrong-type"],
    [() => game.legalActionNumbers(new Uint16Array(31)), "invalid-argument", "buffer-too-small"],
  ]) {
    assertRefused(call, code, detail);
    assert.deepEqual(game.toJSON(), before);
  }
});

test("a bad or misspelt option is an error that names it", () => {
  const game = new Game({ rules: "kakao" });
  const before = game.toJSON();
  for (const [options, code, detail, message] of [
    [{ rule: "points" }, "invalid-argument", "unknown-option", /"rule"/],
    [
      { rules: { preset: "points", repitition: 4 } },
      "invalid-argument",
      "unknown-option",
      /"repitition"/,
    ],
    [game.fen(), "invalid-argument", "wrong-type", /options/],
    [null, "invalid-argument", "wrong-type", /null/],
    [{ rules: "pionts" }, "unknown-rules", "unknown-preset", /"pionts".*points/],
    [{ rules: { preset: "toString" } }, "unknown-rules", "unknown-preset"],
    [{ rules: { check: true } }, "invalid-argument", "wrong-type", /"announced", "enforced"/],
    [{ rules: { repetition: 2.5 } }, "invalid-argument", "out-of-range", /repetition/],
    [{ rules: { repetition: 1 } }, "invalid-argument", "repetition-out-of-range", /2 to 100/],
    [{ rules: { lowPoints: 2 ** 32 } }, "invalid-argument", "limit-out-of-range"],
    [{ rules: { check: "enforced" } }, "invalid-argument", "forced-pass-with-enforced-check"],
    [{ cho: "HHEE" }, "invalid-argument", "unknown-formation", /"HHEE" for cho/],
    [{ fen: game.fen(), han: "HEHE" }, "invalid-argument", "conflicting-options"],
    [{ fen: 7 }, "invalid-argument", "wrong-type", /fen/],
    [{ fen: "" }, "invalid-fen", "rank-count"],
    [{ fen: game.fen().replace("4k4", "4漢4") }, "invalid-fen", "unknown-piece", /rank 9/],
    [{ fen: game.fen().padEnd(4097) }, "limit-exceeded", "text-too-long", /4096/],
    [{ fen: "장".repeat(4000) }, "limit-exceeded", "text-too-long"],
    [
      { fen: "4k4/9/9/9/9/9/9/9/4R4/3K5 w", rules: "casual" },
      "invalid-fen",
      "waiting-side-in-check",
    ],
  ]) {
    assertRefused(() => new Game(options), code, detail, message);
    assert.deepEqual(game.toJSON(), before);
  }
  assert.equal(new Game({ fen: game.fen().padEnd(4096), cho: undefined }).fen(), game.fen());
});

test("a game is refused just past 100,000 plies", () => {
  const game = new Game();
  for (let ply = 0; ply < 100_000; ply++) game.pass();
  assertRefused(() => game.pass(), "limit-exceeded", "too-many-plies", /100000/);
  assert.throws(() => game.play("b1c3"), { detail: "too-many-plies", number: 100_000 });
  assert.deepEqual([game.isLegal("b1c3"), game.canPass(), game.legalActions()], [false, false, []]);
  assert.equal(Game.fromJSON(JSON.stringify(game)).ply(), 100_000);
});

test("a frozen game refuses every change, answers every question, and has a clone that plays", () => {
  const game = new Game();
  game.play("b1c3");
  const before = [game.toJSON(), game.snapshot()];
  Object.freeze(game);
  const changes = [["play", "a7a6"], ["playNumber", 8100], ["pass"], ["undo"], ["resign"]];
  for (const [method, ...given] of [...changes, ["timeout"], ["agreeDraw"], ["claim"]]) {
    assertRefused(() => game[method](...given), "invalid-argument", "frozen-game");
    assert.deepEqual([game.toJSON(), game.snapshot()], before);
  }
  for (const copy of [game.clone(), game.at(1)]) assert.equal(copy.play("a7a6").side, "han");
  assert.deepEqual([game.toJSON(), game.snapshot()], before);
});

test("a FEN that a game writes can be read, even from the greatest counters", () => {
  const game = new Game({ fen: "3k5/9/9/9/9/9/9/9/9/R3K4 b - - 999999999 999999999" });
  game.play("d10d9");
  assert.equal(new Game({ fen: game.fen() }).fen(), game.fen());
});
