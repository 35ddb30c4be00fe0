// Opens a save by replaying it. src/game/save.rs defines the format and reads it with serde, which
// is too large to download. tests/cases/saves.jsonl holds the two readers to the same answers.

import { isCount, readObject } from "./arguments.js";
import { trim } from "./engine.js";
import { coreError, quote, toError, wrongType } from "./errors.js";
import { DECLARATIONS, MAX_PLIES, MAX_SAVE_BYTES, SETTING_NAMES } from "./tables.js";
import { SAVE_FIELDS, SAVE_FORMAT, SAVE_VERSION } from "./tables.js";

/** @import { Game } from "./game.js" */
/** @import { JanggiError } from "../types/errors.js" */

/**
 * @param {unknown} save The object, or its JSON.
 * @param {(options: { fen: string, rules: object }) => Game} start
 * @param {(game: Game, index: number) => unknown} declare Takes an index of `DECLARATIONS`.
 */
export function openSave(save, start, declare) {
  let place = "invalid save";
  try {
    const { fen, rules, moves, passDue, end } = readFields(
      typeof save === "string" ? parse(save) : save,
    );
    let game = start({ fen, rules });
    for (const [index, move] of moves.entries()) {
      place = `invalid save: move ${index + 1}`;
      game.play(move);
    }
    place = "invalid save";
    if (passDue) {
      if (!game.historyEntry(game.ply())?.forced) malformed("passDue, where no pass is forced");
      game = game.at(game.ply() - 1);
    }
    place = "invalid save: end";
    if (end !== null) declare(game, end);
    return game;
  } catch (error) {
    const fault = /** @type {JanggiError} */ (error);
    const { code, detail, message } = fault;
    if (!code) throw error;
    const isShape = ["wrong-type", "unknown-option", "out-of-range"].includes(detail);
    throw toError({
      ...fault,
      code: code === "limit-exceeded" ? code : "invalid-save",
      detail: isShape ? "malformed-save" : detail,
      message: `${place}: ${message}`,
    });
  }
}

/**
 * The index in `DECLARATIONS` of an action, by its side if it has one; or -1.
 * @param {unknown} action
 * @param {unknown} [side]
 */
export function findDeclaration(action, side) {
  return DECLARATIONS.findIndex((known) => known.action === action && known.side === side);
}

/**
 * @param {string} cause
 * @returns {never}
 */
function malformed(cause) {
  throw coreError("malformed-save", cause);
}

/**
 * @param {string} json
 * @returns {unknown}
 */
function parse(json) {
  if (json.length > MAX_SAVE_BYTES) throw coreError("text-too-long", "", MAX_SAVE_BYTES);
  try {
    return JSON.parse(trim(json));
  } catch (error) {
    return malformed(/** @type {Error} */ (error).message);
  }
}

/** @param {unknown} save */
function readFields(save) {
  // These two come first, so that a later version is named as such whatever else it holds.
  const { format, version } = /** @type {Record<string, unknown>} */ (save ?? {});
  if (format !== SAVE_FORMAT) malformed(`invalid format ${quote(format)}`);
  if (!isCount(version)) throw wrongType("version", "a whole number", version);
  if (version < 1 || version > SAVE_VERSION) {
    throw coreError("unsupported-version", `version ${version}`);
  }

  const { rules, start, moves, passDue, end } = readWhole(save, "the save", SAVE_FIELDS);
  if (typeof start !== "string") throw wrongType("start", "a FEN", start);
  if (typeof passDue !== "boolean") throw wrongType("passDue", "true or false", passDue);
  if (!Array.isArray(moves)) throw wrongType("moves", "an array", moves);
  if (moves.length > MAX_PLIES) throw coreError("too-many-plies", "", MAX_PLIES);
  for (const move of moves) if (typeof move !== "string") throw wrongType("a move", "text", move);
  // Version 1 has no repeatBan, which is then off, as it is in the default rules.
  const names = SETTING_NAMES.filter((name) => version > 1 || name !== "repeatBan");
  const settings = readWhole(rules, "rules", names);
  return { fen: start, rules: settings, moves, passDue, end: end === null ? end : readEnd(end) };
}

/** @param {unknown} end */
function readEnd(end) {
  const { action, side } = readObject(end, "end", ["action", "side"]);
  const index = findDeclaration(action, side);
  return index < 0 ? malformed(`end is ${quote(action)} by ${quote(side)}`) : index;
}

/**
 * An object with exactly these names.
 * @param {unknown} value
 * @param {string} what
 * @param {readonly string[]} names
 */
function readWhole(value, what, names) {
  const object = readObject(value, what, names);
  for (const name of names) if (!(name in object)) malformed(`${name} is missing from ${what}`);
  return object;
}
