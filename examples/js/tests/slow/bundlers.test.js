import assert from "node:assert/strict";
import { test } from "node:test";
import { promisify } from "node:util";
import * as vite from "vite";
import webpack from "webpack";
import {
  BUNDLED,
  FEN,
  inProject,
  modulesIn,
  pageOf,
  read,
  visit,
  visitFolder,
  write,
} from "../project.js";

/** A folder as a Vite user has it, with no configuration. */
function viteApp(app) {
  const folder = `vite-${app.replace(".js", "")}`;
  write(`${folder}/index.html`, read("index.html"));
  write(`${folder}/start.js`, read(app));
  return folder;
}

/** Runs Vite in `folder`, and fails on any warning. */
async function withVite(folder, action) {
  const warnings = [];
  const record = (message) => warnings.push(message);
  const customLogger = { ...vite.createLogger("error"), warn: record, warnOnce: record };
  await action({ root: inProject(folder), customLogger });
  assert.deepEqual(warnings, []);
}

for (const [app, output, modules] of BUNDLED) {
  test(`Vite builds ${app}, with only the modules that it uses`, async () => {
    const folder = viteApp(app);
    await withVite(folder, vite.build);
    assert.equal(await visitFolder(`${folder}/dist`), output);
    assert.deepEqual(modulesIn(`${folder}/dist`), modules);
  });

  test(`Vite's development server runs ${app}`, () =>
    withVite(viteApp(app), async (options) => {
      const server = await vite.createServer({
        ...options,
        server: { host: "127.0.0.1", port: 0 },
      });
      await server.listen();
      assert.equal(await visit(server.resolvedUrls.local[0]).finally(server.close), output);
    }));

  test(`webpack builds ${app}, with only the modules that it uses`, async () => {
    const stats = await promisify(webpack)({
      mode: "production",
      context: inProject(),
      entry: `./${app}`,
      output: { path: inProject("webpack") },
      // As the manual says, this one build is larger than webpack advises.
      ...(modules.includes("records.plain") && { performance: false }),
    });
    assert.deepEqual([...stats.compilation.errors, ...stats.compilation.warnings], []);
    write("webpack/index.html", pageOf('<script src="main.js"></script>'));
    assert.equal(await visitFolder("webpack"), output);
    assert.deepEqual(modulesIn("webpack"), modules);
  });
}

test("Vite builds the worker", async () => {
  await withVite("worker", vite.build);
  assert.equal(await visitFolder("worker/dist"), FEN);
});
