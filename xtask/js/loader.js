// Starts a package's wasm modules: each at its first use, or all of them in `ready()`.
// xtask/src/wasm.rs puts a copy beside the glue of each package.

/**
 * What one module is made from. `imports` and `attach` are wasm-bindgen's glue.
 * @template Exports
 * @typedef {object} Parts
 * @property {string} name The package, for messages.
 * @property {() => BufferSource} bytes
 * @property {() => WebAssembly.Imports} imports
 * @property {(instance: WebAssembly.Instance) => Exports} attach
 */

/** @type {(() => Promise<void>)[]} */
const modules = [];

export async function ready() {
  // In order, since an extension needs its base.
  for (const prepare of modules) await prepare();
}

/**
 * Returns the function that starts a module and gives its exports. With `afresh`, it first drops
 * the instance that it has, which a trap may have left in any state.
 *
 * It also adds the module to those that `ready()` starts, and yet each call of it is marked as
 * pure. A bundler therefore drops the call, and the bytes with it, unless the app uses the module.
 * So `ready()` starts every module that the app carries, and makes it carry none.
 * @template Exports
 * @param {Parts<Exports>} parts
 * @returns {(afresh?: boolean) => Exports}
 */
export function onDemand({ name, bytes, imports, attach }) {
  /** @type {Exports | undefined} */
  let started;

  modules.push(async () => {
    if (started) return;
    requireWebAssembly(name);
    const { instance } = await WebAssembly.instantiate(bytes(), imports());
    // A call made in the meantime has started an instance already, and that one stays.
    started ??= attach(instance);
  });

  return (afresh) => {
    if (afresh) started = undefined;
    return (started ??= attach(instantiateNow(name, bytes(), imports())));
  };
}

/**
 * The same for an extension of a module, which follows that module to each new instance.
 * @param {Omit<Parts<unknown>, "attach">} parts
 * @param {() => WebAssembly.Exports} startBase
 * @returns {() => WebAssembly.Exports}
 */
export function extend({ name, bytes, imports }, startBase) {
  /** @type {WebAssembly.Exports | undefined} */
  let base;
  /** @type {WebAssembly.Exports} */
  let started;

  modules.push(async () => {
    const now = startBase();
    if (base === now) return;
    const { instance } = await WebAssembly.instantiate(bytes(), { ...imports(), base: now });
    [base, started] = [now, instance.exports];
  });

  return () => {
    const now = startBase();
    if (base === now) return started;
    started = instantiateNow(name, bytes(), { ...imports(), base: now }).exports;
    base = now;
    return started;
  };
}

// The errors below have no `code`. They are the host's, and no app should blame a save for them.

/**
 * @param {string} name
 * @param {BufferSource} bytes
 * @param {WebAssembly.Imports} imports
 */
function instantiateNow(name, bytes, imports) {
  requireWebAssembly(name);
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
  } catch (error) {
    const { name: kind, message } = /** @type {Error} */ (error);
    // A policy that forbids wasm forbids it to `ready()` as well.
    if (kind === "CompileError") throw error;
    throw new Error(`${name} cannot start synchronously: call "await ready()" first. ${message}`);
  }
}

/** @param {string} name */
function requireWebAssembly(name) {
  if (typeof WebAssembly === "undefined") {
    throw new Error(`this host has no WebAssembly: import "${name}/plain", which needs none`);
  }
}
