// Bundles a wasm npm package: node xtask/js/package.js SOURCE OUT VERSION
//
// SOURCE holds manifest.json (name, description, keywords), README.md, the entry js/index.js, its
// types (index.d.ts, or types/*.d.ts to be joined), and generated/ from xtask/src/wasm.rs.
// The entry gets a module's exports from `start()` in generated/NAME_module.js, which this script
// supplies for each kind of host. `"minify": true` in the manifest minifies every build, which
// keeps a small package's copies of its wasm within one gzip window. It also gives workerd the plain
// build, which spares the tarball one more copy.
// `"deferred": [NAME]` names the modules that CommonJS reads from their own files, on first use.
// `"plainOnWorkerd": [NAME]` names those that workerd gets as JavaScript, which a bundler can drop.
// `"extensions": {MODULE: [NAME]}` names what a bundler may drop of a module: the exports whose names
// begin with `NAME_`. The entry gets those from `start()` in "extension:MODULE/NAME".
// `"entries": [NAME]` names further entries, each a folder of SOURCE. `bundleEntry` in NAME.js,
// beside this script, builds it and returns its part of package.json.

import { build, transformSync } from "esbuild";
import { isAscii } from "node:buffer";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { asBase64, asLetters } from "./inline.js";
import { split } from "./split.js";

const [source, out, version] = process.argv.slice(2);
const given = JSON.parse(fs.readFileSync(path.join(source, "manifest.json"), "utf8"));
const {
  minify = false,
  deferred = [],
  plainOnWorkerd = [],
  extensions = {},
  entries = [],
  ...manifest
} = given;
const generated = path.resolve(source, "generated");

/** @param {string} module */
const wasmFile = (module) => path.join(generated, `${module}_bg.wasm`);

/** Tells apart builds whose games' bytes may differ. */
const wasmBuild = fs
  .readdirSync(generated)
  .filter((file) => file.endsWith(".wasm"))
  .reduce(
    (hash, file) => hash.update(fs.readFileSync(path.join(generated, file))),
    createHash("sha1"),
  )
  .digest("hex")
  .slice(0, 8);

/**
 * A module that travels inside the JavaScript.
 * @param {string} bytes The source of `bytes()`.
 */
const inlined = (bytes) => `
  import { onDemand } from "./loader.js";
  ${bytes}
  export const start = /* @__PURE__ */ onDemand({ name: "${manifest.name}", bytes, imports, attach });`;

/** @param {string} module */
const readWasm = (module) => fs.readFileSync(wasmFile(module));

/** @param {string} module */
const forScript = (module) => inlined(asLetters(readWasm(module)));

/** @type {Map<string, Uint8Array>} The base of each module that is split, and each `MODULE/NAME`. */
const pieces = new Map();
for (const [module, names] of Object.entries(extensions)) {
  const parts = await split(readWasm(module), names);
  pieces.set(module, parts.base);
  parts.extensions.forEach((bytes, at) => pieces.set(`${module}/${names[at]}`, bytes));
}

/** @param {string} module */
function forDownload(module) {
  const whole = readWasm(module);
  return inlined(asLetters(pieces.get(module) ?? whole, whole));
}

/**
 * An extension's `start()`. Only the builds that a bundler takes are split.
 * @param {string} id `MODULE/NAME`.
 * @param {boolean} isSplit
 */
function extensionOf(id, isSplit) {
  const [module, bytes] = [path.dirname(id), pieces.get(id)];
  if (!bytes) throw new Error(`the manifest does not name the extension ${id}`);
  if (!isSplit) return `export { start } from "./${module}_module.js";`;
  return `
    import { extend } from "./loader.js";
    import { imports } from "./${module}.js";
    import { start as base } from "./${module}_module.js";
    ${asLetters(bytes, readWasm(module))}
    export const start = /* @__PURE__ */ extend({ name: "${manifest.name}", bytes, imports }, base);`;
}

/**
 * CommonJS is for Node, where starting matters more than size, so it keeps to base64. Node also
 * reads and scans all that it requires, which delays a program that never uses the module.
 * @param {string} module
 */
function forRequire(module) {
  // The copies in a minified package compress together only if they are alike.
  if (minify) return forScript(module);
  const bytes = asBase64(readWasm(module));
  if (!deferred.includes(module)) return inlined(bytes);
  const { code } = transformSync(`${bytes} module.exports = bytes;`);
  fs.writeFileSync(path.join(out, `${module}.cjs`), code);
  return inlined(`const bytes = () => require("./${module}.cjs")();`);
}

/** `start()` for a host that has nothing to wait for. `create()` gives it an instance. */
const START = `
  let started;
  export const start = (afresh) => (started && !afresh ? started : (started = attach(create())));`;

/**
 * workerd compiles nothing at run time, and imports a wasm file as a module.
 * @param {string} module
 */
function forWorkerd(module) {
  if (plainOnWorkerd.includes(module)) return forPlain(module);
  fs.copyFileSync(wasmFile(module), path.join(out, `${module}.wasm`));
  return `
    import compiled from "./${module}.wasm";
    const create = () => new WebAssembly.Instance(compiled, imports());
    ${START}`;
}

/**
 * For a host with no WebAssembly. Each converted module is a file that `import` and `require` share.
 * @param {string} module
 */
