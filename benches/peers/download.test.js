import assert from "node:assert/strict";
import { test } from "node:test";
import { ourDownload } from "./download.js";

for (const [names, budget] of [
  ["Game, ready", 34_000],
  ["Game, ready, readRecords", 100_000],
]) {
  test(`an app that imports ${names} downloads at most ${budget} bytes`, (t) => {
    const bytes = ourDownload(names);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= budget, `${bytes} bytes`);
  });
}
