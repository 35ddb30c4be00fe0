export { Game } from "./game.js";
export { moveFromNumber, moveToNumber } from "./arguments.js";

export const MAX_MOVES = 1088;
