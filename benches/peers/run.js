// Measures each row beside its peer, alternating, and prints medians and ratios.
// `cargo xtask bench [--chart] [ROW...]` builds what is needed and runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chart } from "./chart.js";
import { ffishDownload, ourDownload } from "./download.js";
import { writeGames } from "./games.js";
import { KIWIPETE, POSITIONS } from "./programs.js";
import { nodesPerSecond, ourPerft, run, theirPerft } from "./programs.js";

/** @typedef {() => number | Promise<number>} Measure */

const args = process.argv.slice(2);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "janggi-bench-"));
/** @type {import("./chart.js").Bar[]} */
const bars = [];

/** @param {number} value */
const round = (value) => Number(value.toPrecision(3)).toLocaleString("en");
/** @type {(unit: string) => (value: number) => string} */
const rate = (unit) => (value) =>
  value >= 1e6 ? `${round(value / 1e6)} M ${unit}/s` : `${round(value)} ${unit}/s`;
/** @type {(unit: string, per?: number) => (value: number) => string} */
const amount =
  (unit, per = 1) =>
  (value) =>
    `${round(value / per)} ${unit}`;

/** @param {...string} words */
function worker(...words) {
  const command = ["--expose-gc", "benches/peers/worker.js", ...words];
  return Number(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * Compares within each round, since a shared machine's speed drifts from one round to the next.
 * @param {number[]} above
 * @param {number[]} below
 */
const times = (above, below) => `${round(median(above.map((value, at) => value / below[at])))}×`;

/**
 * Takes each measurement in turn, `rounds` times over, and returns the values of each.
 * @param {number} rounds
 * @param {Measure[]} measures
 */
async function sample(rounds, measures) {
  const samples = measures.map(() => /** @type {number[]} */ ([]));
  for (let done = 0; done < rounds; done++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  }
  return samples;
}

/** @param {...string} cells */
const print = (...cells) =>
  console.log(
    cells
      .map((cell, at) => cell.padEnd([52, 18, 18, 0][at]))
      .join("")
      .trimEnd(),
  );

/**
 * Prints a row, and returns its bar for the chart.
 * @param {string} label
 * @param {number[][]} values Ours and the peer's.
 * @param {(value: number) => string} show
 * @param {"faster" | "sooner" | "smaller" | "as long"} word How ours stands to the peer's.
 */
function compare(label, [own, peer], show, word) {
  const [ours, theirs] = [median(own), median(peer)];
  const isGreater = word === "faster" || word === "as long";
  const ratio = `${isGreater ? times(own, peer) : times(peer, own)} ${word}`;
  print(label, show(ours), show(theirs), ratio);
  return { label, ours, theirs, show, ratio };
}

/**
 * A row against Fairy-Stockfish or ffish, which the chart shows.
 * @param {Parameters<typeof compare>} row
 */
const versus = (...row) => bars.push(compare(...row));

/** @type {ReturnType<typeof writeGames> | undefined} */
let written;
const games = () => (written ??= writeGames(folder));
/** @type {(threads: number) => Measure} */
const check = (threads) => () =>
  games().plies / run("janggi", "check", games().gib, "--threads", threads).seconds;
/** @type {(options?: Parameters<typeof ourPerft>[0]) => Measure} */
const perft = (options) => () => nodesPerSecond(ourPerft(options));

/** @type {Record<string, () => Promise<void>>} */
const ROWS = {
  async perft() {
    const expected = ourPerft().map(({ nodes }) => nodes);
    const peer = async () => {
      const counts = await theirPerft();
      assert.deepEqual(
        counts.map(({ nodes }) => nodes),
        expected,
      );
      return nodesPerSecond(counts);
    };
    versus("Legal perft, one thread", await sample(7, [perft(), peer]), rate("nodes"), "faster");
  },
  async random() {
    const values = await sample(15, [
      () => worker("random", "janggi"),
      () => worker("random", "ffish"),
    ]);
    versus("Random games in Node", values, rate("plies"), "faster");
  },
  async startup() {
    const values = await sample(21, [
      () => worker("startup", "janggi"),
      () => worker("startup", "ffish"),
    ]);
    versus("From require to the first move list", values, amount("ms"), "sooner");
  },
  async check() {
    const values = await sample(7, [check(1), () => worker("push", "ffish", games().lists)]);
    versus("Checking game records, one thread", values, rate("plies"), "faster");
  },
  async download() {
    versus(
      "Download for Game, gzipped",
      [[ourDownload("Game")], [ffishDownload()]],
      amount("KB", 1000),
      "smaller",
    );
    print("Download with readRecords", amount("KB", 1000)(ourDownload("Game, readRecords")));
  },
  async memory() {
    // 100,000 of ffish's boards do not fit in a wasm memory.
    const values = await sample(3, [
      () => worker("memory", "janggi", "100000"),
      () => worker("memory", "ffish", "2000"),
    ]);
    versus("Memory for a live game of 40 plies", values, amount("KB", 1000), "smaller");
  },
  async chess() {
    const positions = await sample(9, [
      () => run("positions", "janggi", POSITIONS[1].fen).number,
      () => run("positions", "cozy-chess", KIWIPETE).number,
    ]);
    compare("A position in perft, against cozy-chess", positions, amount("ns"), "sooner");
    const plies = await sample(5, [
      () => worker("random", "janggi"),
      () => worker("random", "chessops"),
    ]);
    compare("Random games in Node, against chessops", plies, rate("plies"), "faster");
  },
  async read() {
    const rates = await sample(7, [() => worker("read", "janggi", games().gib), check(1)]);
    const nanoseconds = rates.map((values) => values.map((value) => 1e9 / value));
    compare("A ply in readRecords, against janggi check", nanoseconds, amount("ns"), "as long");
  },
  async rules() {
    const [friendly, points] = await sample(7, [
      perft({ rules: "friendly" }),
      perft({ rules: "points" }),
    ]);
    print("Perft under friendly", rate("nodes")(median(friendly)));
    print("Perft under points", rate("nodes")(median(points)));
  },
  async threads() {
    const [one, two, checkOne, checkTwo] = await sample(15, [
      perft({ deeper: 1 }),
      perft({ deeper: 1, threads: 2 }),
      check(1),
      check(2),
    ]);
    print("Perft on two threads", rate("nodes")(median(two)), "", `${times(two, one)} one thread`);
    print(
      "Checking records on two threads",
      rate("plies")(median(checkTwo)),
      "",
      `${times(checkTwo, checkOne)} one thread`,
    );
  },
  async length() {
    for (const [count, where] of [
      ["1", "in a game"],
      ["1000", "among 1,000 games"],
    ]) {
      const [short, long] = await sample(
        7,
        ["100", "10000"].map((plies) => () => worker("length", "janggi", plies, count)),
      );
      print(`A ply in Node, ${where} of 100 plies`, amount("ns")(median(short)));
      print(`A ply in Node, ${where} of 10,000 plies`, amount("ns")(median(long)));
    }
  },
};

const named = args.filter((arg) => arg !== "--chart");
try {
  console.log(
    `${os.cpus().length} × ${os.cpus()[0].model}, Node ${process.version}, load ${os.loadavg()[0]}\n`,
  );
  print("", "janggi", "peer");
  for (const name of named.length ? named : Object.keys(ROWS)) await ROWS[name]();
  if (args.includes("--chart")) fs.writeFileSync("docs/images/performance.svg", chart(bars));
} finally {
  fs.rmSync(folder, { recursive: true });
}
