// Runs each row of the tables in docs/migrating.md, and compares what the two libraries give.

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

/** The first call in each cell of a section's table, as pairs of theirs and ours. */
function rows(heading) {
  const section = page.split("\n## ").find((text) => text.startsWith(heading));
  const lines = section.split("\n").filter((line) => line.startsWith("| `"));
  assert.ok(lines.length > 20);
  return lines.map((line) => line.split(" | ").map((cell) => /`([^`]*)`/.exec(cell)?.[1] ?? ""));
}

/** The value of a call or a statement. */
function evaluate(code, names) {
  return Function(
    ...Object.keys(names),
    `return eval(${JSON.stringify(code)})`,
  )(...Object.values(names));
}

const words = (text) => text.split(" ").filter(Boolean);

/** What the janggi columns name, after the moves `played`. `line` could follow them. */
function janggiNames({ fen, played, line = "" }) {
  const game = new janggi.Game({
    rules: "points",
    ...(fen ? { fen } : { cho: "HEEH", han: "HEEH" }),
  });
  words(played).forEach((move) => game.play(move));
  const record = { ...janggi.gameToRecord(game), tags: [["Event", "Final"]] };
  const pgn = janggi.writeRecords([record], { format: "pgn", rules: "points" });
  const [move] = words(line);
  const next = move && { ...janggi.splitMove(move), san: janggi.formatMove(game, move, "san") };
  return { ...janggi, ...next, move, moves: words(line), game, record, pgn, fen: game.fen() };
}

const ROOKS = "3k5/9/9/9/9/9/9/9/4K4/R7R w - - 0 1";
const SCENES = {
  opening: { played: "a4b4", line: "a7b7 b1c3" },
  capture: { played: "a4b4 a7b7", line: "a1a10" },
  check: { fen: ROOKS, played: "a1d1", line: "d10e10" },
  bikjang: { played: "e4d4 e7d7", line: "e2d2" },
  mate: { fen: "3k5/8R/9/9/9/9/9/9/4K4/R8 w - - 0 1", played: "a1a10" },
  repetition: { played: "a1a2 a10a9 a2a1 a9a10 ".repeat(2), line: "a1a2" },
  limit: { fen: ROOKS.replace("0 1", "99 80"), played: "a1a2", line: "d10d9" },
};

const RESULTS = { "1-0": "cho", "0-1": "han", "1/2-1/2": null, "*": undefined };
const asOurs = (move) => (janggi.splitMove(move) ? move : "pass");
const sorted = (list) => [...list].sort();
const nothing = () => [];

/** For the rows whose two values differ in form: what of them must be equal. */
const FFISH_ROWS = {
  "new ffish.Board": (board, game) => [
    [board.fen(), board.variant()],
    [game.fen(), janggi.uciVariant(game)],
  ],
  "ffish.validateFen": (code, game) => [code, game instanceof janggi.Game ? 1 : 0],
  "board.legalMoves(": (theirs, ours) => [
    sorted(words(theirs.join(" ")).map(asOurs)),
    sorted(ours),
  ],
  "board.legalMovesSan": (theirs, ours) => [sorted(words(theirs.join(" "))), sorted(ours)],
  "board.sanMove(move, ffish": (theirs, ours) => [theirs, ours].map((text) => text.match(/\d\d/g)),
  "board.variationSan": (theirs, ours) => [theirs.match(/[A-Z]\S+/g), ours],
  "board.result": (theirs, ours) => [RESULTS[theirs], ours],
  "board.gamePly": (theirs, ours, scene) => [theirs - (scene === SCENES.limit ? 158 : 0), ours],
  // These change the game, which is compared after every row.
  "board.push": nothing,
  "board.pop": nothing,
};

for (const [theirs, ours] of rows("From ffish").filter(([, ours]) => ours.includes("("))) {
  test(`${ours} gives what ffish's ${theirs} does`, () => {
    const [, compared = (...both) => both] =
      Object.entries(FFISH_ROWS).find(([start]) => theirs.startsWith(start)) ?? [];
    for (const [name, scene] of Object.entries(SCENES)) {
      if (!scene.line && /\((moves?|san)\b/.test(theirs)) continue;
      const names = janggiNames(scene);
      const board = new ffish.Board("janggi", names.game.startFen());
      board.pushMoves(scene.played.trim());
      const values = [evaluate(theirs, { ...names, ffish, board }), evaluate(ours, names)];
      const [expected, found] = compared(...values, scene);
      assert.deepEqual([found, names.game.fen()], [expected, board.fen()], name);
    }
  });
}

