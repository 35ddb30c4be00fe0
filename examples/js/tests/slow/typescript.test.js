import { createRequire } from "node:module";
import { test } from "node:test";
import { read, run, write } from "../project.js";

const require = createRequire(import.meta.url);
const DOWNLOAD = 'new Blob([writeRecords([], { format: "gib", encoding: "cp949" })]);';

for (const name of ["typescript-oldest", "typescript"]) {
  const { version } = require(`${name}/package.json`);

  test(`TypeScript ${version} reads the types, and a file's bytes fit a Blob`, async () => {
    write("download.ts", `${read("records.js")}${DOWNLOAD}`);
    const options = ["--strict", "--noEmit", "--module", "nodenext"];
    await run("node", require.resolve(`${name}/bin/tsc`), ...options, "start.ts", "download.ts");
  });
}
