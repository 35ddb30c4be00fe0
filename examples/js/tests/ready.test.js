// How the package starts, seen through the script tag in hosts that limit WebAssembly.

import assert from "node:assert/strict";
import { test } from "node:test";
import vm from "node:vm";
import { APPS, FEN, NO_SYNCHRONOUS_WASM, read, run, withoutImport, write } from "./project.js";

function packageIn(host) {
  const script = read("node_modules/janggi/janggi.min.js");
  return vm.runInNewContext(`${host}; ${script}; janggi`, { atob });
}

const isHostError = (pattern) => (error) => pattern.test(error.message) && !("code" in error);

test("where nothing compiles synchronously, the error names ready(), and that call cures it", async () => {
  const save = JSON.stringify(new (packageIn("").Game)({ fen: FEN }));
  const { Game, formatMove, readRecords, ready } = packageIn(NO_SYNCHRONOUS_WASM);
  const file = Buffer.from("1. Hc3");
  for (const call of [() => new Game(), () => Game.fromJSON(save), () => readRecords(file)]) {
    assert.throws(call, isHostError(/await ready\(\)/));
  }
  await Promise.all([ready(), ready()]);
  assert.equal(formatMove(Game.fromJSON(save), "a7b7", "hangul"), "41병42");
});

test("a game that began while ready() was at work goes on after it", async () => {
  const { Game, parseMove, ready } = packageIn("");
  const waiting = ready();
  const game = new Game();
  game.play(parseMove(game, "Hc3"));
  await waiting;
  await ready();
  assert.equal(game.fen(), FEN);
  assert.equal(parseMove(game, "41병42"), "a7b7");
});

test("with no WebAssembly, the error names the plain build", async () => {
  const { Game, ready } = packageIn("delete globalThis.WebAssembly");
  const namesPlainBuild = isHostError(/no WebAssembly.*"janggi\/plain"/);
  assert.throws(() => new Game(), namesPlainBuild);
  await assert.rejects(ready(), namesPlainBuild);
});

test("ready() serves a program that requires the package", async () => {
  write("ready.cjs", withoutImport("ready-records.js", 'require("janggi")'));
  assert.equal(await run("node", "ready.cjs"), APPS["records.js"]);
});

test("ready() also prepares the parts that an import splits from their modules", async () => {
  write(
    "ready-parts.js",
    `import { GameTree, actionIndex, ready, uciVariant, writeRecords } from "janggi";
    ${NO_SYNCHRONOUS_WASM}
    await ready();
    const tree = new GameTree();
    const game = tree.root.add("Hc3").game();
    const gib = writeRecords([tree.toRecord()], { format: "gib" });
    console.log(gib.includes("1. 02마83"), uciVariant(game), actionIndex("b1c3", { side: "cho" }) > 0);`,
  );
  assert.equal(await run("node", "ready-parts.js"), "true janggicasual true");
});
