// Bundles a wasm npm package: node xtask/js/package.js SOURCE OUT VERSION
//
// SOURCE holds manifest.json (name, description, keywords), README.md, the entry js/index.js, its
// types (index.d.ts, or types/*.d.ts to be joined), and generated/ from xtask/src/wasm.rs.
// The entry starts a module with `initSync({ module: compile() })`, where `compile` comes from
// generated/NAME_module.js, which this script supplies. `"minify": true` in the manifest minifies
// every build, which keeps a small package's copies of its wasm within one gzip window.
// `"deferred": [NAME]` names the modules that CommonJS reads from their own files, on first use.

import { build, transformSync } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { asBase64, asLetters } from "./inline.js";

const [source, out, version] = process.argv.slice(2);
const given = JSON.parse(fs.readFileSync(path.join(source, "manifest.json"), "utf8"));
const { minify = false, deferred = [], ...manifest } = given;

// CommonJS is for Node, where starting matters more than size, so it keeps to base64. A minified
// package does so throughout, since its copies compress together only if they are alike.
const forDownload = minify ? asBase64 : asLetters;

/**
 * workerd compiles nothing at run time, and imports a wasm file as a module.
 * @param {string} file
 */
function importedModule(file) {
  const name = path.basename(file).replace("_bg", "");
  fs.copyFileSync(file, path.join(out, name));
  return `import module from "./${name}"; export const compile = () => module;`;
}

/**
 * Node reads and scans all that it requires, which delays a program that never uses the module.
 * @param {string} file
 */
function requiredModule(file) {
  const name = path.basename(file, "_bg.wasm");
  if (!deferred.includes(name)) return asBase64(file);
  const { code } = transformSync(asBase64(file), { format: "cjs" });
  fs.writeFileSync(path.join(out, `${name}.cjs`), code);
  return `export const compile = () => require("./${name}.cjs").compile();`;
}

/**
 * @param {string} file
 * @param {(wasm: string) => string} loader The source of a NAME_module.js.
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(file, loader, options) {
  /** @type {import("esbuild").Plugin} */
  const modules = {
    name: "wasm-modules",
    setup(plugin) {
      plugin.onResolve({ filter: /_module\.js$/ }, (request) => ({
        path: path.basename(request.path).replace("_module.js", "_bg.wasm"),
        namespace: "wasm",
      }));
      plugin.onLoad({ filter: /./, namespace: "wasm" }, (request) => ({
        contents: loader(path.join(source, "generated", request.path)),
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
  return joined.replace(/^import type [^;]*;\n+/gm, "");
}

fs.rmSync(out, { recursive: true, force: true });
fs.mkdirSync(out, { recursive: true });
const script = `${manifest.name}.min.js`;
await Promise.all([
  bundle("index.js", forDownload, { format: "esm" }),
  bundle("index.cjs", requiredModule, { format: "cjs", platform: "node" }),
  bundle("workerd.js", importedModule, { format: "esm" }),
  bundle(script, forDownload, { format: "iife", globalName: manifest.name, minify: true }),
]);
for (const name of ["index.d.ts", "index.d.cts"]) fs.writeFileSync(path.join(out, name), types());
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
  types: "./index.d.cts",
  unpkg: `./${script}`,
  exports: {
    ".": {
      workerd: { types: "./index.d.ts", default: "./workerd.js" },
      import: { types: "./index.d.ts", default: "./index.js" },
      require: { types: "./index.d.cts", default: "./index.cjs" },
    },
    "./package.json": "./package.json",
  },
  files: fs.readdirSync(out).sort(),
};
fs.writeFileSync(path.join(out, "package.json"), `${JSON.stringify(packageJson, null, 2)}\n`);
