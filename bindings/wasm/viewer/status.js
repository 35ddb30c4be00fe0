// The sentences that are made from what a game reports.

/** @import { Outcome, Snapshot } from "janggi" */
/** @import { Words } from "./words.js" */
import { callOf } from "../board/words.js";

/** @typedef {{ text: string, urgent: boolean }} Status */

/**
 * @param {Words} words
 * @param {Outcome["winner"]} winner
 */
export const verdict = (words, winner) => (winner ? words.wins(winner) : words.draw);

/**
 * @param {Words} words
 * @param {Outcome} outcome
 */
export function reasonOf(words, { reason, winner }) {
  if (reason === "resignation") return words.resigned(winner === "cho" ? "han" : "cho");
  return words.reasons[reason] ?? reason;
}

/**
 * @param {Words} words
 * @param {Outcome} outcome
 */
export function outcomeLine(words, outcome) {
  return `${verdict(words, outcome.winner)} · ${reasonOf(words, outcome)}`;
}

/**
 * The one line under the board.
 * @param {Words} words
 * @param {Snapshot} snapshot
 * @returns {Status}
 */
export function statusOf(words, snapshot) {
  const { outcome, lastMove, turn } = snapshot;
  if (outcome) return { text: outcomeLine(words, outcome), urgent: false };
  const call = callOf(words, snapshot);
  const plain = lastMove?.move === "pass" ? words.passed(lastMove.side) : words.turn(turn);
  const text = lastMove?.forced ? `${call} ${words.forcedPass(lastMove.side)}` : call || plain;
  return { text: text.trim(), urgent: call !== "" };
}
