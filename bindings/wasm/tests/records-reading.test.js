// Files that people type or paste, encodings, hosts without decoders, and a wasm under strain.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { Game, GameTree, readRecords, recordToGame, writeRecords } from "janggi";
import { inRepository, readLines } from "./files.js";

/** Runs a script that has the package as `janggi` in a new process, and returns what it gives. */
function inNewProcess(script, ...flags) {
  const source = `console.log(JSON.stringify((${script})(require("janggi"))))`;
  return JSON.parse(
    execFileSync(process.execPath, [...flags, "--input-type=commonjs", "-e", source]),
  );
}

test("each small file gives its games or a message", () => {
  for (const { name, text, base64, games, ...due } of readLines("tests/cases/records.jsonl")) {
    for (const file of text ? [text, Buffer.from(text)] : [Buffer.from(base64, "base64")]) {
      const records = readRecords(file);
      const hasMessage = records.some((record) => record.error || record.warnings);
      if (!games) assert.ok(hasMessage, name);
      if (!games || (due.orMessage && hasMessage)) continue;
      assert.equal(hasMessage, Boolean(due.andMessage), name);
      const found = records.map((record, index) => {
        const { result, startBoard, tag, comment } = games[index] ?? {};
        return {
          moves: record.moves.join(" "),
          ...(result !== undefined && { result: record.result }),
          ...(startBoard && { startBoard: record.startFen.split(" ")[0] }),
          ...(tag && { tag: record.tags.find(([name]) => name === tag[0]) }),
          ...(comment && { comment: record.notes[0].comments[0] }),
          ...(record.error && { error: record.error }),
        };
      });
      assert.deepEqual(found, games, name);
    }
  }
});

test("doubts and times outlast a tree and a copy in each format", () => {
  const told = ({ error, warnings }) => [error, ...warnings].map((it) => [it.detail, it.quote]);
  const [damaged] = readRecords("1. 03마84장군 <12> 2. 41병61");
  const tree = GameTree.fromRecord(damaged);
  tree.root.children[0].add("pass").remove();
  for (const format of ["gib", "pgn"]) {
    const [copy] = readRecords(writeRecords([tree.toRecord()], { format }));
    assert.deepEqual([told(copy), copy.notes[0].seconds], [told(damaged), 12]);
  }
  assert.equal(damaged.warnings.length, 2);
});

test("a named encoding is used, and a PGN that needs one says so", () => {
  const file = (name) => Buffer.from(`[White "${name}"]\n1. Hc3`, "latin1");
  const names = [
    ["Gr\xf6\xdfe", "Latin-1", "Größe"],
    ["O\x92Neil \x80", "windows-1252", "O’Neil €"],
    ["\x8c\x63", "cp949", "똠"],
    ["\x8c\x63", "windows-949", "똠"],
    ["\x95\x5c", "shift_jis", "表"],
    ["\xc3\xb6", "utf8", "ö"],
  ];
  for (const [bytes, encoding, name] of names) {
    const [{ tags, warnings }] = readRecords(file(bytes), { encoding });
    assert.deepEqual([tags[0][1], warnings], [name, undefined]);
  }
  assert.equal(readRecords('[White "ö"]', { encoding: "cp949" })[0].tags[0][1], "ö");
  assert.match(readRecords(file("Gr\xf6\xdfe"))[0].warnings[0].message, /encoding option/);
  assert.throws(() => readRecords(file(""), { encoding: "latin99" }), {
    detail: "unknown-encoding",
  });
  assert.throws(() => readRecords(file(""), { encoding: 949 }), { detail: "wrong-type" });
  assert.throws(() => readRecords(file(""), { charset: "latin1" }), { detail: "unknown-option" });
});

test("readRecords can be given to map", () => {
  const gib = fs.readFileSync(inRepository("tests/samples/games.gib"));
  assert.equal([gib, gib].flatMap(readRecords).length, 6);
});

