// The examples, copied into a project outside the checkout that has only the tarball installed.

import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import axe from "axe-core";
import { launchChromium, serveFolder } from "../../../xtask/js/browser.js";

export const FEN = "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1CN4C1/4K4/R1BA1ANBR b - - 1 1";

/** What each host must print: once from the game's wasm alone, and once from both modules. */
export const APPS = { "start.js": FEN, "records.js": "02마83 is b1c3" };

export const inProject = (...names) => path.join(process.env.PROJECT, ...names);
export const read = (name) => fs.readFileSync(inProject(name), "utf8");

export function write(name, text) {
  fs.mkdirSync(path.dirname(inProject(name)), { recursive: true });
  fs.writeFileSync(inProject(name), text);
}

/** Installs a package in the project, from a `node_modules` folder of the checkout. */
export function link(folder, name) {
  const target = inProject("node_modules", name);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  if (!fs.existsSync(target)) fs.symlinkSync(path.join(folder, name), target);
}

/** An app for a host without `import`, where `source` is the package. */
export const withoutImport = (app, source) =>
  read(app).replace(/^import (\{[^}]*\}) from "janggi";/, `const $1 = ${source};`);

/** Makes a host refuse what the main thread of Chromium before 115 refuses. */
export const NO_SYNCHRONOUS_WASM = `
  WebAssembly.Module = WebAssembly.Instance = function () {
    throw new RangeError("disallowed on the main thread");
  };`;

/** Writes a copy of an app that awaits `ready()`, in a host where it must. Returns its name. */
export function withReady(app) {
  const [, names, body] = /^import \{([^}]*)\} from "janggi";([^]*)/.exec(read(app));
  const code = `${NO_SYNCHRONOUS_WASM} ready().then(() => {${body}});`;
  write(`ready-${app}`, `import { ready,${names}} from "janggi"; ${code}`);
  return `ready-${app}`;
}

export async function run(program, ...args) {
  const env = { ...process.env, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  const options = { cwd: inProject(), env, timeout: 300_000 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

/** The package's modules, as wasm or as plain JavaScript, that the scripts in `folder` carry. */
export function modulesIn(folder) {
  const files = fs.readdirSync(inProject(folder), { recursive: true });
  const scripts = files.filter((name) => name.endsWith(".js"));
  const code = scripts.map((name) => read(path.join(folder, name))).join("");
  // Each module's text comes with its own table of bytes, which no minifier rewrites.
  const tables = read("node_modules/janggi/index.js").matchAll(
    /\/\/ wasm:(\w+)\n[^]*?atob\("(.+?)"\)/g,
  );
  const carried = [...tables].filter(([, , table]) => code.includes(table));
  // A converted module keeps its data as strings, of which the longest will do.
  const converted = ["game", "records"].filter((name) => {
    const strings = read(`node_modules/janggi/${name}.plain.cjs`).match(/[\w+/]{100,}/g);
    return code.includes(strings.sort((a, b) => b.length - a.length)[0]);
  });
  return [
    ...carried.map(([, name]) => `${name}.wasm`).sort(),
    ...converted.map((name) => `${name}.plain`),
  ];
}

/** What a bundler is given: each app, what it prints, and the modules that its bundle must carry. */
export const BUNDLED = Object.entries(APPS).flatMap(([app, output]) => {
  const used = app === "start.js" ? ["game"] : ["game", "records"];
  const modules = (form) => used.map((name) => `${name}.${form}`);
  write(`plain-${app}`, read(app).replace('"janggi"', '"janggi/plain"'));
  return [
    [app, output, modules("wasm")],
    [withReady(app), output, modules("wasm")],
    [`plain-${app}`, output, modules("plain")],
  ];
});

let browser;
after(() => browser?.close());

/** The first thing that a page logs or throws. */
export async function visit(url) {
  browser ??= await launchChromium();
  const page = await browser.newPage();
  try {
    const first = new Promise((resolve, reject) => {
      page.on("console", (message) => message.type() === "log" && resolve(message.text()));
      page.on("pageerror", (error) => resolve(`threw ${error.message}`));
      setTimeout(() => reject(new Error(`${url} logged nothing`)), 120_000).unref();
    });
    await page.goto(url, { timeout: 120_000 });
    return await first;
  } finally {
    await page.close();
  }
}

/** A page of the project, as if its file were double-clicked, or the page at an address. */
export async function openPage(name, device = {}) {
  browser ??= await launchChromium();
  const page = await browser.newPage({ reducedMotion: "reduce", ...device });
  await page.goto(new URL(name, pathToFileURL(inProject("/"))).href);
  return page;
}

export async function seriousViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.filter(({ impact }) => impact === "serious" || impact === "critical");
}

export async function visitFolder(folder, headers = {}) {
  const server = await serveFolder(inProject(folder), { headers });
  return visit(server.url).finally(server.close);
}

export const pageOf = (body) => `<!doctype html><meta charset="utf-8">${body}`;
