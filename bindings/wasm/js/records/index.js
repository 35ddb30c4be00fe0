export { readRecords, writeRecords } from "./files.js";
export { gameToRecord, recordToGame } from "./games.js";
export { formatMove, parseMove } from "./notation.js";
