// Builds the page as one offline file: node gakgae/demo-web/build.js OUT.html

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ESBUILD_TARGETS } from "../../xtask/js/oldest.js";
import { favicon } from "./src/art/emblems.js";

const MAX_GZIPPED_BYTES = 250_000;
const here = path.dirname(fileURLToPath(import.meta.url));

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [path.join(here, entry)],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    format: "iife",
    target: ESBUILD_TARGETS,
  });
  return outputFiles[0].text.trim();
}

const [out, ...extra] = process.argv.slice(2);
if (!out || extra.length > 0) {
  console.error("usage: node gakgae/demo-web/build.js OUT.html");
  process.exit(2);
}

/** @type {Record<string, string>} */
const parts = {
  icon: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(favicon())}" />`,
  style: `<style>${await bundle("src/styles/index.css")}</style>`,
  // A module waits until the document is parsed.
  script: `<script type="module">${await bundle("src/main.js")}</script>`,
};
const page = fs
  .readFileSync(path.join(here, "index.html"), "utf8")
  .replace(/<!-- (icon|style|script) -->/g, (_, name) => parts[name]);

const size = gzipSync(page).length;
if (size > MAX_GZIPPED_BYTES) {
  console.error(`The page is ${size} bytes gzipped; the limit is ${MAX_GZIPPED_BYTES}.`);
  process.exit(1);
}
fs.mkdirSync(path.dirname(out), { recursive: true });
fs.writeFileSync(out, page);
console.log(`${out}: ${(size / 1000).toFixed(1)} KB gzipped`);
