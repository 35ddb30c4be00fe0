import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import {
  APPS,
  BUNDLED,
  FEN,
  inProject,
  modulesIn,
  pageOf,
  read,
  visit,
  visitFolder,
  withoutImport,
  write,
} from "./project.js";

const SCRIPT = "node_modules/janggi/janggi.min.js";

const bundle = (app, outfile) =>
  build({ absWorkingDir: inProject(), entryPoints: [app], outfile, bundle: true });

async function bundledPage(app, folder) {
  await bundle(app, `${folder}/main.js`);
  write(`${folder}/index.html`, pageOf('<script src="main.js"></script>'));
}

test("a script tag works from file://", async () => {
  assert.equal(await visit(pathToFileURL(inProject("script-tag.html")).href), FEN);
  const code = withoutImport("records.js", "janggi");
  write("records.html", pageOf(`<script src="${SCRIPT}"></script><script>${code}</script>`));
  assert.equal(await visit(pathToFileURL(inProject("records.html")).href), APPS["records.js"]);
});

test("a module worker sends its snapshot to the page", async () => {
  await bundle("worker/worker.js", "module-worker/worker.js");
  write("module-worker/index.html", read("worker/index.html"));
  assert.equal(await visitFolder("module-worker"), FEN);
});

for (const [app, output, modules] of BUNDLED) {
  test(`esbuild bundles ${app}, with only the modules that it uses`, async () => {
    await bundledPage(app, "esbuild");
    assert.equal(await visitFolder("esbuild"), output);
    assert.deepEqual(modulesIn("esbuild"), modules);
  });
}

for (const [app, output] of Object.entries(APPS)) {
  test(`a classic worker runs ${app} with no bundler`, async () => {
    write("classic/janggi.min.js", read(SCRIPT));
    write("classic/worker.js", `importScripts("janggi.min.js"); ${withoutImport(app, "janggi")}`);
    write("classic/index.html", pageOf('<script>new Worker("worker.js")</script>'));
    assert.equal(await visitFolder("classic"), output);
  });

  test(`'wasm-unsafe-eval' is all that a policy must allow ${app}, and it must`, async () => {
    await bundledPage(app, "policy");
    const under = (scripts) =>
      visitFolder("policy", { "Content-Security-Policy": `default-src 'none'; ${scripts}` });
    assert.equal(await under("script-src 'self' 'wasm-unsafe-eval'"), output);
    assert.match(await under("script-src 'self'"), /^threw .*Content Security policy/i);
  });
}
