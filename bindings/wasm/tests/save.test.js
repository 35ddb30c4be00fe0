// The Rust tests open the same samples, write them back, and refuse the same damage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "janggi";
import { readLines, readText } from "./files.js";

const SAMPLE = readText("tests/samples/save-v1.json");

/** What a save of version 1 becomes when it is saved again. */
const upgraded = (save) => ({ ...save, version: 2, rules: { ...save.rules, repeatBan: "off" } });

test("the version 2 sample opens with its ban", () => {
  const save = JSON.parse(readText("tests/samples/save-v2.json"));
  const game = Game.fromJSON(save);
  assert.deepEqual([game.toJSON(), game.isLegal("i1i2")], [save, false]);
});

test("a version 1 save keeps a move that its preset now refuses", () => {
  const games = readLines("tests/samples/repeats-v1.jsonl").map((save) => Game.fromJSON(save));
  const endings = games.map((game) => `${game.outcome().reason} at ${game.ply()}`);
  assert.deepEqual(endings, ["repetition at 9", "move-repetition at 9"]);
});

test("the version 1 sample opens whole, as an object or as text", () => {
  for (const save of [JSON.parse(SAMPLE), SAMPLE, `\ufeff${SAMPLE}`]) {
    const game = Game.fromJSON(save);
    assert.deepEqual(game.outcome(), { winner: "cho", reason: "resignation" });
    assert.deepEqual(game.toJSON(), upgraded(JSON.parse(SAMPLE)));
  }
});

test("saves of every kind open to the same snapshot as in Rust, and save again as version 2", () => {
  for (const { preset, save, hash, snapshot } of readLines("tests/samples/saves-v1.jsonl")) {
    const game = Game.fromJSON(save);
    assert.deepEqual(
      [game.toJSON(), `${game.hash()}`, game.snapshot()],
      [upgraded(save), hash, snapshot],
    );
    // A save keeps its own settings, whatever its preset has become.
    const kakao = { repetition: 4, perpetualCheck: "loses", moveRepetition: true };
    const rules = { preset, ...(preset === "kakao" && kakao), repeatBan: "off" };
    if (preset) assert.deepEqual(new Game({ rules }).rules(), game.rules());
  }
});

test("an edited save is refused with the same cause as in Rust", () => {
  for (const { path, value, detail } of readLines("tests/cases/damaged-saves.jsonl")) {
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
    else assert.deepEqual(Game.fromJSON(save).toJSON(), upgraded(JSON.parse(SAMPLE)), about);
  }
});
