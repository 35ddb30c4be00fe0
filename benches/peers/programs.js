// Times the native programs: ours and Fairy-Stockfish.

import { execFileSync, spawn } from "node:child_process";
import path from "node:path";
import readline from "node:readline";

/** @typedef {{ nodes: number, seconds: number }} Count */

/** An opening, a middle game and an ending, at depths that Fairy-Stockfish counts in seconds. */
export const POSITIONS = [
  { fen: "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1", depth: 5 },
  {
    fen: "2ba1abr1/4k4/1cn1c1n2/1pp1pp1p1/7r1/9/1PP1BPPP1/2N1C1NC1/R3K4/3A1AB1R w - - 0 12",
    depth: 4,
  },
  { fen: "3a5/4ak3/4c4/2p3r2/9/5PP2/9/2R1N4/4A4/3K5 w - - 0 60", depth: 5 },
];

/** The chess position that move generators are usually compared on. */
export const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/** The folder in which `cargo xtask bench` has built our programs. */
const { PROGRAMS = "" } = process.env;

/**
 * Runs a program, and returns the number on its last line. Its time includes starting the process.
 * @param {string} name
 * @param {(string | number)[]} args
 */
export function run(name, ...args) {
  const started = performance.now();
  const output = execFileSync(path.join(PROGRAMS, name), args.map(String), { maxBuffer: 1 << 28 });
  const seconds = (performance.now() - started) / 1000;
  return { number: Number(String(output).trim().split("\n").at(-1)), seconds };
}

/**
 * `deeper` is the plies to add where no peer has to keep up.
 * @param {{ rules?: string, threads?: number, deeper?: number }} [options]
 * @returns {Count[]}
 */
export function ourPerft({ rules = "casual", threads = 1, deeper = 0 } = {}) {
  return POSITIONS.map(({ fen, depth }) => {
    const args = [depth + deeper, "--fen", fen, "--rules", rules, "--threads", threads];
    const { number, seconds } = run("janggi", "perft", ...args);
    return { nodes: number, seconds };
  });
}

/**
 * Its time leaves out starting the process and loading the variant.
 * @returns {Promise<Count[]>}
 */
export async function theirPerft() {
  const engine = spawn(process.env.FAIRY_STOCKFISH ?? "fairy-stockfish");
  const lines = readline.createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  /**
   * @param {string} command
   * @param {string} reply How the awaited line begins.
   */
  async function ask(command, reply) {
    engine.stdin.write(`${command}\n`);
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error(`Fairy-Stockfish stopped after ${command}`);
      if (value.startsWith(reply)) return value.slice(reply.length);
    }
  }
  await ask("uci", "uciok");
  const counts = [];
  for (const { fen, depth } of POSITIONS) {
    await ask(
      `setoption name UCI_Variant value janggicasual\nposition fen ${fen}\nisready`,
      "readyok",
    );
    const started = performance.now();
    const nodes = Number(await ask(`go perft ${depth}`, "Nodes searched:"));
    counts.push({ nodes, seconds: (performance.now() - started) / 1000 });
  }
  engine.stdin.end("quit\n");
  return counts;
}

/**
 * The geometric mean of the positions' rates, so that each weighs the same.
 * @param {Count[]} counts
 */
export function nodesPerSecond(counts) {
  return (
    counts.reduce((product, { nodes, seconds }) => (product * nodes) / seconds, 1) **
    (1 / counts.length)
  );
}
