export { ready } from "../generated/loader.js";
export { Game } from "./game.js";
export { moveFromNumber, moveToNumber } from "./arguments.js";
export * from "./records/index.js";

export const MAX_MOVES = 1088;
