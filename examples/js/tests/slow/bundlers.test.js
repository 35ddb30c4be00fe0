import assert from "node:assert/strict";
import { test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as vite from "vite";
import webpack from "webpack";
import { launchChromium, serveFolder } from "../../../../xtask/js/browser.js";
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
    // As the manual says, this one build is larger than Vite advises.
    const build = modules.includes("records.plain") ? { chunkSizeWarningLimit: 700 } : {};
    await withVite(folder, (options) => vite.build({ ...options, build }));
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
      // As the manual says, records are larger before compression than webpack advises.
      ...(modules.includes("records.wasm") && {
        performance: { maxAssetSize: 310_000, maxEntrypointSize: 310_000 },
      }),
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

/** An app with two routes, of which one imports only Game. Returns its folder. */
function appWithRoutes(folder) {
  write(`${folder}/index.html`, read("index.html"));
  write(`${folder}/start.js`, 'location.hash ? import("./study.js") : import("./play.js");');
  write(`${folder}/play.js`, read("start.js"));
  write(
    `${folder}/study.js`,
    'import * as janggi from "janggi"; console.log(Object.values(janggi).length);',
  );
  return folder;
}

/** Opens the first route, and checks what it downloads. */
async function checkFirstRoute(folder) {
  const server = await serveFolder(inProject(folder));
  const browser = await launchChromium();
  try {
    const [page, bodies] = [await browser.newPage(), []];
    page.on("response", (response) => bodies.push(response.body()));
    const [message] = await Promise.all([page.waitForEvent("console"), page.goto(server.url)]);
    assert.equal(message.text(), FEN);
    write(`${folder}-loaded/all.js`, Buffer.concat(await Promise.all(bodies)));
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  assert.ok(modulesIn(folder).includes("records.wasm"));
  assert.deepEqual(modulesIn(`${folder}-loaded`), ["game.wasm"]);
  // Game's own 34 KB, and the bundler's code for loading routes.
  const { length } = gzipSync(read(`${folder}-loaded/all.js`));
  assert.ok(length < 37_000, `${length} bytes`);
}

test("with Vite, a route that imports only Game downloads only that", async () => {
  await withVite(appWithRoutes("vite-routes"), vite.build);
  await checkFirstRoute("vite-routes/dist");
});

test("with webpack, a route that imports only Game downloads only that", async () => {
  const entry = `./${appWithRoutes("webpack-routes")}/start.js`;
  const output = { path: inProject("webpack-routes/dist") };
  await promisify(webpack)({ mode: "production", context: inProject(), entry, output });
  write("webpack-routes/dist/index.html", pageOf('<script src="main.js"></script>'));
  await checkFirstRoute("webpack-routes/dist");
});
