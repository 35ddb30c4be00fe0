// Writes `janggi/react`, `janggi/vue`, `janggi/svelte` and `janggi/board.css` for xtask/js/package.js.

import { transformSync } from "esbuild";
import fs from "node:fs";
import path from "node:path";

/** Each entry's file for `import` and for `require`. Vue and Svelte only add types to the board. */
const ENTRIES = {
  react: ["./react.js", "./react.cjs"],
  vue: ["./board.js", "./board.cjs"],
  svelte: ["./board.js", "./board.cjs"],
  "board.css": ["./board.css", "./board.css"],
};

/**
 * @param {string} source Their folder.
 * @param {string} out The package's.
 * @returns What the package's manifest needs for them.
 */
export function bundleEntry(source, out) {
  /** @param {string} file */
  const read = (file) => fs.readFileSync(path.join(source, file), "utf8");
  /** @type {(file: string, text: string) => void} */
  const write = (file, text) => fs.writeFileSync(path.join(out, file), text);

  write("board.css", read("board.css"));
  write("react.js", read("react.js"));
  write("react.cjs", transformSync(read("react.js"), { format: "cjs", platform: "node" }).code);
  for (const name of ["tags", ...Object.keys(ENTRIES)]) {
    write(`${name}.d.ts`, read(`${name}.d.ts`));
    write(`${name}.d.cts`, read(`${name}.d.ts`).replace("./tags.js", "./tags.cjs"));
  }
  const entries = Object.entries(ENTRIES);
  return {
    sideEffects: [...ENTRIES.react, "./board.css"],
    typesVersions: Object.fromEntries(entries.map(([name]) => [name, [`./${name}.d.cts`]])),
    exports: Object.fromEntries(
      entries.map(([name, [esm, cjs]]) => [
        `./${name}`,
        {
          import: { types: `./${name}.d.ts`, default: esm },
          require: { types: `./${name}.d.cts`, default: cjs },
        },
      ]),
    ),
  };
}
