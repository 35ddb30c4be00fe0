// What an app downloads: minified by esbuild and gzipped, with its wasm.

import { buildSync } from "esbuild";
import fs from "node:fs";
import { gzipSync } from "node:zlib";

/** @param {Uint8Array} bytes */
const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;

/** @param {string} contents */
function bundled(contents) {
  const stdin = { contents, resolveDir: process.cwd() };
  const options = { bundle: true, minify: true, external: ["fs", "path"] };
  return buildSync({ stdin, ...options, format: "esm", write: false }).outputFiles[0].contents;
}

/** @param {string} names What the app imports from janggi. */
export const ourBundle = (names) => bundled(`export { ${names} } from "janggi";`);

/** @param {string} names */
export const ourDownload = (names) => gzipped(ourBundle(names));

export const ffishDownload = () =>
  gzipped(bundled('export { default } from "ffish";')) +
  gzipped(fs.readFileSync("node_modules/ffish/ffish.wasm"));
