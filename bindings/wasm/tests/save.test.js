// The Rust tests open the same samples, write them back unchanged, and refuse the same damage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "janggi";
import { readLines, readText } from "./files.js";

const SAMPLE = readText("tests/samples/save-v1.json");

test("the version 1 sample opens whole, as an object or as text", () => {
  for (const save of [JSON.parse(SAMPLE), SAMPLE, `\ufeff${SAMPLE}`]) {
    const game = Game.fromJSON(save);
    assert.deepEqual(game.outcome(), { winner: "cho", reason: "resignation" });
    assert.deepEqual(game.toJSON(), JSON.parse(SAMPLE));
  }
});

test("saves of every kind open to the same snapshot as in Rust, and save again unchanged", () => {
  for (const { preset, save, hash, snapshot } of readLines("tests/samples/saves-v1.jsonl")) {
    const game = Game.fromJSON(save);
    assert.deepEqual([game.toJSON(), `${game.hash()}`, game.snapshot()], [save, hash, snapshot]);
    // A save keeps its own settings, and kakao's is from before that preset was corrected.
    const asSaved = preset === "kakao" ? { repetition: 4, perpetualCheck: "loses" } : {};
    if (preset) assert.deepEqual(new Game({ rules: { preset, ...asSaved } }).rules(), save.rules);
  }
});

test("an edited save is refused with the same cause as in Rust", () => {
  for (const { path, value, detail } of readLines("tests/samples/damaged-saves.jsonl")) {
    const save = JSON.parse(SAMPLE);
    const names = path.split("/").slice(1);
    const name = names.pop();
    names.reduce((parent, step) => parent[step], save)[name] = value;
    assert.throws(
      () => Game.fromJSON(JSON.stringify(save)),
      { code: "invalid-save", detail },
      path,
    );
  }
});

test("what is not a save is refused", () => {
  for (const save of [undefined, null, 7, "", "{", [], {}, SAMPLE.slice(0, -20)]) {
    assert.throws(() => Game.fromJSON(save), { code: "invalid-save", detail: "malformed-save" });
  }
});

test("an oversized save is refused before it is replayed", () => {
  const long = { ...JSON.parse(SAMPLE), moves: Array(100_001).fill("not a move") };
  for (const save of [long, SAMPLE.padEnd(4_194_305)]) {
    assert.throws(() => Game.fromJSON(save), { code: "limit-exceeded" });
  }
});

test("each spelling of a save gets the answer that it gets in every language", () => {
  for (const { about, save, detail } of readLines("tests/cases/saves.jsonl")) {
    if (detail) assert.throws(() => Game.fromJSON(save), { code: "invalid-save", detail }, about);
    else assert.deepEqual(Game.fromJSON(save).toJSON(), JSON.parse(SAMPLE), about);
  }
});
