// The package's records beside those of the Rust program, and its SAN beside ffish's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, formatMove, readRecords, writeRecords } from "janggi";
import { inRepository, readLines } from "./files.js";

const REAL = "../shared/records";
const skip = !fs.existsSync(inRepository(REAL)) && `the real games need ${REAL}`;
const { loadFfish } = await import(pathToFileURL(inRepository("tests/differential/ffish.js")).href);
const withWasm = { skip: !globalThis.WebAssembly && "ffish needs WebAssembly" };

function readInRust(files, input) {
  const program = process.env.JANGGI ?? inRepository("target/debug/janggi");
  const options = { cwd: inRepository("."), input, maxBuffer: 1 << 28, stdio: "pipe" };
  const output = execFileSync(program, ["convert", "--to", "jsonl", ...files], options);
  return output.toString().trim().split("\n").map(JSON.parse);
}

let real;
function realFiles() {
  const names = ["gib", "pgn"].flatMap((kind) =>
    fs.readdirSync(inRepository(`${REAL}/${kind}`)).map((name) => `${kind}/${name}`),
  );
  const read = (name) => readRecords(fs.readFileSync(inRepository(`${REAL}/${name}`)));
  return (real ??= new Map(names.map((name) => [name, read(name)])));
}

test("every pair of CP949 bytes decodes as it does in Rust, and encodes back", () => {
  const bytes = [...Buffer.from('[Variant "Janggi"]\n{')];
  for (let lead = 0x81; lead < 0xff; lead++) {
    for (let trail = 0x41; trail < 0xff; trail++) if (trail !== 0x7d) bytes.push(lead, trail, 0x2e);
  }
  const file = Buffer.from([...bytes, 0x7d]);
  const [record] = readRecords(file);
  assert.deepEqual([record], readInRust(["-"], file));
  const text = record.notes[0].comments[0].replaceAll("\ufffd", "");
  assert.equal(new Set(text.match(/[가-힣]/g)).size, 11172);
  record.notes[0].comments = [text];
  const written = writeRecords([record], { format: "gib", encoding: "cp949" });
  assert.deepEqual(readRecords(written)[0].notes, record.notes);
});

test("SAN is ffish's for every legal move of random games", withWasm, async () => {
  const ffish = await loadFfish();
  let state = 1;
  const crowded = "r1n1k1n1r/2c1a1c2/b7b/1pp3pp1/R2N1N2R/r7r/1PP3PP1/R2A1A2R/2C1K1C2/9 w - - 0 1";
  for (const fen of [new Game().fen(), crowded]) {
    for (const rules of ["janggicasual", "janggi"]) {
      const [game, board] = [new Game({ fen, rules }), new ffish.Board(rules, fen)];
      while (!game.outcome() && game.ply() < 120) {
        const moves = game.legalMoves().sort();
        for (const move of moves)
          assert.equal(formatMove(game, move, "san"), board.sanMove(move), game.fen());
        if (moves.length === 0) break;
        state = (state * 48271) % 2147483647;
        board.push(game.play(moves[state % moves.length]).move);
      }
      board.delete();
    }
  }
});

test("every real game reads to its start, length, board and result", { skip }, () => {
  const expected = readLines(`${REAL}/expected.jsonl`);
  for (const { file, index, plies, startFen, finalBoard, finalTurn, result } of expected) {
    const record = realFiles().get(file)[index];
    const [board, turn] = record.finalFen.split(" ");
    assert.deepEqual(
      [record.error, record.moves.length, record.startFen, board, turn, record.result],
      [undefined, plies, startFen, finalBoard, finalTurn === "cho" ? "w" : "b", result],
      `${file} ${index}`,
    );
  }
  assert.equal([...realFiles().values()].flat().length, expected.length);
});

test("real games have the same tags, comments and warnings as in Rust", { skip }, () => {
  const files = [...realFiles().keys()].map((name) => `${REAL}/${name}`);
  assert.deepEqual([...realFiles().values()].flat(), readInRust(files));
});