function forPlain(module) {
  const types = fs.readFileSync(path.join(generated, `${module}_bg.wasm.d.ts`), "utf8");
  // wasm2js returns the low half of 64 bits, and hands the high half to setTempRet0.
  const widened = Array.from(
    types.matchAll(/const (\w+): \(.*\) => bigint/g),
    ([, name]) => `exports.${name} = widen(exports.${name});`,
  );
  return `
    import instantiate from "./${module}.plain.cjs";
    let high;
    const widen = (call) => (...args) => BigInt(call(...args) >>> 0) | (BigInt(high) << BigInt(32));
    function create() {
      const exports = instantiate({ ...imports(), env: { setTempRet0: (bits) => (high = bits) } });
      ${widened.join("")}
      return { exports };
    }
    ${START}`;
}

/** @param {string} module */
function writeConverted(module) {
  const converted = fs.readFileSync(path.join(generated, `${module}_plain.js`), "utf8");
  const options = { minify: true, target: "es2020" };
  const { code } = transformSync(`${converted} module.exports = instantiate;`, options);
  fs.writeFileSync(path.join(out, `${module}.plain.cjs`), code);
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
      plugin.onResolve({ filter: /^extension:/ }, (request) => ({
        path: request.path.replace("extension:", ""),
        namespace: "extension",
      }));
      plugin.onLoad({ filter: /./, namespace: "extension" }, ({ path: id }) => ({
        contents: extensionOf(id, starter === forDownload),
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
    // Puts the constants in place. Node treats a bundle's other names as values that may change.
    minifySyntax: true,
    keepNames: minify,
    define: { WASM_BUILD: JSON.stringify(wasmBuild) },
    external: ["*.wasm", "*.cjs"],
    logOverride: { "empty-import-meta": "silent" },
    plugins: [modules],
    ...options,
  });
}

/**
 * The build for bundlers, which give each route of an app whole files. So each file that the entry
 * exports from is one of its own, and so is whatever several of them share.
 */
async function bundleInParts() {
  /** @type {Record<string, string>} */
  const entryPoints = {};
  const index = fs.readFileSync(path.join(source, "js/index.js"), "utf8");
  const barrel = index.replace(/from "(.+)\.js"/g, (_, file) => {
    const name = path.basename(file);
    entryPoints[name] = path.join(source, "js", `${file}.js`);
    return `from "./${name}.js"`;
  });
  const outdir = path.join(out, "parts");
  const options = { entryPoints, outdir, outfile: undefined, splitting: true };
  await bundle("", forDownload, { ...options, format: "esm" });
  fs.writeFileSync(path.join(outdir, "index.js"), barrel);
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
for (const file of fs.readdirSync(generated)) {
  if (file.endsWith("_plain.js")) writeConverted(path.basename(file, "_plain.js"));
}
const script = `${manifest.name}.min.js`;
await Promise.all([
  bundle("index.js", forDownload, { format: "esm" }),
  bundle("index.cjs", forRequire, { format: "cjs", platform: "node" }),
  minify || bundleInParts(),
  minify || bundle("workerd.js", forWorkerd, { format: "esm" }),
  bundle("plain.js", forPlain, { format: "esm" }),
  // So named that the tarball has it before index.cjs, for the reason below.
  bundle("index-plain.cjs", forPlain, { format: "cjs", platform: "node" }),
  bundle(script, forScript, { format: "iife", globalName: manifest.name, minify: true }),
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

/** @type {{ sideEffects: string[], typesVersions: object, exports: object }[]} */
const others = [];
for (const name of entries) {
  const { bundleEntry } = await import(`./${name}.js`);
  others.push(await bundleEntry(path.join(source, name), out));
}
/** @param {"typesVersions" | "exports"} field */
const ofOthers = (field) => Object.assign({}, ...others.map((other) => other[field]));

// A page in another encoding reads its scripts in that one. esbuild escapes strings, but no regex.
const written = fs.readdirSync(out, { recursive: true, encoding: "utf8" });
for (const file of written.filter((name) => /\.c?js$/.test(name))) {
  if (!isAscii(fs.readFileSync(path.join(out, file)))) throw new Error(`${file} is not ASCII`);
}

/** @type {(esm: string, cjs: string, forBundlers?: string) => object} */
const entry = (esm, cjs, forBundlers) => ({
  import: { types: "./index.d.ts", module: forBundlers, default: esm },
  require: { types: `./${commonTypes}`, default: cjs },
});
const plain = entry("./plain.js", "./index-plain.cjs");

const packageJson = {
  name: manifest.name,
  version,
  license: "MIT OR Apache-2.0",
  ...manifest,
  type: "module",
  sideEffects: others.length > 0 && others.flatMap((other) => other.sideEffects),
  engines: { node: ">=20" },
  main: "./index.cjs",
  types: `./${commonTypes}`,
  // These two serve the releases of React Native and TypeScript that do not read `exports`.
  "react-native": "./plain.js",
  typesVersions: { "*": { plain: [`./${commonTypes}`], ...ofOthers("typesVersions") } },
  unpkg: `./${script}`,
  exports: {
    ".": {
      workerd: { types: "./index.d.ts", default: minify ? "./plain.js" : "./workerd.js" },
      "react-native": plain,
      "edge-light": plain,
      ...entry("./index.js", "./index.cjs", minify ? undefined : "./parts/index.js"),
    },
    "./plain": plain,
    ...ofOthers("exports"),
    "./package.json": "./package.json",
  },
  files: fs.readdirSync(out).sort(),
};
fs.writeFileSync(path.join(out, "package.json"), `${JSON.stringify(packageJson, null, 2)}\n`);
