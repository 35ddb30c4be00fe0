// Metro with React Native's own transformer makes the bundle, and Hermes runs it.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { APPS, inProject, read, run, write } from "../project.js";

const require = createRequire(import.meta.url);
const metro = require("metro");
const tools = path.join(import.meta.dirname, "../../node_modules");
const binaries = { linux: "linux64-bin", darwin: "osx-bin", win32: "win64-bin" }[process.platform];

async function inHermes(source, resolver = {}) {
  // The React Native shell supplies a console; the bare engine has only `print`.
  write("native.js", `globalThis.console = { log: print };\n${source}`);
  const defaults = await require("metro-config").getDefaultConfig(inProject());
  const config = metro.mergeConfig(defaults, {
    watchFolders: [inProject(), tools],
    maxWorkers: 1,
    cacheStores: [],
    reporter: { update() {} },
    transformer: { babelTransformerPath: require.resolve("@react-native/metro-babel-transformer") },
    resolver: {
      useWatchman: false,
      nodeModulesPaths: [tools],
      // As React Native's default configuration has them.
      resolverMainFields: ["react-native", "browser", "main"],
      unstable_conditionNames: ["react-native"],
      ...resolver,
    },
  });
  const options = { entry: "native.js", platform: "android", minify: false, dev: false };
  write("native.bundle", (await metro.runBuild(config, options)).code);
  return run(path.join(tools, "hermes-engine-cli", binaries, "hermes"), "-w", "native.bundle");
}

test("a whole game plays in Hermes as it does in Node, and is saved and opened", async () => {
  assert.equal(await inHermes(read("whole-game.js")), await run("node", "whole-game.js"));
});

test("Hermes reads and writes records, through a Metro that ignores `exports`", async () => {
  const printed = await inHermes(read("records.js"), { unstable_enablePackageExports: false });
  assert.equal(printed, APPS["records.js"]);
});
