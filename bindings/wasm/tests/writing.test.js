// Lines of play, the commands for an engine, and what a written file tells other programs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, formatHistory, formatLine, formatMove, formatSquare, splitMove } from "janggi";
import { recordEnding, recordFormation } from "janggi";
import { readRecords, recordTag, uciPosition, uciQuery, uciVariant, writeRecords } from "janggi";

function played(options, moves) {
  const game = new Game(options);
  for (const move of moves.split(" ").filter(Boolean)) game.play(move);
  return game;
}

test("a line is written from the game's position, which stays", () => {
  const game = played({}, "b1c3");
  assert.deepEqual(formatLine(game, ["a7b7", "e2e2", "pass"], "uci"), ["a7b7", "e2e2", "e9e9"]);
  assert.deepEqual(formatLine(game, [{ from: "a7", to: "b7" }], "hangul"), ["41병42"]);
  assert.deepEqual([formatLine(game, [], "san"), formatHistory(game, "san")], [[], ["Hc3"]]);
  assert.throws(() => formatLine(game, ["a7b7", "a1b2"], "san"), {
    code: "illegal-move",
    square: "a1",
    message: "move 2 of the line: cannot play a1b2: the piece on a1 does not move that way",
  });
  assert.throws(() => formatLine(game, "a7b7", "san"), { detail: "wrong-type" });
});

test("a line knows what the game's past forbids, and runs past a claim", () => {
  const refusal = (options, moves, line) => {
    assert.throws(() => formatLine(played(options, moves), line, "san"), { code: "game-over" });
  };
  refusal({ rules: "points" }, "pass", ["pass", "b1c3"]);
  refusal({ rules: "points" }, "e4d4 e7d7", ["pass", "a7b7"]);
  const afterCapture = { rules: { preset: "points", bikjang: "after-capture" } };
  refusal(afterCapture, "a4b4 a7b7 a1a10", ["e7d7", "e4d4", "pass", "b1c3"]);

  const ended = played(
    { rules: { preset: "modern", claims: "automatic" } },
    `${"a1a2 a10a9 a2a1 a9a10 ".repeat(2)}a1a2`,
  );
  assert.throws(() => formatMove(ended, "a10a9", "san"), { code: "game-over" });
  assert.deepEqual(formatLine(ended, ["a10a9"], "san"), ["Ra9"]);
});

test("a check that makes a bikjang is mate only where there is no bikjang", () => {
  const fen = "4k4/R8/4N4/9/9/9/9/9/4K4/3R1R3 w";
  for (const [rules, san] of Object.entries({ points: "Hg9+", casual: "Hg9#" })) {
    assert.equal(formatMove(new Game({ fen, rules }), "e8g9", "san"), san);
    assert.deepEqual(formatHistory(played({ fen, rules }, "e8g9"), "san"), [san]);
    const pgn = writeRecords([{ startFen: fen, moves: ["e8g9"] }], { format: "pgn", rules });
    assert.ok(pgn.endsWith(`1. ${san} *\n`), pgn);
  }
});

test("a point and a tag are found under either name", () => {
  assert.deepEqual([formatSquare("c1", "hangul"), formatSquare("I10", "san")], ["03", "i10"]);
  assert.throws(() => formatSquare("j1", "san"), { detail: "unknown-square" });
  const [record] = readRecords('[초대국자 "김"]\n[Site ""]\n1. Hc3');
  const tags = ["White", "대국장소", "Black"].map((name) => recordTag(record, name));
  assert.deepEqual(tags, ["김", "", null]);
});

test("a record gives its ending, and each formation from its owner's left", () => {
  const tags = '[초차림 "마상마상"]\n[한차림 "마상마상"]\n[대국결과 "한 접속 끊김 패"]';
  const [record] = readRecords(`${tags}\n\n1. 79졸78`);
  const formations = [recordFormation(record, "cho"), recordFormation(record, "han")];
  assert.deepEqual([recordEnding(record), ...formations], ["disconnection", "HEHE", "EHEH"]);
  const mate = { startFen: "4k4/R8/9/9/9/9/9/9/3K5/8R w", moves: ["i1i10"] };
  assert.deepEqual([recordEnding(mate), recordFormation(mate, "cho")], ["mate", null]);
  assert.throws(() => recordEnding(null), { code: "invalid-argument" });
  assert.throws(() => recordFormation(mate, "red"), { name: "JanggiError" });
});

test("an engine gets the nearest variant, and only moves that it takes", () => {
  const fen = "3k5/9/9/9/9/9/9/9/4K4/R8 w - - 0 1";
  const command = (rules) => uciPosition(played({ fen, rules }, "pass pass"));
  assert.equal(command("points"), `position fen ${fen} moves e2e2 d10d10`);
  assert.equal(command("friendly"), "position fen 3k5/9/9/9/9/9/9/9/4K4/R8 w - - 2 2");
  assert.equal(uciVariant(new Game({ rules: "kakao" })), "janggimodern");
});

test("an engine is asked for a legal move, or is not asked", () => {
  const banned = played({ rules: "kakao" }, "a1a2 a10a9 a2a1 a9a10 ".repeat(2));
  const [option, position, go] = uciQuery(banned, "depth 8").lines;
  assert.deepEqual(
    [option, position],
    ["setoption name UCI_Variant value janggimodern", uciPosition(banned)],
  );
  assert.match(go, /^go depth 8 searchmoves .*a1a3/);
  assert.doesNotMatch(go, /a1a2/);
  assert.throws(() => formatMove(banned, "a1a2", "san"), { detail: "repeats-move" });
  const overlooked = new Game({ fen: "3k5/9/9/9/9/9/9/9/4K4/3R5 w" });
  assert.deepEqual(uciQuery(overlooked, "depth 8"), { move: "d1d10" });
  assert.throws(() => uciQuery(overlooked), { detail: "wrong-type" });
});

test("a move splits into its points, and a pass has none", () => {
  assert.deepEqual(splitMove("a10a8"), { from: "a10", to: "a8" });
  assert.deepEqual(splitMove("a8a10"), { from: "a8", to: "a10" });
  assert.deepEqual(["pass", "e2e2"].map(splitMove), [null, null]);
  assert.throws(() => splitMove("Hc3"), { detail: "malformed-move" });
});

test("a PGN names its variant, and can be XBoard's", () => {
  const records = readRecords("1. Ped4 Ped7 2. Hc3");
  const written = (options) => writeRecords(records, { format: "pgn", ...options });
  assert.match(written({}), /Variant "janggimodern"/);
  assert.match(written({ rules: { preset: "casual", repetition: 5 } }), /Variant "janggicasual"/);
  assert.match(written({ dialect: "xboard" }), /1\. Ped3 Ped6 2\. Nc2 \*/);
  assert.throws(() => written({ rules: "chess" }), { code: "unknown-rules" });
  assert.throws(() => written({ dialect: "scid" }), { detail: "out-of-range" });
  assert.throws(() => written({ format: "gib", dialect: "xboard" }), {
    detail: "dialect-not-in-format",
  });
});

test("a damaged game is written with its fault and no result, and chess not at all", () => {
  const [damaged, chess] = readRecords('[Result "1-0"]\n1. Hc3 Hc5 1-0\n[Event "b"]\n1. e4 e5');
  const [back] = readRecords(writeRecords([damaged], { format: "gib" }));
  assert.deepEqual([back.result, back.moves], [null, ["b1c3"]]);
  assert.ok(back.notes[0].comments[0].includes(damaged.error.message));
  assert.throws(() => writeRecords([damaged, chess], { format: "pgn" }), {
    detail: "chess-record",
    message: /^game 2/,
  });
});
