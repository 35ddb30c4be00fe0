export { gameToRecord, recordToGame } from "./games.js";
export { formatHistory, formatLine, formatMove, formatSquare, parseMove } from "./notation.js";
export { readRecords } from "./read.js";
export { recordTag } from "./tag.js";
export { uciPosition, uciVariant } from "./uci.js";
export { writeRecords } from "./write.js";
