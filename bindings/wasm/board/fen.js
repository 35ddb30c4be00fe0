// The pieces of a FEN, read without the wasm. The tests hold it to `boardFromFen`.

/** @import { Kind, Snapshot } from "janggi" */
import { COLUMNS, ROWS, SQUARES } from "./squares.js";

const LONGEST = 4096;

/** @type {Record<string, Kind>} */
const KINDS = {
  k: "general",
  a: "guard",
  r: "chariot",
  c: "cannon",
  n: "horse",
  h: "horse",
  b: "elephant",
  e: "elephant",
  p: "soldier",
};

/**
 * @param {string} fen Only its first field is read.
 * @returns {Snapshot["board"]}
 * @throws {RangeError} It names what is wrong.
 */
export function piecesOf(fen) {
  if (fen.length > LONGEST) throw new RangeError(`it is longer than ${LONGEST} characters`);
  const ranks = fen.trim().split(/\s/)[0].split("/");
  if (ranks.length !== ROWS) throw new RangeError(`it needs ${ROWS} ranks, not ${ranks.length}`);
  /** @type {Snapshot["board"]} */
  const board = {};
  ranks.forEach((text, row) => {
    const rank = `rank ${ROWS - row}`;
    const [stray] = /\d\d|[^1-9karcnhbep]/i.exec(text) ?? [];
    if (stray) throw new RangeError(`"${stray}" in ${rank} is no piece and no gap`);
    const letters = [...text.replace(/\d/g, (gap) => " ".repeat(Number(gap)))];
    if (letters.length !== COLUMNS) {
      throw new RangeError(`${rank} needs ${COLUMNS} points, not ${letters.length}`);
    }
    letters.forEach((letter, column) => {
      const kind = KINDS[letter.toLowerCase()];
      const side = letter in KINDS ? "han" : "cho";
      if (kind) board[SQUARES[row * COLUMNS + column]] = { side, kind };
    });
  });
  return board;
}
