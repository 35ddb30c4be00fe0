// Splits a wasm module into a base and its extensions, since a bundler can drop only whole modules.
//
// An extension has the exports whose names begin with its own, and the functions that only they
// reach. It imports the other functions, the memory and the table from the base, which never calls
// it. Binaryen's wasm-split does the same, but is not in its npm package.

/**
 * @param {Uint8Array} wasm
 * @param {string[]} names The extensions.
 * @returns {Promise<{ base: Uint8Array, extensions: Uint8Array[] }>}
 */
export async function split(wasm, names) {
  const { default: binaryen } = await import("binaryen");
  // Binaryen's text has each of a module's fields on a new line, indented by one space.
  const text = binaryen.readBinary(wasm).emitText();
  const fields = text
    .trimEnd()
    .slice(0, -1)
    .split(/\n(?= \()/);
  /** @type {(kind: string) => string[]} */
  const all = (kind) => fields.filter((field) => field.startsWith(` (${kind} `));
  const functions = new Map([...all("import"), ...all("func")].map((it) => [idOf(it), it]));

  /** @type {(roots: string[], known?: Set<string>) => Set<string>} Stops at what is `known`. */
  const reach = (roots, known) => {
    const found = new Set(roots.flatMap(functionsNamedIn));
    for (const id of found) {
      if (!known?.has(id)) functionsNamedIn(functions.get(id) ?? "").forEach((it) => found.add(it));
    }
    return found;
  };
  /** @type {(kind: string, ids: Set<string>) => string[]} */
  const only = (kind, ids) => all(kind).filter((field) => ids.has(idOf(field)));
  /** @type {(parts: string[]) => Uint8Array} */
  const assemble = (parts) => {
    const module = binaryen.parseText(`(module ${[...all("type"), ...parts].join("\n")})`);
    const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } =
      binaryen.Features;
    module.setFeatures(BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt);
    if (!module.validate()) throw new Error("a part of the split module is not valid");
    return module.emitBinary();
  };

  const exportsOf = names.map((name) => all("export").filter((it) => it.includes(`"${name}_`)));
  const ownExports = all("export").filter((field) => !exportsOf.flat().includes(field));
  // No function is downloaded twice: one that two extensions reach is in the base too.
  const inBase = reach([...ownExports, ...all("elem")]);
  const inAny = exportsOf.flatMap((exports) => [...reach(exports)]);
  inAny.filter((id, at) => inAny.indexOf(id) < at).forEach((id) => inBase.add(id));
  const state = [...all("memory"), ...all("table"), ...all("global")];

  /** @type {Set<string>} */
  const lent = new Set(state);
  const extensions = exportsOf.map((exports) => {
    const reached = [...reach(exports, inBase)];
    const borrowed = only("func", new Set(reached.filter((id) => inBase.has(id))));
    borrowed.forEach((field) => lent.add(field));
    return assemble([
      ...only("import", new Set(reached)),
      ...[...state, ...borrowed].map(asImport),
      ...exports,
      ...only("func", new Set(reached.filter((id) => !inBase.has(id)))),
    ]);
  });
  const base = assemble([
    ...only("import", inBase),
    ...[...state, ...all("data"), ...all("elem")],
    ...[...ownExports, ...[...lent].map(asExport)],
    ...only("func", inBase),
  ]);
  return { base, extensions };
}

/** @param {string} field */
const idOf = (field) => /\$[^\s)]+/.exec(field)?.[0] ?? "";

/** @param {string} field */
function functionsNamedIn(field) {
  const named = field.startsWith(" (elem ")
    ? /(?<=\).*)\$[^\s)]+/g
    : /(?<=\((call|func) )\$[^\s)]+/g;
  return field.match(named) ?? [];
}

/** @param {string} field A function, memory, table or global. */
const kindOf = (field) => field.slice(2, field.indexOf(" $"));

/** @param {string} field Binaryen names each by its number, so this is short. */
const sharedName = (field) => `"${kindOf(field).replace("func", "")}${idOf(field).slice(1)}"`;

/** @param {string} field */
const asExport = (field) => `(export ${sharedName(field)} (${kindOf(field)} ${idOf(field)}))`;

/** @param {string} field Its first line has its type, and a global's its first value too. */
function asImport(field) {
  const [head] = field.split("\n");
  const type = kindOf(field) === "func" ? `${head})` : head.replace(/ \(i32\.const \d+\)/, "");
  return `(import "base" ${sharedName(field)} ${type})`;
}
