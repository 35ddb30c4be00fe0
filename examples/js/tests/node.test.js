import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { APPS, FEN, inProject, read, run, withoutImport, write } from "./project.js";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

test("Node imports the package", async () => {
  for (const [app, output] of Object.entries(APPS)) assert.equal(await run("node", app), output);
});

test("Node requires the package", async () => {
  assert.equal(await run("node", "start.cjs"), FEN);
  write("records.cjs", withoutImport("records.js", 'require("janggi")'));
  assert.equal(await run("node", "records.cjs"), APPS["records.js"]);
});

test("the package brings no other with it", () => {
  const { packages } = JSON.parse(read("package-lock.json"));
  assert.deepEqual(Object.keys(packages), ["", "node_modules/janggi"]);
});

test("a snapshot survives structuredClone", () => {
  const { Game } = createRequire(inProject("start.cjs"))("janggi");
  const game = new Game();
  for (const move of ["a4b4", "a7b7", "a1a10"]) game.play(move);
  game.resign();
  assert.deepEqual(structuredClone(game.snapshot()), game.snapshot());
});

for (const [resolution, module, endings] of [
  ["bundler", "esnext", ["ts"]],
  ["nodenext", "nodenext", ["ts", "cts"]],
]) {
  test(`strict TypeScript accepts the examples with ${resolution} resolution`, async () => {
    const sources = {
      start: read("start.ts"),
      records: read("records.js"),
      // Were the types lost, this line would be no error, and so a failure.
      typed: `${read("start.ts")}// @ts-expect-error\ngame.score("red");`,
    };
    const files = endings.flatMap((ending) =>
      Object.entries(sources).map(([name, source]) => {
        write(`${resolution}/${name}.${ending}`, source);
        return `${resolution}/${name}.${ending}`;
      }),
    );
    const options = ["--strict", "--exactOptionalPropertyTypes", "--target", "es2020"];
    await run(
      "node",
      tsc,
      ...options,
      "--module",
      module,
      "--moduleResolution",
      resolution,
      ...files,
    );
    for (const ending of endings.map((ending) => ending.replace("ts", "js"))) {
      assert.equal(await run("node", `${resolution}/start.${ending}`), `horse ${FEN}`);
      assert.equal(await run("node", `${resolution}/records.${ending}`), APPS["records.js"]);
    }
  });
}
