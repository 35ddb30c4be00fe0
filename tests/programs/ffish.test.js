// ffish, which pychess imports with, reads the whole of our PGN.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formatHistory, gameToRecord, recordToGame, writeRecords } from "janggi";
import { loadFfish } from "../differential/ffish.js";
import { randomGame, realRecords, skipReal } from "./games.js";

const ffish = await loadFfish();

function assertReadWhole(record, rules) {
  const pgn = writeRecords([record], { format: "pgn", rules });
  const read = ffish.readGamePGN(pgn);
  assert.equal(read.mainlineMoves(), formatHistory(recordToGame(record), "uci").join(" "), pgn);
  read.delete();
}

test("random games of each preset that enforces check, with its rules named or not", () => {
  for (const rules of ["points", "traditional", "modern", "casual", "kakao"]) {
    for (let seed = 0; seed < 6; seed++) {
      const record = gameToRecord(randomGame(rules, seed, 120));
      for (const named of [undefined, rules]) assertReadWhole(record, named);
    }
  }
});

test("a check that also makes a bikjang, where that is mate and where it is not", () => {
  const record = { startFen: "4k4/R8/4N4/9/9/9/9/9/4K4/3R1R3 w", moves: ["e8g9"] };
  for (const rules of [undefined, "casual"]) assertReadWhole(record, rules);
});

test("real games that points or modern allows", { skip: skipReal }, (t) => {
  // ffish is slow, so the default run takes every twentieth. The step `programs-slow` takes all.
  const records = realRecords().filter((_, at) => process.env.ALL_GAMES || at % 20 === 0);
  for (const record of records) assertReadWhole(record);
  t.diagnostic(`${records.length} games`);
  assert.ok(records.length > 100);
});
