import assert from "node:assert/strict";
import { test } from "node:test";
import { ourBundle, ourDownload } from "./download.js";

for (const [names, budget] of [
  ["Game, ready", 34_000],
  ["Game, ready, readRecords", 125_000],
]) {
  test(`an app that imports ${names} downloads at most ${budget} bytes`, (t) => {
    const bytes = ourDownload(names);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= budget, `${bytes} bytes`);
  });
}

test("an app that only reads records downloads neither the writer, the tree nor the engine's part", () => {
  const reading = ourDownload("Game, readRecords");
  for (const name of ["writeRecords", "GameTree", "uciQuery"]) {
    assert.ok(ourDownload(`Game, readRecords, ${name}`) > reading + 3000, name);
  }
});

test("an app downloads the Korean sentences only if it describes errors", () => {
  // esbuild writes 자리 as escapes.
  const sentences = ["the leg is blocked", "\\uC790\\uB9AC"];
  const held = (names) => sentences.map((text) => Buffer.from(ourBundle(names)).includes(text));
  assert.deepEqual(held("Game"), [true, false]);
  assert.deepEqual(held("Game, readRecords"), [true, false]);
  assert.deepEqual(held("Game, describeError"), [true, true]);
});

test("only an app that draws diagrams downloads the module that does", () => {
  const notice = (names) => Buffer.from(ourBundle(names)).includes("LXGW WenKai");
  assert.deepEqual(["Game", "Game, readRecords", "diagramSvg"].map(notice), [false, false, true]);
});