/** The same scenes in chess, where it has them: a start, and the moves from it. */
const CHESS_SCENES = {
  opening: [undefined, "e4"],
  check: [undefined, "e4 f5 Qh5+"],
  mate: [undefined, "e4 f6 d4 g5 Qh5#"],
  repetition: [undefined, "Nf3 Nf6 Ng1 Ng8 ".repeat(2)],
  limit: ["4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2"],
};

function chessNames(scene) {
  const [fen, played] = CHESS_SCENES[scene];
  const chess = new Chess(fen);
  words(played).forEach((san) => chess.move(san));
  chess.setHeader("Event", "Final");
  return { Chess, chess, fen: chess.fen(), pgn: chess.pgn(), san: "a6", from: "a7", to: "a6" };
}

const AFTER_A4B4 = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/1PP1P1P1P/1C5C1/4K4/RNBA1ABNR b - - 1 1";
const asIs = (value) => value;

/**
 * For each row that is no question of yes or no: how to look at each library's value in the opening,
 * and what must be seen.
 */
const CHESS_ROWS = {
  "new Chess()": [(chess) => chess.moves().length, 20, (game) => game.legalMoves().length, 31],
  "new Chess(fen)": [(chess) => chess.turn(), "b", (game) => game.fen(), AFTER_A4B4],
  "chess.fen": [(fen) => words(fen)[1], "b", asIs, AFTER_A4B4],
  "chess.turn": [asIs, "b", asIs, "han"],
  "chess.get(": [asIs, { type: "p", color: "b" }, asIs, { side: "han", kind: "soldier" }],
  "chess.board": [(ranks) => ranks[0][0].type, "r", (board) => board.a10.kind, "chariot"],
  "chess.moves()": [(moves) => moves.length, 20, (moves) => moves.length, 31],
  "chess.moves({": [sorted, ["a5", "a6"], sorted, ["a7a6", "a7b7"]],
  "chess.move(": [({ from, to }) => from + to, "a7a6", ({ from, to }) => from + to, "a7b7"],
  "chess.undo": [(_, { chess }) => chess.history(), [], (_, { game }) => game.moves(), []],
  "chess.history()": [asIs, ["e4"], asIs, ["Pab4"]],
  "chess.history({": [([first]) => first.to, "e4", ([first]) => first.to, "b4"],
  "chess.attackers": [sorted, ["b7", "b8"], sorted, ["a7", "c7"]],
  "chess.pgn": [
    (pgn) => /1\. \S+/.exec(pgn)[0],
    "1. e4",
    (pgn) => /1\. \S+/.exec(pgn)[0],
    "1. Pab4",
  ],
  "chess.loadPgn": [(_, { chess }) => chess.history(), ["e4"], (game) => game.fen(), AFTER_A4B4],
  "chess.getHeaders": [asIs, "Final", asIs, "Final"],
  "chess.setHeader": [
    (tags) => tags.Site,
    "Seoul",
    (_, { record }) => janggi.recordTag(record, "Site"),
    "Seoul",
  ],
  "chess.hash": [
    (hash) => typeof hash,
    "string",
    asIs,
    new janggi.Game({ fen: AFTER_A4B4 }).hash(),
  ],
  "chess.perft": [asIs, 600, asIs, new janggi.Game({ fen: AFTER_A4B4, rules: "points" }).perft(2)],
  "chess.put": [
    (_, { chess }) => chess.get("a6").type,
    "n",
    (game) => [game.pieceAt("b7").kind, game.turn()],
    ["horse", "han"],
  ],
  "chess.remove": [
    (_, { chess }) => chess.get("a7"),
    undefined,
    (game) => [game.pieceAt("a7"), game.pieces().length],
    [null, 31],
  ],
};

/** chess.js draws these scenes by itself. Here a game goes on until the players end it. */
const CLAIMED = ["repetition", "limit"];

for (const [theirs, ours] of rows("From chess.js")) {
  test(`${ours} does in Janggi what ${theirs} does in chess`, () => {
    const [, row] = Object.entries(CHESS_ROWS).find(([start]) => theirs.startsWith(start)) ?? [];
    if (row) {
      const [seeTheirs, inChess, seeOurs, inJanggi] = row;
      const [chess, names] = [chessNames("opening"), janggiNames(SCENES.opening)];
      assert.deepEqual(seeTheirs(evaluate(theirs, chess), chess), inChess);
      return assert.deepEqual(seeOurs(evaluate(ours, names), names), inJanggi);
    }
    const answers = Object.keys(CHESS_SCENES).map((scene) => {
      const names = janggiNames(SCENES[scene]);
      if (CLAIMED.includes(scene) && ours.includes("outcome")) names.game.agreeDraw();
      const answer = evaluate(ours, names);
      assert.equal(answer, evaluate(theirs, chessNames(scene)), scene);
      return answer;
    });
    assert.ok(answers.includes(true) && answers.includes(false));
  });
}
