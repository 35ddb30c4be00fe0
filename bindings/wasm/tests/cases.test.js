import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Game } from "janggi";
import { inRepository, readLines, readText } from "./files.js";

function replay({ rules, fen, moves = [] }) {
  const game = new Game({ rules, fen });
  for (const move of moves) game.play(move);
  return game;
}

const boardOf = (game) => game.fen().split(" ")[0];

test("friendly cases", () => {
  for (const expected of readLines("tests/cases/friendly.jsonl")) {
    const game = replay(expected);
    const found = { plies: game.history().length, board: boardOf(game), outcome: game.outcome() };
    const live = {
      turn: game.turn(),
      inCheck: game.inCheck(),
      bikjang: game.isBikjang(),
      legalMoves: game.legalMoves().sort(),
    };
    assert.deepEqual({ ...expected, ...found, ...(game.outcome() ? {} : live) }, expected);
  }
});

test("strict cases", () => {
  for (const expected of readLines("tests/cases/strict.jsonl")) {
    const game = replay(expected);
    const result = game.outcome() ?? game.claimable();
    const found = {
      legalMoves: game.legalMoves().sort(),
      canPass: game.canPass(),
      inCheck: game.inCheck(),
      ending: result && (game.outcome() ? "immediate" : "claimable"),
      result: result && (result.winner ?? "draw"),
    };
    assert.deepEqual({ ...expected, ...found }, expected);
  }
});

test("repeat cases", () => {
  for (const expected of readLines("tests/cases/repeats.jsonl")) {
    const game = replay({ ...expected, moves: expected.moves.split(" ") });
    const all = new Game({ rules: expected.rules, fen: game.fen() }).legalMoves();
    const refused = all.filter((move) => !game.legalActions().includes(move)).sort();
    const claimable = game.claimable()?.reason ?? null;
    assert.deepEqual({ ...expected, refused, claimable }, expected);
    for (const move of refused) {
      assert.throws(() => game.play(move), { code: "illegal-move", detail: "repeats-move" });
    }
  }
});

test("perft cases", () => {
  for (const expected of readLines("tests/cases/perft.jsonl")) {
    const game = replay(expected);
    const nodes = expected.nodes.map((_, index) => game.perft(index + 1));
    assert.deepEqual({ ...expected, nodes }, expected);
    const divided = game.legalActions().reduce((sum, move) => sum + game.perftMove(move, 3), 0);
    assert.equal(divided, nodes[2]);
  }
});

const REAL_GAMES = "../shared/records/real-games.jsonl";
const skip = !fs.existsSync(inRepository(REAL_GAMES)) && "../shared/records is not there";

test(
  "real games, played interleaved, reach their final board with the listed checks",
  { skip },
  () => {
    const records = readLines(REAL_GAMES);
    assert.equal(records.length, 500);
    const tables = records.map(({ startFen, moves }) => [
      new Game({ fen: startFen }),
      moves.split(" "),
    ]);
    while (tables.some(([, moves]) => moves.length)) {
      for (const [game, moves] of tables) if (moves.length) game.play(moves.shift());
    }
    tables.forEach(([game], index) => {
      const checks = game.history().flatMap((entry, ply) => (entry.check ? [ply + 1] : []));
      assert.deepEqual([boardOf(game), checks], [records[index].finalBoard, records[index].checks]);
    });
  },
);

test("the manual's table of presets is true", () => {
  const rows = readText("docs/rules.md")
    .split("\n")
    .filter((line) => /^\| (Setting \| `|\[`)/.test(line))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => /[\w-]+/.exec(cell)[0]),
    );
  const [[, ...presets], ...settings] = rows;
  assert.equal(presets.length, 8);
  const show = (value) => ({ true: "yes", false: "no", null: "off" })[value] ?? `${value}`;
  presets.forEach((rules, column) => {
    const actual = Object.entries(new Game({ rules }).rules());
    assert.deepEqual(
      Object.fromEntries(settings.map((row) => [row[0], row[column + 1]])),
      Object.fromEntries(actual.map(([name, value]) => [name, show(value)])),
    );
  });
});
