// What a record says about its game, in the page's language.

/** @import { GameRecord } from "janggi" */
import { recordTag } from "janggi";
import { settings } from "../device/settings.js";
import { causeOf, verdict, words } from "../text/language.js";

/**
 * @param {GameRecord} record
 * @param {string} name
 */
function tag(record, name) {
  const value = recordTag(record, name)?.trim() ?? "";
  // PGN writes an unknown value as question marks or a dash.
  return /^[?.-]*$/.test(value) ? "" : value;
}

/** @param {GameRecord} record */
export function playersOf(record) {
  return { cho: tag(record, "White"), han: tag(record, "Black") };
}

/** @param {GameRecord} record */
export function occasionOf(record) {
  return {
    event: tag(record, "Event") || tag(record, "Chapter"),
    round: tag(record, "Round"),
    date: tag(record, "Date").replace(/(\.\?+)+$/, ""),
    site: tag(record, "Site"),
  };
}

/**
 * The result that a record states. Its own words are kept in Korean, and where they name no winner.
 * @param {GameRecord} record
 */
export function statedResult({ result, rawResult }) {
  const own = rawResult?.trim() ?? "";
  if (!result) return /^[*?]*$/.test(own) ? "" : own;
  if (settings.language === "ko" && /[가-힣]/.test(own)) return own;
  return verdict(result === "draw" ? null : result);
}

/**
 * Says so if a record has fewer plies than it claims, as a file that was cut off does.
 * @param {GameRecord} record
 */
export function shortfallOf(record) {
  const { warnings = [], moves } = record;
  if (!warnings.some(({ detail }) => detail === "wrong-ply-count")) return "";
  const stated = Number.parseInt(tag(record, "PlyCount"));
  return stated > moves.length ? words().shortRecord(moves.length, stated) : "";
}

/**
 * A sentence for a record's error and for each of its warnings.
 * @param {GameRecord} record
 */
export function faultsOf(record) {
  const { error, warnings = [], moves } = record;
  const sentences = warnings.map(
    (warning) => (warning.detail === "wrong-ply-count" && shortfallOf(record)) || causeOf(warning),
  );
  return error ? [words().damagedRecord(moves.length, causeOf(error)), ...sentences] : sentences;
}

/**
 * How a record's main line ends, unless the record leaves that to the board.
 * @param {GameRecord} record
 * @returns {{ text: string, early: boolean }} `early` if the game went on beyond what was read.
 */
export function endingOf(record) {
  const early = record.error ? words().breaksOff : shortfallOf(record);
  return { text: [statedResult(record), early].filter(Boolean).join(" · "), early: early !== "" };
}

/**
 * What a saved copy will lack.
 * @param {GameRecord} record
 * @param {"gib" | "pgn"} format
 */
export function lossesOf({ error, warnings = [], moves, notes }, format) {
  const text = words();
  const unread = ["skipped-text", "undecodable-text"];
  const losses = [
    error && text.savedInPart(moves.length),
    warnings.some(({ detail }) => unread.includes(detail)) && text.savedWithoutText,
    format === "gib" && notes.some(({ variations }) => variations.length) && text.savedAsComments,
  ];
  return losses.filter(Boolean).join(" ");
}
