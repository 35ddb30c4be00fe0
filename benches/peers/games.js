// The games for the `check` row, as a GIB file for our program and as move lists for ffish.

import fs from "node:fs";
import path from "node:path";
import { Game, gameToRecord, writeRecords } from "janggi";

const REAL_GAMES = "../shared/records/real-games.jsonl";

/** Enough copies for the run to dwarf the start of the process. */
const COPIES = 100;

/** @returns {{ startFen: string, moves: string }[]} */
function records() {
  if (fs.existsSync(REAL_GAMES)) {
    const lines = fs.readFileSync(REAL_GAMES, "utf8").trim().split("\n");
    return lines.map((line) => JSON.parse(line));
  }
  console.log(`${REAL_GAMES} is not there, so the games for check are generated.`);
  let seed = 1;
  return Array.from({ length: 500 }, () => {
    const game = new Game({ rules: "casual" });
    while (game.ply() < 100 && !game.outcome()) {
      const moves = game.legalActions();
      game.play(moves[(seed = (seed * 48271) % 2147483647) % moves.length]);
    }
    return { startFen: game.startFen(), moves: game.moves().join(" ") };
  });
}

/**
 * ffish writes a pass as the general's point twice.
 * @param {Game} game
 */
function passOf(game) {
  const index = game.board().indexOf(game.turn() === "cho" ? 1 : 9);
  return `${"abcdefghi"[index % 9]}${Math.floor(index / 9) + 1}`.repeat(2);
}

/**
 * Nothing for a game that `casual` cannot play whole, since ffish would refuse the rest of it.
 * @param {{ startFen: string, moves: string }} played
 */
function replay({ startFen, moves }) {
  const game = new Game({ rules: "casual", fen: startFen });
  const pushes = [];
  for (const move of moves.split(" ")) {
    if (!game.isLegal(move)) return [];
    pushes.push(move === "pass" ? passOf(game) : move);
    game.play(move);
  }
  return [{ record: gameToRecord(game), fen: startFen, moves: pushes }];
}

/** @param {string} folder */
export function writeGames(folder) {
  const replays = records().flatMap(replay);
  const [gib, lists] = [path.join(folder, "games.gib"), path.join(folder, "games.json")];
  const bytes = writeRecords(
    replays.map(({ record }) => record),
    { format: "gib", encoding: "cp949" },
  );
  for (let copy = 0; copy < COPIES; copy++) fs.appendFileSync(gib, bytes);
  fs.writeFileSync(lists, JSON.stringify(replays.map(({ fen, moves }) => ({ fen, moves }))));
  return { gib, lists, plies: COPIES * replays.reduce((sum, { moves }) => sum + moves.length, 0) };
}
