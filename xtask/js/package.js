// Bundles a wasm npm package: node xtask/js/package.js SOURCE OUT VERSION
//
// SOURCE holds manifest.json (name, description, keywords), README.md, the entry js/index.js, its
// types (index.d.ts, or types/*.d.ts to be joined), and generated/ from xtask/src/wasm.rs.
// The entry gets a module's exports from `start()` in generated/NAME_module.js, which this script
// supplies for each kind of host. `"minify": true` in the manifest minifies every build, which
// keeps a small package's copies of its wasm within one gzip window.
// `"deferred": [NAME]` names the modules that CommonJS reads from their own files, on first use.

import { build, transformSync } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { asBase64, asLetters } from "./inline.js";

const [source, out, version] = process.argv.slice(2);
const given = JSON.parse(fs.readFileSync(path.join(source, "manifest.json"), "utf8"));
const { minify = false, deferred = [], ...manifest } = given;
const generated = path.resolve(source, "generated");

/** @param {string} module */
const wasmFile = (module) => path.join(generated, `${module}_bg.wasm`);

/**
 * A module that travels inside the JavaScript.
 * @param {string} bytes The source of `bytes()`.
 */
const inlined = (bytes) => `
  import { onDemand } from "./loader.js";
  ${bytes}
  export const start = /* @__PURE__ */ onDemand({ name: "${manifest.name}", bytes, imports, attach });`;

// CommonJS is for Node, where starting matters more than size, so it keeps to base64. A minified
// package does so throughout, since its copies compress together only if they are alike.
/** @param {string} module */
const forDownload = (module) => inlined((minify ? asBase64 : asLetters)(wasmFile(module)));

/**
 * Node reads and scans all that it requires, which delays a program that never uses the module.
 * @param {string} module
 */
function forRequire(module) {
  const bytes = asBase64(wasmFile(module));
  if (!deferred.includes(module)) return inlined(bytes);
  const { code } = transformSync(`${bytes} module.exports = bytes;`);
  fs.writeFileSync(path.join(out, `${module}.cjs`), code);
  return inlined(`const bytes = () => require("./${module}.cjs")();`);
}

/**
 * workerd compiles nothing at run time, and imports a wasm file as a module.
 * @param {string} module
 */
function forWorkerd(module) {
  fs.copyFileSync(wasmFile(module), path.join(out, `${module}.wasm`));
  return `
    import compiled from "./${module}.wasm";
    let started;
    export const start = () => (started ??= attach(new WebAssembly.Instance(compiled, imports())));`;
}

/**
 * @param {string} file
 * @param {(module: string) => string} starter The source of a module's `start()`, which may use
 *   the glue's `imports` and `attach`.
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(file, starter, options) {
  /** @type {import("esbuild").Plugin} */
  const modules = {
    name: "wasm-modules",
    setup(plugin) {
      plugin.onResolve({ filter: /_module\.js$/ }, (request) => ({
        path: path.basename(request.path, "_module.js"),
        namespace: "wasm",
      }));
      plugin.onLoad({ filter: /./, namespace: "wasm" }, ({ path: module }) => ({
        contents: `import { attach, imports } from "./${module}.js"; ${starter(module)}`,
        resolveDir: generated,
      }));
    },
  };
  return build({
    entryPoints: [path.join(source, "js/index.js")],
    outfile: path.join(out, file),
    bundle: true,
    target: "es2020",
    minify,
    keepNames: minify,
    external: ["*.wasm", "*.cjs"],
    logOverride: { "empty-import-meta": "silent" },
    plugins: [modules],
    ...options,
  });
}

function types() {
  const folder = path.join(source, "types");
  if (!fs.existsSync(folder)) return fs.readFileSync(path.join(source, "index.d.ts"), "utf8");
  const parts = fs.readdirSync(folder).sort();
  const joined = parts.map((name) => fs.readFileSync(path.join(folder, name), "utf8")).join("\n");
  return joined.replace(/^((import|export) type \{[^;]*;|\/\/ Generated .*)\n+/gm, "");
}

fs.rmSync(out, { recursive: true, force: true });
fs.mkdirSync(out, { recursive: true });
const script = `${manifest.name}.min.js`;
await Promise.all([
  bundle("index.js", forDownload, { format: "esm" }),
  bundle("index.cjs", forRequire, { format: "cjs", platform: "node" }),
  bundle("workerd.js", forWorkerd, { format: "esm" }),
  bundle(script, forDownload, { format: "iife", globalName: manifest.name, minify: true }),
]);
// npm sorts a tarball by extension. A .cts file would come between the .cjs and .js builds, and push
// a minified package's copies out of one gzip window, so its CommonJS types get a folder instead.
const commonTypes = minify ? "commonjs/index.d.ts" : "index.d.cts";
if (minify) {
  fs.mkdirSync(path.join(out, "commonjs"));
  fs.writeFileSync(path.join(out, "commonjs/package.json"), `{ "type": "commonjs" }\n`);
}
for (const name of ["index.d.ts", commonTypes]) fs.writeFileSync(path.join(out, name), types());
fs.copyFileSync(path.join(source, "README.md"), path.join(out, "README.md"));
for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) fs.copyFileSync(name, path.join(out, name));

const packageJson = {
  name: manifest.name,
  version,
  ...manifest,
  license: "MIT OR Apache-2.0",
  type: "module",
  sideEffects: false,
  engines: { node: ">=20" },
  main: "./index.cjs",
  types: `./${commonTypes}`,
  unpkg: `./${script}`,
  exports: {
    ".": {
      workerd: { types: "./index.d.ts", default: "./workerd.js" },
      import: { types: "./index.d.ts", default: "./index.js" },
      require: { types: `./${commonTypes}`, default: "./index.cjs" },
    },
    "./package.json": "./package.json",
  },
  files: fs.readdirSync(out).sort(),
};
fs.writeFileSync(path.join(out, "package.json"), `${JSON.stringify(packageJson, null, 2)}\n`);
