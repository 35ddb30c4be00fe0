// Loads a save by replaying it, so that no save can break a rule.

import * as encode from "./encode.js";
import { invalid, refusal } from "./errors.js";

/** @import { Game, GameOptions, SavedGame } from "../index.js" */

/**
 * Runs `step`, and puts `place` before the message of its refusal.
 * @param {string} place
 * @param {() => unknown} step
 */
function at(place, step) {
  try {
    step();
  } catch (error) {
    throw isRefusal(error) ? invalid(`${place}: ${error.message}`) : error;
  }
}

/**
 * A wasm that the host forbids is no fault of the save, which an app might then delete.
 * @param {unknown} error
 * @returns {error is Error}
 */
const isRefusal = (error) => /** @type {Error} */ (error).name === "GakgaeError";

/**
 * Checks what replaying would not.
 * @param {Record<string, unknown>} save
 */
function checked(save) {
  if (save.format !== "gakgae") throw invalid('its format is not "gakgae"');
  const version = encode.whole(save.version, "version");
  if (version !== 1 && version !== 2) {
    throw invalid(`it is version ${save.version}, and this release reads versions 1 to 2`);
  }
  for (const name of ["players", "firstSeat", "finish", "deck"]) {
    if (save[name] === undefined) throw invalid(`${name} is missing`);
  }
  const withdrawals = save.withdrawals ?? null;
  if (version === 1 && withdrawals !== null) throw invalid("withdrawals need version 2");
  if (version === 2 && !Array.isArray(withdrawals)) throw invalid("version 2 needs withdrawals");
  if (!Array.isArray(save.actions)) throw invalid("actions must be an array");
  if (typeof save.stopped !== "boolean") throw invalid("stopped must be true or false");
  return /** @type {SavedGame} */ ({ ...save, withdrawals: withdrawals ?? [] });
}

/**
 * @param {Game} game
 * @param {SavedGame} save
 */
function replay(game, { actions, withdrawals, stopped }) {
  let done = 0;
  /** @param {number} end */
  const actUntil = (end) => {
    for (; done < end; done++) at(`actions[${done}]`, () => game.apply(actions[done]));
  };
  for (const [index, withdrawal] of withdrawals.entries()) {
    const place = `withdrawals[${index}]`;
    const { seat, after } = encode.object(withdrawal, place);
    if (!Number.isInteger(after) || Number(after) < done || Number(after) > actions.length) {
      const range = "from that of the last withdrawal to the number of actions";
      throw invalid(`${place}: after must be ${range}`);
    }
    actUntil(Number(after));
    at(place, () => game.withdraw(encode.whole(seat, "seat")));
  }
  actUntil(actions.length);
  if (stopped) at("stopped", () => game.stop());
}

/**
 * @template {Game} Dealt
 * @param {unknown} saved A save, or its JSON text.
 * @param {(setup: GameOptions) => Dealt} deal
 */
export function load(saved, deal) {
  try {
    const save = checked(
      encode.object(typeof saved === "string" ? encode.json(saved) : saved, "it"),
    );
    const { players, firstSeat, finish, deck } = save;
    const game = deal({ players, firstSeat, finish, deck });
    replay(game, save);
    return game;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw refusal("invalid-save", `cannot load this save: ${error.message}`);
  }
}
