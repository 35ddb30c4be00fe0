// The current language, and the sentences that are made from what the library reports.

/** @import { DescribableError, Outcome, Snapshot } from "janggi" */
import { describeError } from "janggi";
import { callOf } from "#board/words.js";
import { settings } from "../device/settings.js";
import { english } from "./english.js";
import { englishHelp } from "./help-english.js";
import { koreanHelp } from "./help-korean.js";
import { korean } from "./korean.js";

export const words = () => (settings.language === "en" ? english : korean);
export const helpWords = () => (settings.language === "en" ? englishHelp : koreanHelp);

/**
 * Why the library refused a call, or what is wrong with a record, in the library's own words.
 * @param {unknown} error
 */
export function causeOf(error) {
  return describeError(/** @type {DescribableError} */ (error), settings.language);
}

/** @param {Outcome["winner"]} winner */
export function verdict(winner) {
  return winner ? words().wins(winner) : words().draw;
}

/** @param {Outcome} outcome */
export function reasonOf({ reason, winner }) {
  if (reason === "resignation") return words().resigned(winner === "cho" ? "han" : "cho");
  return words().reasons[reason] ?? reason;
}

/** @param {Outcome} outcome */
export function outcomeLine(outcome) {
  return `${verdict(outcome.winner)} · ${reasonOf(outcome)}`;
}

/**
 * The one line under the board.
 * @param {Snapshot} snapshot
 */
export function statusLine(snapshot) {
  const { outcome, lastMove, turn } = snapshot;
  if (outcome) return outcomeLine(outcome);
  const call = callOf(words(), snapshot);
  if (lastMove?.forced) return `${call} ${words().forcedPass(lastMove.side)}`.trim();
  if (call) return call;
  return lastMove?.move === "pass" ? words().passed(lastMove.side) : words().turn(turn);
}
