// The current language, and the sentences that are made from what the library reports.

/** @import { DescribableError, HistoryEntry, Outcome, Piece, Snapshot } from "janggi" */
import { describeError } from "janggi";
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

/** @param {Piece} piece */
export function pieceName({ side, kind }) {
  return `${words().sides[side]} ${words().kind(side, kind)}`;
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
 * What the players call out in this position: check, bikjang, both or nothing.
 * @param {Snapshot} snapshot
 */
export function callOf({ inCheck, bikjang, outcome }) {
  if (outcome) return "";
  return [inCheck && words().check, bikjang && words().bikjang].filter(Boolean).join(" ");
}

/**
 * The one line under the board.
 * @param {Snapshot} snapshot
 */
export function statusLine(snapshot) {
  const { outcome, lastMove, turn } = snapshot;
  if (outcome) return outcomeLine(outcome);
  const call = callOf(snapshot);
  if (lastMove?.forced) return `${call} ${words().forcedPass(lastMove.side)}`.trim();
  if (call) return call;
  return lastMove?.move === "pass" ? words().passed(lastMove.side) : words().turn(turn);
}

/**
 * A board move in words, for a screen reader. The status line speaks for a pass.
 * @param {HistoryEntry | undefined} entry
 */
export function spokenMove(entry) {
  if (!entry?.piece || !entry.from || !entry.to) return "";
  const { side, piece, from, to, captured } = entry;
  const taken = captured && words().kind(side === "cho" ? "han" : "cho", captured);
  return words().moved(pieceName({ side, kind: piece }), from, to, taken);
}
