// Starts the programs behind a browser, and ends them with all that they started.

import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";

/** A loopback port that nothing listens on. */
export async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * It is stopped when this process ends, at the latest.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [variables] Added to its environment.
 */
export function start(program, args, variables = {}) {
  const env = { ...process.env, ...variables };
  const child = spawn(program, args, { env, detached: true, stdio: ["pipe", "pipe", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => (log = (log + text).slice(-2000)));
  const running = () => child.exitCode === null && child.signalCode === null;
  const interrupted = () => process.exit(130);
  function stop() {
    process.off("exit", stop).off("SIGINT", interrupted).off("SIGTERM", interrupted);
    if (child.pid && running()) process.kill(-child.pid);
  }
  process.on("exit", stop).on("SIGINT", interrupted).on("SIGTERM", interrupted);
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    stop,
    /** Throws its last words if it has ended. */
    check() {
      if (!running()) throw new Error(`${program} ended early:\n${log}`);
    },
  };
}
