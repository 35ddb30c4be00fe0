export { gameToRecord, recordToGame } from "./games.js";
export { formatHistory, formatLine, formatMove, formatSquare, parseMove } from "./notation.js";
export { uciPosition, uciQuery, uciVariant } from "./notation.js";
export { readRecords, recordTag } from "./read.js";
export { writeRecords } from "./write.js";
