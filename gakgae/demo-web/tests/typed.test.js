// Names and codes, as people type and paste them. The server is held to the same cases.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { cleanName, displayNames } from "../src/names.js";
import { codeIn } from "../src/room/code.js";

const cases = (name) =>
  JSON.parse(fs.readFileSync(new URL(`../../tests/cases/${name}.json`, import.meta.url), "utf8"));

test("a code is found as people paste it", () => {
  for (const [code, all] of Object.entries(cases("codes")))
    for (const pasted of all) assert.equal(codeIn(pasted), code, pasted);
});

test("a name is composed before it is measured, and one with nothing visible is empty", () => {
  for (const [typed, name] of cases("names")) assert.equal(cleanName(typed), name);
  assert.equal(cleanName("🐕".repeat(21)), "🐕".repeat(20));
});

test("names that could look the same are numbered, and no others", () => {
  for (const names of [
    ["우리집 강아지 첫째", "우리집 강아지 둘째"],
    ["Christopher Kim", "Christopher Lee"],
    ["민지", "민\u200b지"],
    ["Zo\u00eb", "Zo\u00eb"],
  ]) {
    assert.deepEqual(displayNames(names), [`1번 ${names[0]}`, `2번 ${names[1]}`]);
  }
  const distinct = ["김민지", "김민준", "Player 1", "Player 2", "Chris"];
  assert.deepEqual(displayNames(distinct), distinct);
  assert.deepEqual(displayNames(["\u3164", ""]), ["1번 플레이어", "2번 플레이어"]);
});
