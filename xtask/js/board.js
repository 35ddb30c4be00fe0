// Bundles `janggi/board` for xtask/js/package.js.

import { build, transformSync } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { ESBUILD_TARGETS } from "./oldest.js";

export const NOTICE =
  "/*! The pieces' characters are LXGW WenKai's, under the SIL OFL 1.1: see OFL.txt */";

/** @type {import("esbuild").Plugin} */
export const stylesAsText = {
  name: "styles-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, (file) => {
      const source = fs.readFileSync(file.path, "utf8");
      const css = transformSync(source, { loader: "css", minify: true, target: ESBUILD_TARGETS });
      return { contents: css.code, loader: "text" };
    });
  },
};

/**
 * @param {string} source The element's folder.
 * @param {string} out The package's.
 * @returns What the package's manifest needs for it.
 */
export async function bundleEntry(source, out) {
  /** @type {Record<string, import("esbuild").BuildOptions>} */
  const builds = {
    "./board.js": { format: "esm" },
    "./board.cjs": { format: "cjs" },
    "./board.min.js": { format: "iife", minify: true },
  };
  for (const [file, options] of Object.entries(builds)) {
    await build({
      entryPoints: [path.join(source, "index.js")],
      outfile: path.join(out, file),
      bundle: true,
      target: ESBUILD_TARGETS,
      banner: { js: NOTICE },
      plugins: [stylesAsText],
      ...options,
    });
  }
  for (const name of ["board.d.ts", "board.d.cts"]) {
    fs.copyFileSync(path.join(source, "types.d.ts"), path.join(out, name));
  }
  fs.copyFileSync("LICENSE-OFL", path.join(out, "OFL.txt"));
  return {
    sideEffects: Object.keys(builds),
    typesVersions: { board: ["./board.d.cts"] },
    exports: {
      "./board": {
        import: { types: "./board.d.ts", default: "./board.js" },
        require: { types: "./board.d.cts", default: "./board.cjs" },
      },
    },
  };
}
