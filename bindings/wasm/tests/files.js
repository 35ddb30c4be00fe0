// The repository's cases and samples, read from the project in which the package is installed.

import fs from "node:fs";
import path from "node:path";

export const inRepository = (file) => path.join(process.env.REPOSITORY, file);

export const readText = (file) => fs.readFileSync(inRepository(file), "utf8");

export const readLines = (file) => readText(file).trim().split("\n").map(JSON.parse);
