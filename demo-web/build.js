// Builds the page: node demo-web/build.js DIST writes DIST/site/ and DIST/janggi.html.

import zstd from "@bokuweb/zstd-wasm";
import { build } from "esbuild";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { ESBUILD_TARGETS } from "../xtask/js/oldest.js";

const GZIPPED_BUDGET = 200_000;
/** Ends the site's script and style, so that the worker can tell them from a part of them. */
const END_MARK = "/*! end of file */";

const [dist] = process.argv.slice(2);
if (!dist) {
  console.error("usage: node demo-web/build.js DIST");
  process.exit(2);
}

/** @param {string} file */
const source = (file) => fileURLToPath(new URL(file, import.meta.url));

/** @param {(string | Buffer)[]} contents */
function hashOf(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 10);
}

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
async function bundle(entry, define) {
  const { outputFiles } = await build({
    entryPoints: [source(entry)],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    format: "iife",
    target: ESBUILD_TARGETS,
    define,
  });
  return outputFiles[0].text;
}

/**
 * @param {string[]} head
 * @param {string} script
 */
function page(head, script) {
  // A function as the replacement keeps `$` in the code from being read as a pattern.
  return fs
    .readFileSync(source("src/index.html"), "utf8")
    .replace("<!-- head -->", () => head.join("\n    "))
    .replace("<!-- script -->", () => script);
}

const [script, style] = await Promise.all([bundle("src/main.js"), bundle("src/styles/index.css")]);
/** @type {Record<string, string | Buffer>} */
const files = { "OFL.txt": fs.readFileSync(source("../LICENSE-OFL")) };
for (const name of fs.readdirSync(source("static")).sort()) {
  files[name] = fs.readFileSync(source(`static/${name}`));
}

await zstd.init();
const packed = Buffer.from(zstd.compress(Buffer.from(script), 19)).toString("base64");
const licences = [
  String(files["OFL.txt"]).replace(/^-+\n/gm, ""),
  `The script is unpacked by fzstd.\n\n${fs.readFileSync(source("../node_modules/fzstd/LICENSE"))}`,
];
const single = page(
  [
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(String(files["icon.svg"]))}" />`,
    `<style>${style}</style>`,
  ],
  [
    `<script type="text/plain" id="packed">${packed}</script>`,
    `<script>${await bundle("src/unpack.js")}</script>`,
    `<!--\n${licences.join("\n")}\n-->`,
  ].join("\n"),
);
const gzipped = gzipSync(single).length;
console.log(`janggi.html is ${gzipped} bytes gzipped, of ${GZIPPED_BUDGET} allowed`);
if (gzipped > GZIPPED_BUDGET) {
  console.error("error: janggi.html is over its size budget");
  process.exit(1);
}

const staticNames = Object.keys(files);
const scriptName = `app-${hashOf(script, END_MARK)}.js`;
const styleName = `app-${hashOf(style, END_MARK)}.css`;
files[scriptName] = script + END_MARK;
files[styleName] = style + END_MARK;
files["index.html"] = page(
  [
    '<link rel="icon" href="icon.svg" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    '<link rel="manifest" href="manifest.webmanifest" />',
    `<link rel="stylesheet" href="${styleName}" />`,
  ],
  `<script src="${scriptName}"></script>`,
);
files["sw.js"] = await bundle("worker/sw.js", {
  RELEASE: JSON.stringify(hashOf(...Object.values(files))),
  FILES: JSON.stringify(staticNames),
  END_MARK: JSON.stringify(END_MARK),
});

const site = path.join(dist, "site");
fs.rmSync(site, { recursive: true, force: true });
fs.mkdirSync(site, { recursive: true });
for (const [name, content] of Object.entries(files))
  fs.writeFileSync(path.join(site, name), content);
fs.writeFileSync(path.join(dist, "janggi.html"), single);
