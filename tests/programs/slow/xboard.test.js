// Debian's XBoard, with Debian's engine, takes every ply of our `xboard` dialect. It needs a display.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gameToRecord, writeRecords } from "janggi";
import { randomGame, realRecords, skipReal } from "../games.js";

const home = fs.mkdtempSync(path.join(os.tmpdir(), "xboard-"));
const logFile = path.join(home, "log");
let xboard, window;

/** What XBoard logs from `start` on, once that matches `pattern`. */
async function logged(start, pattern) {
  for (let tries = 0; tries < 600; tries++) {
    const text = fs.readFileSync(logFile, "latin1").slice(start);
    if (pattern.test(text)) return text;
    await setTimeout(50);
  }
  assert.fail(`XBoard never logged ${pattern}`);
}

before(async () => {
  fs.writeFileSync(logFile, "");
  const settings = ["-variant", "janggimodern", "-td", "0", "-xanimate", "-soundProgram", ""];
  const files = ["-fcp", process.env.FAIRY_STOCKFISH, "-debug", "-nameOfDebugFile", logFile];
  const env = { ...process.env, HOME: home };
  xboard = spawn(process.env.XBOARD, [...settings, ...files], { env, stdio: "ignore" });
  // XBoard learns the board and the pieces from the engine.
  await logged(0, /piece K[^]*pong/);
  const search = ["search", "--sync", "--onlyvisible", "--name", "^xboard"];
  window = execFileSync("xdotool", search, { encoding: "utf8" }).trim();
});

after(() => {
  xboard.kill("SIGKILL");
  fs.rmSync(home, { recursive: true });
});

/** Pastes a game as a user would, and compares the moves that XBoard makes of it. */
async function assertOpens(record) {
  const pgn = writeRecords([record], { format: "pgn", dialect: "xboard", rules: "modern" });
  const start = fs.statSync(logFile).size;
  execFileSync("xclip", ["-selection", "clipboard"], {
    input: pgn,
    stdio: ["pipe", "ignore", "ignore"],
  });
  execFileSync("xdotool", ["windowfocus", "--sync", window, "sleep", "0.3", "key", "ctrl+v"]);
  const text = await logged(start, /Parsed (game end|Impossible|Ambiguous|Illegal|EndOf)/);
  const fromZero = (move) => move.replace(/\d+/g, (rank) => rank - 1).replace("pass", "@@@@");
  assert.deepEqual(
    text.match(/(?<=^Parsed \S+ into )\S+/gm) ?? [],
    record.moves.map(fromZero),
    pgn,
  );
}

test("random games with passes, Korean tags and notes", async () => {
  for (let seed = 0; seed < 12; seed++) {
    const record = gameToRecord(randomGame("modern", seed, 150));
    record.tags.push(["비고", "가"], ["초대국자", '김 "구단"']);
    const variations = [{ moves: record.moves.slice(0, 1) }];
    record.notes.push({ ply: 1, comments: ["좋은 수"], glyphs: [1, 14], variations });
    await assertOpens(record);
  }
});

test("real games", { skip: skipReal }, async () => {
  for (const record of realRecords().filter((_, at) => at % 50 === 0)) await assertOpens(record);
});
