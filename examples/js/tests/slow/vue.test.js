import assert from "node:assert/strict";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { computed, reactive, watchSyncEffect } from "vue";
import { inProject, link, run } from "../project.js";

const { Game, GameTree, formatMove, gameToRecord } = createRequire(inProject("start.cjs"))(
  "janggi",
);

test("a computed value follows play and undo", async () => {
  link(path.join(import.meta.dirname, "../../node_modules"), "vue");
  assert.equal(await run("node", "vue.js"), "cho\nhan\ncho");
});

test("every kind of reading follows every kind of change", () => {
  const [game, plain] = [reactive(new Game()), new Game()];
  const readings = ["snapshot", "history", "legalActions", "outcome", "toJSON", "board", "hash"];
  const values = readings.map((name) => computed(() => game[name]()));
  const record = computed(() => gameToRecord(game).moves);
  for (const [call, ...args] of [["play", "b1c3"], ["pass"], ["resign"], ["undo"], ["undo"]]) {
    for (const each of [game, plain]) each[call](...args);
    readings.forEach((name, at) => assert.deepEqual(values[at].value, plain[name](), name));
    assert.deepEqual(record.value, plain.moves());
  }
  assert.equal(formatMove(game, "a7a6", "san"), formatMove(plain, "a7a6", "san"));
  assert.deepEqual(structuredClone(game.snapshot()), plain.snapshot());
});

test("a watcher that runs in the middle of a move sees a whole game", () => {
  const [game, plain] = [reactive(new Game({ rules: "free" })), new Game({ rules: "free" })];
  let seen;
  watchSyncEffect(() => (seen = [game.history(), new Game().fen(), game.fen()]));
  // Long enough for the game's storage to grow.
  for (let ply = 0; ply < 200; ply++) {
    const move = ["a1a2", "a10a9", "a2a1", "a9a10"][ply % 4];
    for (const each of [game, plain]) each.play(move);
    assert.deepEqual(seen, [plain.history(), plain.startFen(), plain.fen()]);
  }
});

test("a computed value follows the edits of a tree", () => {
  const tree = reactive(new GameTree());
  const line = computed(() => tree.mainline().map((node) => [node.text("san"), ...node.comments]));
  const choices = computed(() => tree.root.children.map((node) => node.move).join());
  const steps = [
    [() => tree.root.add("Hc3"), [["Hc3"]], "b1c3"],
    [() => (tree.root.add("Hf3").comments = ["better"]), [["Hc3"]], "b1c3,g1f3"],
    [() => tree.root.children[1].promote(), [["Hf3", "better"]], "g1f3,b1c3"],
    [() => (tree.at("1").comments = []), [["Hf3"]], "g1f3,b1c3"],
    [() => tree.at("1").remove(), [["Hc3"]], "b1c3"],
  ];
  for (const [edit, ...expected] of steps) {
    edit();
    assert.deepEqual([line.value, choices.value], expected);
  }
});
