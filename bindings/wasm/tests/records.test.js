import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import vm from "node:vm";
import { Game, formatMove, gameToRecord, parseMove } from "janggi";
import { readRecords, recordToGame, writeRecords } from "janggi";
import { inRepository, readLines, readText } from "./files.js";

const gib = fs.readFileSync(inRepository("tests/samples/games.gib"));
const pgn = readText("tests/samples/games.pgn");
const startFen = new Game().fen();

test("the samples read as they do in Rust, and are written back to the same bytes", () => {
  const records = [...readRecords(gib), ...readRecords(pgn)];
  assert.deepEqual(records, readLines("tests/samples/games.jsonl"));
  const bytes = writeRecords(records.slice(0, 3), { format: "gib", encoding: "cp949" });
  assert.deepEqual(bytes, new Uint8Array(gib));
  assert.equal(writeRecords(records.slice(3), { format: "pgn" }), pgn);
});

test("a file is bytes of any kind, from any realm, or text", () => {
  const expected = readRecords(gib);
  const padded = new Uint8Array([0, 0, ...gib, 0]);
  const files = [
    padded.subarray(2, -1),
    new DataView(padded.buffer, 2, gib.length),
    padded.buffer.slice(2, -1),
    vm.runInNewContext("Uint8Array.from(gib).buffer", { gib }),
    writeRecords(expected, { format: "gib" }),
    Buffer.from(`\ufeff${writeRecords(expected, { format: "gib" })}`.normalize("NFD"), "utf16le"),
  ];
  for (const file of files) assert.deepEqual(readRecords(file), expected);
  for (const file of [undefined, null, 7, [1], new Blob([gib])]) {
    assert.throws(() => readRecords(file), { code: "invalid-argument" });
  }
});

test("a file of many blocks reads whole", () => {
  const records = readRecords(Buffer.concat(Array(300).fill(gib)));
  assert.equal(records.length, 900);
  assert.deepEqual(records.slice(-3), readRecords(gib));
});

test("a file with no games throws, and leaves nothing behind for the next", () => {
  const files = { "empty-file": "", "binary-file": "\0\0", "go-record": "\\HS\n\\HE\n" };
  for (const [detail, file] of Object.entries(files)) {
    assert.throws(() => readRecords(file), { code: "invalid-record", detail });
    assert.equal(readRecords(pgn).length, 3);
  }
});

test("a damaged game has its error and the moves before it", () => {
  const [damaged, next] = readRecords(`[Variant "Janggi"]\n1. Hc3+\nHbd9\n${pgn}`);
  assert.deepEqual(damaged.moves, ["b1c3"]);
  assert.deepEqual(damaged.error, {
    code: "invalid-record",
    detail: "leg-blocked",
    message: 'line 3, ply 2: "Hbd9": the leg is blocked on c10',
    line: 3,
    ply: 2,
    square: "c10",
    quote: "Hbd9",
  });
  assert.equal(damaged.warnings[0].detail, "false-check");
  assert.deepEqual(next, readRecords(pgn)[0]);
});

test("moves are read and written in every notation, without being played", () => {
  const game = new Game();
  const written = { coordinates: "b1c3", san: "Hc3", hangul: "02마83", hanja: "02馬83" };
  for (const [notation, text] of Object.entries(written)) {
    assert.equal(formatMove(game, { from: "b1", to: "c3" }, notation), text);
    assert.equal(parseMove(game, text), "b1c3");
    assert.equal(parseMove(game, formatMove(game, "e2e2", notation)), "pass");
  }
  assert.equal(game.ply(), 0);
  assert.throws(() => game.play("Hc3"), { code: "invalid-move" });
});

test("a move that cannot be read or played says why", () => {
  const game = new Game({ fen: "3k5/4r4/9/9/9/4R4/9/9/9/4K4 w", rules: "casual" });
  assert.throws(() => parseMove(new Game(), "Pb4"), {
    code: "invalid-move",
    detail: "ambiguous-move",
    message: 'invalid move "Pb4": more than one piece of that kind can go to b4',
  });
  assert.throws(() => parseMove(game, "x".repeat(1e7)), { code: "invalid-move" });
  assert.throws(() => parseMove(game, "Rc5"), { code: "illegal-move", detail: "leaves-check" });
  assert.throws(() => formatMove(game, "e5c5", "san"), { detail: "leaves-check" });
  assert.throws(() => formatMove(game, "e5e6", "wxf"), { detail: "unknown-notation" });
  assert.throws(() => parseMove(game, 7), { code: "invalid-argument" });
  assert.throws(() => parseMove({}, "Re6"), { code: "invalid-argument" });
  game.resign();
  assert.throws(() => parseMove(game, "Re6"), { code: "game-over" });
});

