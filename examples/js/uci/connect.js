// Starts the engine that the command line names, and talks to it a line at a time.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const engine = spawn(process.argv[2] ?? "fairy-stockfish", { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();

/**
 * Sends commands, and returns the first reply that matches. Those before it are discarded.
 * @param {readonly string[]} commands
 * @param {RegExp} pattern
 */
export async function ask(commands, pattern) {
  engine.stdin.write(`${commands.join("\n")}\n`);
  for (;;) {
    const { value, done } = await replies.next();
    if (done) throw new Error("the engine has stopped");
    const match = value.match(pattern);
    if (match) return match;
  }
}

export function quit() {
  engine.stdin.end("quit\n");
}

await ask(["uci"], /^uciok/);
