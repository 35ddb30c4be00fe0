// Calls the wasm of notation, records and trees, and starts it on first use.

import { start } from "../../generated/records_module.js";
import { toError, wrongType } from "../errors.js";
import { heldCount, heldValue, hold, releaseFrom, useMemory } from "./values.js";

/** @import { ErrorDetail } from "../../types/tables.js" */
/** @typedef {import("../../generated/records.js").InitOutput} Exports */

let [hasStarted, isBroken] = [false, false];

/**
 * Gives the result of an export, or throws its error.
 * @param {(wasm: Exports) => number} work Calls the export. It may `hold` values, and must not throw.
 * @param {() => Exports} [from] Starts the extension that has the export.
 * @returns {any} The export's documentation says what.
 */
export function call(work, from = start) {
  if (isBroken || !hasStarted) {
    useMemory(start(isBroken).memory);
    [hasStarted, isBroken] = [true, false];
  }
  const wasm = from();
  const first = heldCount();
  let reply, value;
  try {
    reply = work(wasm);
    value = heldValue(reply < 0 ? ~reply : reply);
  } catch (error) {
    // Bad input is an error in the reply. What is thrown through the wasm, as when it runs out of
    // memory or stack, leaves it in the middle of something, so the next call gets a new instance.
    isBroken = true;
    throw error;
  } finally {
    releaseFrom(first);
  }
  if (reply < 0) throw toError(value);
  return value;
}

/**
 * Throws one of the core's causes that was found on this side.
 * @param {ErrorDetail} detail
 * @param {string} [text] The text to blame.
 * @returns {never}
 */
export function refuse(detail, text = "") {
  throw call((wasm) => wasm.refuse(hold(detail), hold(text)));
}

/**
 * Not `instanceof`, since the game may come from the package's other module format.
 * @param {unknown} game
 */
export function requireGame(game) {
  // Reading `_changes` lets a proxy such as Vue's see that the result depends on the game's moves.
  const { _build: build, _changes: changes } = /** @type {Record<string, unknown>} */ (game ?? {});
  if (build === WASM_BUILD && changes !== undefined) return;
  throw wrongType(
    "the game",
    changes === undefined ? "a Game" : "a Game of the same release of janggi",
    game,
  );
}
