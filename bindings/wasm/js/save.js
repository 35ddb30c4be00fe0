// Opens the saved form, which src/game/save.rs defines, by replaying it.

import { readObject } from "./arguments.js";
import { SIDES } from "./convert.js";
import { coreError, quote, toError, wrongType } from "./errors.js";
import { SETTING_NAMES } from "./rules.js";

/** @import { Game } from "./game.js" */
/** @import { JanggiError } from "../types/errors.js" */
/** @import { Side } from "../types/game.js" */

export const FORMAT = "janggi-game";
export const VERSION = 1;

/** In the order of the wasm's `declare`. */
export const ACTIONS = /** @type {const} */ (["resign", "timeout", "agree-draw", "claim"]);

const MAX_PLIES = 100_000;
const MAX_SAVE_BYTES = 4_194_304;

/**
 * @param {unknown} save The object, or its JSON.
 * @param {(options: { fen: string, rules: object }) => Game} start
 */
export function openSave(save, start) {
  let place = "invalid save";
  try {
    const fields = readFields(typeof save === "string" ? parse(save) : save);
    let game = start(fields);
    for (const [index, move] of fields.moves.entries()) {
      place = `invalid save: move ${index + 1}`;
      game.play(typeof move === "string" ? move : malformed(`${quote(move)} is not a string`));
    }
    place = "invalid save";
    if (fields.passDue) {
      if (!game.historyEntry(game.ply())?.forced) malformed("passDue, where no pass is forced");
      game = game.at(game.ply() - 1);
    }
    place = "invalid save: end";
    if (fields.end !== null) declare(game, fields.end);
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
    return JSON.parse(json.trim());
  } catch (error) {
    return malformed(/** @type {Error} */ (error).message);
  }
}

/**
 * An object with exactly these names.
 * @param {unknown} value
 * @param {string} what
 * @param {string[]} names
 */
function readWhole(value, what, names) {
  const object = readObject(value, what, names);
  for (const name of names) if (!(name in object)) malformed(`${name} is missing from ${what}`);
  return object;
}

/** @param {unknown} save */
function readFields(save) {
  // These two come first, so that a later version is named as such whatever else it holds.
  const { format, version } = /** @type {Record<string, unknown>} */ (save ?? {});
  if (format !== FORMAT) malformed(`format is ${quote(format)}, not "${FORMAT}"`);
  if (!Number.isInteger(version)) throw wrongType("version", "a whole number", version);
  if (version !== VERSION) throw coreError("unsupported-version", `version ${version}`);

  const names = ["format", "version", "rules", "start", "moves", "passDue", "end"];
  const { rules, start, moves, passDue, end } = readWhole(save, "the save", names);
  if (typeof start !== "string") throw wrongType("start", "a FEN", start);
  if (typeof passDue !== "boolean") throw wrongType("passDue", "true or false", passDue);
  if (!Array.isArray(moves)) throw wrongType("moves", "an array", moves);
  if (moves.length > MAX_PLIES) throw coreError("too-many-plies", "", MAX_PLIES);
  return { fen: start, rules: readWhole(rules, "rules", SETTING_NAMES), moves, passDue, end };
}

/**
 * @param {Game} game
 * @param {unknown} end
 */
function declare(game, end) {
  const { action } = readObject(end, "end", ["action", "side"]);
  if (action === "resign" || action === "timeout") {
    const side = /** @type {Side} */ (readWhole(end, "end", ["action", "side"]).side);
    if (!SIDES.includes(side)) malformed(`unknown side ${quote(side)}`);
    game[action](side);
  } else {
    readWhole(end, "end", ["action"]);
    if (action === "agree-draw") game.agreeDraw();
    else if (action === "claim") game.claim();
    else malformed(`unknown action ${quote(action)}`);
  }
}
