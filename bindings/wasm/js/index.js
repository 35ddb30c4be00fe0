export { ready } from "../generated/loader.js";
export { Game } from "./game.js";
export { moveFromNumber, moveToNumber } from "./arguments.js";
export { describeError } from "./describe.js";
export { MAX_MOVES } from "./tables.js";
export * from "./records/index.js";
export { GameTree } from "./records/tree.js";
