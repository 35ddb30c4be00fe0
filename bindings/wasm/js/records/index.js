export { gameToRecord, recordToGame } from "./games.js";
export { formatMove, parseMove } from "./notation.js";
export { readRecords } from "./read.js";
export { writeRecords } from "./write.js";
