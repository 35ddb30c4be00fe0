// Bundles one of the package's custom elements: for `import`, for `require` and for a script tag.

import { build, transformSync } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { ESBUILD_TARGETS } from "./oldest.js";

const NOTICE =
  "/*! The pieces' characters are LXGW WenKai's, under the SIL OFL 1.1: see OFL.txt */";

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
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
 * Leaves the board to the package's own file, so that an app which imports two elements has it once.
 * @param {string} file
 * @returns {import("esbuild").Plugin}
 */
const boardIn = (file) => ({
  name: "board-beside",
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\.\/board\/index\.js$/ }, () => ({
      path: file,
      external: true,
    }));
  },
});

/**
 * @param {string} source The element's folder, whose name is the entry's.
 * @param {string} out The package's, which has the library already.
 * @returns What the package's manifest needs for it.
 */
export async function bundleElement(source, out) {
  const name = path.basename(source);
  // By its name, so that an element gets the build of the library that the app's host picks.
  const external = ["janggi"];
  /** @type {Record<string, import("esbuild").BuildOptions>} */
  const builds = {
    [`./${name}.js`]: { format: "esm", external, plugins: [boardIn("./board.js")] },
    [`./${name}.cjs`]: { format: "cjs", external, plugins: [boardIn("./board.cjs")] },
    // One script tag must be enough, so this carries all that the element imports.
    [`./${name}.min.js`]: {
      format: "iife",
      minify: true,
      alias: { janggi: path.resolve(out, "index.js") },
    },
  };
  for (const [file, { plugins = [], ...options }] of Object.entries(builds)) {
    await build({
      entryPoints: [path.join(source, "index.js")],
      outfile: path.join(out, file),
      bundle: true,
      target: ESBUILD_TARGETS,
      banner: { js: NOTICE },
      plugins: [stylesAsText, ...plugins],
      ...options,
    });
  }
  for (const types of [`${name}.d.ts`, `${name}.d.cts`]) {
    fs.copyFileSync(path.join(source, "types.d.ts"), path.join(out, types));
  }
  fs.copyFileSync("LICENSE-OFL", path.join(out, "OFL.txt"));
  return {
    sideEffects: Object.keys(builds),
    typesVersions: { [name]: [`./${name}.d.cts`] },
    exports: {
      [`./${name}`]: {
        import: { types: `./${name}.d.ts`, default: `./${name}.js` },
        require: { types: `./${name}.d.cts`, default: `./${name}.cjs` },
      },
    },
  };
}
