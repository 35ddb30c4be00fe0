// Hosts that lack what browsers and Node have, each played by a context of Node's. The real Jest
// and Hermes are in slow/.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import vm from "node:vm";
import { buildSync } from "esbuild";
import { APPS, inProject, read, run, withoutImport, write } from "./project.js";

/** Bundles an app, and returns what it logs where there is only the language, without wasm. */
function withoutWasm(app, condition) {
  const entry = { absWorkingDir: inProject(), entryPoints: [app], conditions: [condition] };
  const [{ text }] = buildSync({ ...entry, bundle: true, write: false }).outputFiles;
  let logged;
  const console = { log: (line) => (logged = line) };
  const contextCodeGeneration = { strings: false, wasm: false };
  vm.runInNewContext(text, { console }, { contextCodeGeneration });
  return logged;
}

for (const condition of ["react-native", "edge-light"]) {
  test(`the ${condition} condition picks a build that compiles nothing`, async () => {
    assert.equal(withoutWasm("whole-game.js", condition), await run("node", "whole-game.js"));
    assert.equal(withoutWasm("records.js", condition), APPS["records.js"]);
  });
}

test("the plain build can be required, and its ready() has nothing to wait for", async () => {
  const code = withoutImport("ready-records.js", 'require("janggi/plain")');
  write("plain.cjs", code);
  assert.equal(await run("node", "plain.cjs"), APPS["records.js"]);
});

test("text goes in and out with no TextEncoder or TextDecoder, as under Jest with jsdom", () => {
  const script = read("node_modules/janggi/janggi.min.js");
  const janggi = vm.runInNewContext(`${script}; janggi`, { atob });
  const [record] = janggi.readRecords('[대회명 "똠방 대회 🏆"]\n\n1. 02마83');
  const text = janggi.writeRecords([record], { format: "gib" });
  assert.match(text, /똠방 대회 🏆[^]*1\. 02마83/);

  const missing = { detail: "no-cp949", message: /CP949/ };
  assert.throws(() => janggi.writeRecords([record], { format: "gib", encoding: "cp949" }), missing);
  const file = fs.readFileSync(`${process.env.REPOSITORY}/tests/samples/games.gib`);
  assert.throws(() => janggi.readRecords(file), missing);
});
