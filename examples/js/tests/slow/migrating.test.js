// Runs the calls in the tables of docs/migrating.md, theirs and ours.

import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { Chess } from "chess.js";
import { inProject } from "../project.js";

const janggi = createRequire(inProject("start.cjs"))("janggi");
const page = fs.readFileSync(new URL("../../../../docs/migrating.md", import.meta.url), "utf8");

// ffish would fetch its wasm by a file path, which Node refuses.
delete globalThis.fetch;
const ffish = createRequire(import.meta.url)("ffish");
await new Promise((resolve) => (ffish.onRuntimeInitialized = resolve));

/** The calls in one column of a section's table. */
function calls(heading, column) {
  const section = page.split("\n## ").find((text) => text.startsWith(heading));
  const rows = section.split("\n").filter((line) => line.startsWith("| `"));
  const spans = rows.flatMap((row) => row.split("|")[column].match(/`[^`]*`/g) ?? []);
  const found = spans.map((span) => span.slice(1, -1)).filter((code) => code.includes("("));
  assert.ok(found.length > 20);
  return found;
}

function runEach(codes, names) {
  for (const code of codes) {
    const scope = names();
    assert.doesNotThrow(() => Function(...Object.keys(scope), code)(...Object.values(scope)), code);
  }
}

function janggiNames() {
  const game = new janggi.Game({ rules: "janggi" });
  game.play("a4b4");
  const pgn = janggi.writeRecords([janggi.gameToRecord(game)], { format: "pgn" });
  const move = { move: "a7b7", moves: ["a7b7"], san: "Pab7", from: "a7", to: "b7" };
  return { ...janggi, ...move, game, pgn, fen: game.fen() };
}

test("every call in the janggi columns runs", () => {
  runEach([...calls("From ffish", 2), ...calls("From chess.js", 2)], janggiNames);
});

test("every call in the ffish column runs", () => {
  runEach(calls("From ffish", 1), () => {
    const names = janggiNames();
    const board = new ffish.Board("janggi", names.game.startFen());
    board.push("a4b4");
    return { ...names, ffish, board };
  });
});

test("every call in the chess.js column runs", () => {
  runEach(calls("From chess.js", 1), () => {
    const chess = new Chess();
    chess.move("e4");
    return { Chess, chess, fen: chess.fen(), pgn: chess.pgn(), san: "e5", from: "e7", to: "e5" };
  });
});
