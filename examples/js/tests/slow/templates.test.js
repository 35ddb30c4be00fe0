// <janggi-board> in Svelte's and Vue's templates: their checkers, and a server's page hydrated.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { compile } from "svelte/compiler";
import { compileScript, parse } from "vue/compiler-sfc";
import { inProject, link, openPage, pageOf, read, run, write } from "../project.js";

const HOSTS = path.join(import.meta.dirname, "../../node_modules");
for (const name of ["svelte", "vue"]) link(HOSTS, name);

const compilerOptions = { isCustomElement: (tag) => tag.startsWith("janggi-") };
const FRAMEWORKS = {
  svelte: {
    compile: (source, server) =>
      compile(source, { generate: server ? "server" : "client" }).js.code,
    render: 'import { render } from "svelte/server"; console.log(render(Board).body);',
    hydrate: 'import { hydrate } from "svelte"; hydrate(Board, { target });',
    checker: ["svelte-check", "--workspace", "svelte", "--output", "machine"],
  },
  vue: {
    compile(source, templateSsr) {
      const templateOptions = { ssr: templateSsr, compilerOptions, ssrCssVars: [] };
      const { descriptor } = parse(source, { templateParseOptions: compilerOptions });
      return compileScript(descriptor, { id: "a", inlineTemplate: true, templateOptions }).content;
    },
    render: `import { createSSRApp } from "vue"; import { renderToString } from "vue/server-renderer";
      renderToString(createSSRApp(Board)).then(console.log);`,
    hydrate: 'import { createSSRApp } from "vue"; createSSRApp(Board).mount(target);',
    checker: ["vue-tsc", "--project", "vue"],
  },
};

for (const [name, framework] of Object.entries(FRAMEWORKS)) {
  const example = `${name}/Board.${name}`;

  function bundle(code, outfile, platform) {
    const load = (file) => ({
      contents: framework.compile(fs.readFileSync(file.path, "utf8"), platform === "node"),
      loader: "ts",
    });
    const setup = (plugin) => plugin.onLoad({ filter: /Board\.\w+$/ }, load);
    return build({
      stdin: { contents: `import Board from "./${example}"; ${code}`, resolveDir: inProject() },
      outfile: inProject(name, outfile),
      bundle: true,
      platform,
      plugins: [{ name, setup }],
    });
  }

  test(`${name} hydrates a board that plays until it is locked`, async () => {
    await bundle(framework.render, "server.cjs", "node");
    await bundle(`const target = document.querySelector("main"); ${framework.hydrate}`, "main.js");
    const html = await run("node", `${name}/server.cjs`);
    write(`${name}/index.html`, pageOf(`<main>${html}</main><script src="main.js"></script>`));
    const page = await openPage(`${name}/index.html`);
    for (const square of ["b1", "c3"]) await page.click(`[data-square=${square}]`);
    await page.locator("output").getByText("b1c3").waitFor();
    await page.getByLabel("Lock").check();
    for (const square of ["a7", "b7"]) await page.click(`[data-square=${square}]`);
    await page.getByLabel("Lock").uncheck();
    for (const square of ["i7", "h7"]) await page.click(`[data-square=${square}]`);
    await page.locator("output").getByText("i7h7").waitFor();
  });

  test(`${framework.checker[0]} passes the example, and finds a wrong prop and a wrong field`, async () => {
    const wrong = read(example)
      .replace("<janggi-board", '$& movable="white"')
      .replace("detail.move", "detail.square");
    write(`${name}/Wrong.${name}`, wrong);
    const record = read(example)
      .replace(/<janggi-board.*?view-only\S+/, '<janggi-record src="a.gib" game="2"')
      .replace(/move=(.*)detail\.move/, "step=$1detail.path")
      .replace("</janggi-board", "</janggi-record");
    write(`${name}/Record.${name}`, record);
    const config = {
      compilerOptions: {
        strict: true,
        noEmit: true,
        module: "preserve",
        moduleResolution: "bundler",
        target: "es2022",
        types: [],
      },
      vueCompilerOptions: { strictTemplates: true },
      include: [`*.${name}`],
    };
    write(`${name}/tsconfig.json`, JSON.stringify(config));
    const [program, ...options] = framework.checker;
    const report = await run(path.join(HOSTS, ".bin", program), ...options).catch(String);
    const errors = report.split("\n").filter((line) => /\berror /i.test(line));
    assert.equal(errors.length, 2, report);
    assert.match(errors.join("\n"), /^(?=[^]*Wrong.*white)(?=[^]*Wrong.*square)/);
  });
}
