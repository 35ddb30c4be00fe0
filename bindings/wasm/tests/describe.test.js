import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, describeError, readRecords } from "janggi";
import { readLines, readText } from "./files.js";

function faultOf({ record, fen, at = 0, perft = 0, move }) {
  try {
    if (record === undefined) {
      const game = new Game({ fen });
      game.at(at).perft(perft);
      return game.play(move);
    }
    const [{ error, warnings }] = readRecords(record);
    return error ?? warnings[0];
  } catch (error) {
    return error;
  }
}

test("an error has the same particulars and words as in Rust and C, even after JSON", () => {
  for (const given of readLines("tests/cases/errors.jsonl")) {
    const fault = faultOf(given);
    const { quote, ...plain } = JSON.parse(JSON.stringify(fault));
    if (quote) assert.ok(given.en.includes(`"${quote}"`));
    const name = fault instanceof Error ? { name: "JanggiError" } : {};
    assert.deepEqual(plain, { ...given.error, ...name, message: given.en });
    for (const error of [fault, plain]) {
      const described = [undefined, "en", "ko", "ko-KR"].map((it) => describeError(error, it));
      assert.deepEqual(described, [given.en, given.en, given.ko, given.ko]);
    }
  }
});

test("every detail in the manual has a whole Korean sentence", () => {
  const manual = readText("docs/errors.md");
  const details = manual
    .slice(manual.indexOf("## Causes"))
    .match(/(?<=\| `)[a-z0-9-]+(?=` \| [^`])/g);
  assert.ok(details.length > 100);
  for (const detail of details) {
    const korean = describeError({ detail, message: "", square: "a1", number: 7 }, "ko");
    assert.match(korean, /^[^{}]+요\.$/, detail);
  }
});

test("an error from elsewhere keeps its message, and what is no error is refused", () => {
  assert.equal(describeError(new RangeError("full"), "ko"), "full");
  assert.equal(describeError({ detail: "constructor", message: "later" }, "ko"), "later");
  assert.throws(() => describeError(null, "ko"), { detail: "wrong-type" });
  for (const language of ["ja", "kok", null]) {
    assert.throws(() => describeError(new Error(), language), { detail: "unknown-language" });
  }
});
