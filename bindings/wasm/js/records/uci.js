// uciVariant and uciPosition. types/notation.d.ts documents them.

import { send } from "./engine.js";
import { requireGame } from "./pack.js";
import { packHistory, packStanding } from "./standing.js";
import { receive, text } from "./wire.js";

/** @import { Game } from "../../types/game.js" */
/** @import { UciVariant } from "../../types/notation.js" */

/** @param {Game} game */
export function uciVariant(game) {
  requireGame(game);
  receive(send(packStanding(game)).uci_variant());
  return /** @type {UciVariant} */ (text());
}

/** @param {Game} game */
export function uciPosition(game) {
  requireGame(game);
  receive(send(packHistory(packStanding(game), game)).uci_position());
  return text();
}
