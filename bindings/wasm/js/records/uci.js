// What an engine is told. types/notation.d.ts documents these functions.

import { start } from "extension:records/uci";
import { call, requireGame } from "./call.js";
import { hold } from "./values.js";

/** @import * as api from "../../types/notation.js" */

/** @type {typeof api.uciVariant} */
export function uciVariant(game) {
  requireGame(game);
  return call((wasm) => wasm.uci_variant(hold(game)), start);
}

/** @type {typeof api.uciPosition} */
export function uciPosition(game) {
  requireGame(game);
  return call((wasm) => wasm.uci_position(hold(game)), start);
}

/** @type {typeof api.uciQuery} */
export function uciQuery(game, limits) {
  requireGame(game);
  return call((wasm) => wasm.uci_query(hold(game), hold(limits)), start);
}
