// Turns the wasm's numbers into words and plain objects. src/host.rs describes the numbers.

/** @import { HistoryEntry, Kind, Move, Outcome, Piece, Reason, Side, Square } from "../types/game.js" */

export const PASS = 8100;

/** @type {Side[]} */
export const SIDES = ["cho", "han"];

/** @type {(Kind | null)[]} */
export const KINDS = [
  null,
  "general",
  "guard",
  "chariot",
  "cannon",
  "horse",
  "elephant",
  "soldier",
];

/** @type {Reason[]} */
const REASONS = [
  "general-captured",
  "bikjang",
  "no-moves",
  "resignation",
  "checkmate",
  "two-passes",
  "repetition",
  "perpetual-check",
  "move-repetition",
  "ply-limit",
  "low-points",
  "agreement",
  "timeout",
];

/** @type {Square[]} */
const squareNames = /* @__PURE__ */ new Array(90);

/** @type {Move[]} */
const moveNames = /* @__PURE__ */ new Array(PASS + 1);

/**
 * The number of each move whose name has been made, so that playing it parses nothing.
 * @type {Map<unknown, number>}
 */
export const moveNumbers = /* @__PURE__ */ new Map();

/** @param {number} index */
export function squareName(index) {
  return (squareNames[index] ??= /** @type {Square} */ (
    "abcdefghi"[index % 9] + (Math.floor(index / 9) + 1)
  ));
}

/** @param {number} number */
export function moveName(number) {
  return moveNames[number] ?? nameMove(number);
}

/** @param {number} number */
function nameMove(number) {
  const name =
    number === PASS ? "pass" : squareName(Math.floor(number / 90)) + squareName(number % 90);
  moveNumbers.set(name, number);
  return (moveNames[number] = /** @type {Move} */ (name));
}

/**
 * @param {number} code
 * @returns {Piece | null}
 */
export function toPiece(code) {
  const kind = KINDS[code & 7];
  return kind && { side: SIDES[code >> 3], kind };
}

/**
 * Reads a word of history, as src/game/entry.rs packs it.
 * @param {number} word
 * @returns {HistoryEntry}
 */
export function toEntry(word) {
  const number = word & 0x1fff;
  return {
    move: moveName(number),
    side: SIDES[(word >> 19) & 1],
    piece: KINDS[(word >> 13) & 7],
    from: number === PASS ? null : squareName((number / 90) | 0),
    to: number === PASS ? null : squareName(number % 90),
    captured: KINDS[(word >> 16) & 7],
    check: (word & (1 << 20)) !== 0,
    bikjang: (word & (1 << 21)) !== 0,
    forced: (word & (1 << 22)) !== 0,
  };
}

/**
 * @param {number} word
 * @returns {Outcome | null}
 */
export function toOutcome(word) {
  if (word === 0) return null;
  const outcome = {
    winner: SIDES[((word >> 4) & 3) - 1] ?? null,
    reason: REASONS[(word & 15) - 1],
  };
  const points = { cho: ((word >> 6) & 0xfff) / 2, han: (word >> 18) / 2 };
  // Han's total is never 0, because of its bonus.
  return points.han ? { ...outcome, points } : outcome;
}
