// Saves pass between the npm package and C. RESAVE is programs/resave.c, compiled.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import { Game } from "janggi";

const throughC = (input, ...moves) =>
  execFileSync(process.env.RESAVE, moves, { input, encoding: "utf8" });
const sample = (name) => readFileSync(`${process.env.REPOSITORY}/tests/samples/${name}`, "utf8");

test("the committed saves come back from C as JavaScript saves them", () => {
  const lines = sample("saves-v1.jsonl").trim().split("\n");
  const saves = lines.map((line) => JSON.stringify(JSON.parse(line).save));
  for (const save of [sample("save-v1.json"), sample("save-v2.json"), ...saves]) {
    assert.deepEqual(JSON.parse(throughC(save)), Game.fromJSON(save).toJSON());
  }
});

const presets = "friendly free points traditional modern casual association kakao".split(" ");
const changed = { preset: "points", repetition: 5, bikjang: "after-capture", lowPoints: 20 };

for (const rules of [...presets, changed]) {
  test(`a game under ${JSON.stringify(rules)} goes to C, is played on, and comes back`, () => {
    const game = new Game({ rules, cho: "EHHE" });
    for (let ply = 0; ply < 60 && !game.outcome(); ply++) {
      const moves = game.legalMoves();
      const [before, move] = [JSON.stringify(game), moves[(ply * 7919) % moves.length] ?? "pass"];
      game.play(move);
      if (ply % 20 === 0) assert.equal(throughC(before, move), JSON.stringify(game));
    }
    if (!game.outcome()) game.timeout("han");
    const back = throughC(JSON.stringify(game));
    assert.equal(back, JSON.stringify(game));
    assert.deepEqual(Game.fromJSON(JSON.parse(back)).snapshot(), game.snapshot());
  });
}