test("a forced pass is written, and is not played twice", () => {
  const game = new Game({ fen: "3aaa3/3aka3/3aaa3/9/9/9/9/9/9/R2K5 w" });
  game.play("a1a2");
  game.play("a2a3");
  const [record] = readRecords(writeRecords([gameToRecord(game)], { format: "gib" }));
  assert.deepEqual(record.moves, ["a1a2", "pass", "a2a3", "pass"]);
  assert.deepEqual(recordToGame(record, { rules: "friendly" }).toJSON(), game.toJSON());
  assert.equal(recordToGame(record).fen(), game.fen());
});

test("other rules judge a record, and name the ply that they refuse", () => {
  const record = { startFen, moves: ["pass", "pass", "b1c3"] };
  assert.equal(recordToGame(record).ply(), 3);
  assert.throws(() => recordToGame(record, { rules: "casual" }), {
    code: "invalid-record",
    detail: "game-over",
    message: 'ply 3: "b1c3": the game is over',
    ply: 3,
  });
  assert.throws(() => recordToGame(record, { rules: "chess" }), { code: "unknown-rules" });
});

test("a game from the other module format, or under a proxy, is a game", () => {
  const other = new (createRequire(import.meta.url)("janggi").Game)();
  for (const game of [other, new Proxy(new Game(), {})]) {
    game.play(parseMove(game, "Hc3"));
    assert.equal(formatMove(game, "a7b7", "hangul"), "41병42");
    game.resign();
    const { moves, result, rawResult } = gameToRecord(game);
    assert.deepEqual([moves, result, rawResult], [["b1c3"], "cho", "초 기권승"]);
  }
});

test("a game of another release is refused, since its bytes may differ", () => {
  const game = Object.defineProperty(new Game(), "_build", { value: "another" });
  assert.throws(() => formatMove(game, "b1c3", "san"), { message: /same release/ });
});

test("a refused record is told which of its parts is wrong", () => {
  const notes = [{ ply: 0 }, { ply: 0, comments: ["a", 7] }];
  assert.throws(() => writeRecords([{ startFen, moves: [], notes }], { format: "pgn" }), {
    message: "record.notes[1].comments[1] must be a string, not 7",
  });
  assert.throws(() => writeRecords([{ moves: [] }], { format: "pgn" }), {
    message: "record must have startFen",
  });
});

test("a record's getter may call the package, or throw", () => {
  const write = (get) =>
    writeRecords([Object.defineProperty({ startFen }, "moves", { get, enumerable: true })], {
      format: "pgn",
    });
  assert.throws(() => write(() => assert.fail("mine")), { message: "mine" });
  assert.match(
    write(() => readRecords("1. Hc3")[0].moves),
    /1\. Hc3/,
  );
});

test("a record needs only its start and moves, and its notes may come in any order", () => {
  const long = "🐘}".repeat(100_000);
  const notes = [
    { ply: 1, comments: [long] },
    { ply: 0, comments: ["앞"] },
  ];
  const text = writeRecords([{ startFen, moves: ["b1c3"], notes }], { format: "pgn" });
  const comments = readRecords(text)[0].notes.map((note) => note.comments);
  assert.deepEqual(comments, [["앞"], [long]]);
  assert.equal(writeRecords([], { format: "gib" }), "");
});

test("what cannot be written is refused with its cause", () => {
  const circle = { moves: ["b1c3"] };
  circle.notes = [{ ply: 1, variations: [circle] }];
  const cases = [
    [{ tags: [["대회명", "🐘"]] }, "unencodable"],
    [{ moves: ["b1b2"] }, "wrong-shape"],
    [{ moves: ["Hc3"] }, "malformed-move"],
    [{ startFen: "9" }, "rank-count"],
    [{ notes: [{ ply: 1 }] }, "misplaced-note"],
    [circle, "variations-too-deep"],
    [{ tags: [["a", "b".repeat(1e7)]] }, "game-too-long"],
    [{ tags: { Event: "a" } }, "wrong-type"],
    [{ tags: [["a"]] }, "wrong-type"],
    [{ result: "1-0" }, "out-of-range"],
    [{ notes: [{ ply: 0, comment: "a" }] }, "unknown-option"],
    [{ notes: [null] }, "wrong-type"],
  ];
  for (const [fields, detail] of cases) {
    const records = [{ startFen, moves: [], ...fields }];
    assert.throws(() => writeRecords(records, { format: "gib", encoding: "cp949" }), { detail });
  }
  for (const options of [undefined, {}, { format: "sgf" }, { format: "gib", notation: "san" }]) {
    assert.throws(() => writeRecords([], options), { code: "invalid-argument" });
  }
});