test("a character outside the basic plane survives wherever a block of a string ends", () => {
  for (const shift of ["", " "]) {
    const comment = "🐘".repeat(100_000);
    assert.equal(readRecords(`${shift}1. Hc3 {${comment}}`)[0].notes[0].comments[0], comment);
  }
});

test("with a TextDecoder but no TextEncoder, CP949 is refused by name", () => {
  const detail = inNewProcess(({ readRecords }) => {
    delete globalThis.TextEncoder;
    try {
      return readRecords(Buffer.from('[White "\xb1\xe8"]', "latin1"));
    } catch (error) {
      return error.detail;
    }
  });
  assert.equal(detail, "no-cp949");
});

test("without TextEncoder and TextDecoder, only strings and UTF-8 are read", () => {
  const results = inNewProcess(({ readRecords, writeRecords }) => {
    delete globalThis.TextEncoder;
    delete globalThis.TextDecoder;
    const text = writeRecords(readRecords('[White "김🐘"] 1. Hc3'), { format: "gib" });
    const calls = [
      () => readRecords(text),
      () => readRecords(Buffer.from(text)),
      () => readRecords(Buffer.from(`\ufeff${text}`, "utf16le")),
      () => readRecords(Buffer.from('[White "\xb1\xe8"]', "latin1")),
      () => readRecords(Buffer.from(text), { encoding: "latin1" }),
      () => writeRecords([], { format: "gib", encoding: "cp949" }),
    ];
    return calls.map((call) => {
      try {
        return call()[0].tags[0][1];
      } catch (error) {
        return error.detail;
      }
    });
  });
  assert.deepEqual(results, ["김🐘", "김🐘", "no-decoder", "no-cp949", "no-decoder", "no-cp949"]);
});

test("a million variations are refused, and leave no notes behind", () => {
  const [{ error, notes }] = readRecords(`1. Hc3 ${"({})".repeat(1e6)}`);
  assert.deepEqual([error.code, error.detail, notes], ["limit-exceeded", "too-many-notes", []]);
});

const withWasm = { skip: !globalThis.WebAssembly && "only a wasm memory can be made to run out" };

test("the call after the wasm has run out of memory works", withWasm, () => {
  const results = inNewProcess(({ readRecords }) => {
    let thrown;
    try {
      readRecords(`1. Hc3 {${"가".repeat(1e6)}}`);
    } catch (error) {
      thrown = error.name;
    }
    return [thrown, readRecords("1. Hc3")[0].moves];
  }, "--wasm-max-mem-pages=64");
  assert.deepEqual(results, ["RuntimeError", ["b1c3"]]);
});

test("the call after the stack has run out works", () => {
  const deepest = `1. Hc3 ${"(1. Hg3 ".repeat(128)}${")".repeat(128)}`;
  const expected = readRecords(deepest);
  let overflows = 0;
  // Each frame on the way back has a little more room, until the call fits.
  const atEveryDepth = () => {
    try {
      return atEveryDepth();
    } catch {
      overflows++;
      return readRecords(deepest);
    }
  };
  assert.deepEqual(atEveryDepth(), expected);
  assert.ok(overflows > 1);
  assert.deepEqual(readRecords(deepest), expected);
});

test("a forced pass is played once, however the record spells it", () => {
  const startFen = "3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5 w";
  const game = new Game({ fen: startFen });
  game.play("d1e1");
  game.play("e1e2");
  const open = (pass) =>
    recordToGame({ startFen, moves: ["d1e1", pass, "e1e2"] }, { rules: "friendly" });
  for (const pass of ["pass", "PASS", " pass", "f9f9", "F9-F9"]) {
    assert.deepEqual(open(pass).toJSON(), game.toJSON());
  }
  const refusal = { code: "invalid-record", detail: "malformed-move", ply: 2 };
  assert.throws(() => open("skip"), refusal);
  assert.throws(() => open("d9d9"), { code: "invalid-record", detail: "wrong-turn", ply: 2 });
});
