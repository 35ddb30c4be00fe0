// A long differential run: node tests/differential/run.js [PLIES] [SEED]

import { compare } from "./compare.js";
import { loadFfish } from "./ffish.js";

const [plies = 1_000_000, seed = 1] = process.argv.slice(2).map(Number);
console.log(compare(await loadFfish(), { plies, seed }));
