// The npm package against the native library. They are one source, but not one program: the wasm
// is compiled with other choices, keeps its games elsewhere, and answers through JavaScript.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

const lines = fs.readFileSync(process.env.NATIVE_GAMES, "utf8").trim().split("\n");
const games = lines.map((line) => JSON.parse(line));

function reply(game, [name, ...args]) {
  try {
    return game[name](...args) ?? null;
  } catch (error) {
    if (!error.code) throw error;
    return { code: error.code, detail: error.detail, square: error.square ?? null };
  }
}

function describe(game) {
  const actions = game.legalActions().sort();
  const losing = actions.filter((move) => game.wouldLose(move));
  return { snapshot: game.snapshot(), hash: `${game.hash()}`, actions, losing };
}

test("the games reach at least ten kinds of ending", () => {
  const outcomes = games.flatMap(({ steps }) => steps.map(({ after }) => after.snapshot.outcome));
  const reasons = new Set(outcomes.filter(Boolean).map(({ reason }) => reason));
  assert.ok(reasons.size >= 10, [...reasons].join());
});

for (const build of ["janggi", "janggi/plain"]) {
  test(`${build} answers every call as the native library does`, async (t) => {
    const { Game, formatMove } = await import(build);
    for (const [number, { rules, fen, steps, save }] of games.entries()) {
      const game = new Game({ rules, fen });
      for (const [index, { call, written, ...native }] of steps.entries()) {
        native.after.actions.sort();
        native.after.losing.sort();
        const place = { number, index, call };
        const found = {
          written: written.map(([notation]) => [notation, formatMove(game, call[1], notation)]),
          reply: reply(game, call),
          after: describe(game),
        };
        assert.deepEqual({ place, ...found }, { place, written, ...native });
      }
      assert.deepEqual(game.toJSON(), save);
      assert.deepEqual(Game.fromJSON(save).snapshot(), game.snapshot());
    }
    t.diagnostic(`${games.length} games, ${games.flatMap(({ steps }) => steps).length} calls`);
  });
}
