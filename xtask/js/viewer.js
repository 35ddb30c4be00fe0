// Bundles `janggi/viewer` for xtask/js/package.js.

import { build } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { NOTICE, stylesAsText } from "./board.js";
import { ESBUILD_TARGETS } from "./oldest.js";

/**
 * Leaves the board to the package's own file, so that an app which imports both has it once.
 * @param {string} file
 * @returns {import("esbuild").Plugin}
 */
const boardIn = (file) => ({
  name: "board-beside",
  setup(plugin) {
    plugin.onResolve({ filter: /\/board\/index\.js$/ }, () => ({ path: file, external: true }));
  },
});

/**
 * @param {string} source The element's folder.
 * @param {string} out The package's, which has the library already.
 * @returns What the package's manifest needs for it.
 */
export async function bundleEntry(source, out) {
  // By its name, so that the viewer gets the build of the library that the app's host picks.
  const external = ["janggi"];
  /** @type {Record<string, import("esbuild").BuildOptions>} */
  const builds = {
    "./viewer.js": { format: "esm", plugins: [stylesAsText, boardIn("./board.js")], external },
    "./viewer.cjs": { format: "cjs", plugins: [stylesAsText, boardIn("./board.cjs")], external },
    // A blog has one script tag, so this carries the library and the board.
    "./viewer.min.js": {
      format: "iife",
      minify: true,
      alias: { janggi: path.resolve(out, "index.js") },
      banner: { js: NOTICE },
      plugins: [stylesAsText],
    },
  };
  for (const [file, options] of Object.entries(builds)) {
    await build({
      entryPoints: [path.join(source, "index.js")],
      outfile: path.join(out, file),
      bundle: true,
      target: ESBUILD_TARGETS,
      ...options,
    });
  }
  for (const name of ["viewer.d.ts", "viewer.d.cts"]) {
    fs.copyFileSync(path.join(source, "types.d.ts"), path.join(out, name));
  }
  return {
    sideEffects: Object.keys(builds),
    typesVersions: { viewer: ["./viewer.d.cts"] },
    exports: {
      "./viewer": {
        import: { types: "./viewer.d.ts", default: "./viewer.js" },
        require: { types: "./viewer.d.cts", default: "./viewer.cjs" },
      },
    },
  };
}
