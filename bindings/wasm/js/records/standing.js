// Packs a game for the wasm of notation, as bindings/wasm-records/src/game.rs reads it.
// It uses only public methods, since the game may come from the package's other module format.

import { moveToNumber } from "../arguments.js";
import { REASONS, SETTING_NAMES, SETTING_VALUES, SIDES } from "../tables.js";
import { packText } from "./pack.js";

/** @import { Game } from "../../types/game.js" */

/**
 * A number for each of the game's settings.
 * @param {Game} game
 */
export function packRules(game) {
  const rules = game.rules();
  return SETTING_NAMES.map((name, at) => {
    /** @type {unknown[] | null} */
    const values = SETTING_VALUES[at];
    return values ? values.indexOf(rules[name]) : Number(rules[name]);
  });
}

/**
 * All that decides which moves can follow. Its cost does not depend on the game's length.
 * @param {Game} game
 */
export function packStanding(game) {
  const outcome = game.outcome();
  return [
    ...packText([], game.fen(), "fen"),
    ...packRules(game),
    Number(game.isBikjang()),
    Number(game.historyEntry(game.ply())?.move === "pass"),
    Number(SIDES.some((side) => game.captured(side).length > 0)),
    outcome ? REASONS.indexOf(outcome.reason) : REASONS.length,
  ];
}

/**
 * @param {number[]} words
 * @param {Game} game
 */
export function packHistory(words, game) {
  packText(words, game.startFen(), "fen").push(game.ply());
  for (const { move, bikjang } of game.history()) words.push(moveToNumber(move), Number(bikjang));
  return words;
}
