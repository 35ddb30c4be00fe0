import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { APPS, FEN, inProject, read, run, write } from "../project.js";

/** A program from its platform's package, since the install scripts that link it are not run. */
function program(scope, file) {
  const folder = path.join(import.meta.dirname, "../../node_modules", scope);
  return path.join(folder, fs.readdirSync(folder).sort()[0], file);
}

for (const [app, output] of Object.entries({ ...APPS, "start.ts": `horse ${FEN}` })) {
  test(`Deno runs ${app} with no permission`, async () => {
    assert.equal(await run(program("@deno", "deno"), "run", "--no-prompt", app), output);
  });

  test(`Bun runs ${app}`, async () => {
    assert.equal(await run(program("@oven", "bin/bun"), "--no-install", app), output);
  });
}

/** Does what the comment in config.capnp says, and asks the worker for its answer. */
async function askWorkerd(folder) {
  await build({
    absWorkingDir: inProject(folder),
    entryPoints: ["worker.js"],
    bundle: true,
    format: "esm",
    conditions: ["workerd"],
    outdir: "out",
    loader: { ".wasm": "copy" },
    assetNames: "[name]",
  });
  const options = ["--socket-addr", "http=127.0.0.1:0", "--control-fd", "3"];
  const server = spawn(
    program("@cloudflare", "bin/workerd"),
    ["serve", "config.capnp", ...options],
    {
      cwd: inProject(folder),
      stdio: ["ignore", "inherit", "inherit", "pipe"],
    },
  );
  try {
    const [event] = await Promise.race([once(server.stdio[3], "data"), once(server, "exit")]);
    assert.equal(server.exitCode, null, "workerd did not start");
    return await (await fetch(`http://127.0.0.1:${JSON.parse(event).port}/`)).text();
  } finally {
    server.kill("SIGKILL");
  }
}

test("workerd answers a request", async () => {
  assert.equal(await askWorkerd("workerd"), FEN);
});

test("workerd reads and writes records", async () => {
  const code = read("records.js").replace("console.log", "const text = String");
  write("edge/worker.js", `${code} export default { fetch: () => new Response(text) };`);
  write("edge/config.capnp", read("workerd/config.capnp"));
  assert.equal(await askWorkerd("edge"), APPS["records.js"]);
});

test("workerd draws a diagram, with no more files of wasm", async () => {
  const svg = "diagramSvg(new Game().fen()).slice(0, 4)";
  const code = `import { Game, diagramSvg } from "janggi"; export default { fetch: () => new Response(${svg}) };`;
  write("edge-diagram/worker.js", code);
  write("edge-diagram/config.capnp", read("workerd/config.capnp"));
  assert.equal(await askWorkerd("edge-diagram"), "<svg");
});
