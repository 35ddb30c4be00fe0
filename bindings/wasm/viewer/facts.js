// What a record says about its game, and what is wrong with it.

/** @import { GameRecord } from "janggi" */
/** @import { Status } from "./status.js" */
/** @import { Words } from "./words.js" */
import { describeError, recordEnding, recordTag } from "janggi";
import { html } from "../board/dom.js";
import { verdict } from "./status.js";

/** A record can have a warning on every ply. */
const FAULTS_AT_ONCE = 2;
const SIGNS_OF_A_CUT = ["missing-marker", "missing-notes"];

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

/** @param {GameRecord} record Whether it is of chess, or of some other game. */
export const isForeign = ({ error }) =>
  error?.detail === "chess-record" || error?.detail === "other-game";

/**
 * The result that a record states. Its own words are kept in Korean, and where they name no winner.
 * @param {Words} words
 * @param {GameRecord} record
 * @param {boolean} [brief] Leaves out how it ended, which takes a replay of the game to tell.
 */
export function statedResult(words, record, brief) {
  const { result, rawResult } = record;
  const own = rawResult?.trim() ?? "";
  if (!result) return /^[*?]*$/.test(own) ? "" : own;
  if (words.language === "ko" && /\p{Script=Hangul}/u.test(own)) return own;
  const how = brief ? "" : (words.endings[recordEnding(record)] ?? "");
  return `${verdict(words, result === "draw" ? null : result)} ${how}`.trim();
}

/** @param {GameRecord} record Only the points can give a bikjang a winner. */
export function isDecidedOnPoints(record) {
  const ending = record.result && recordEnding(record);
  return ending === "points" || (ending === "bikjang" && record.result !== "draw");
}

/**
 * Says so if a record has fewer plies than it claims, as a file that was cut off does.
 * @param {Words} words
 * @param {GameRecord} record
 */
function shortfallOf(words, record) {
  const { warnings = [], moves } = record;
  if (!warnings.some(({ detail }) => detail === "wrong-ply-count")) return "";
  const stated = Number.parseInt(tag(record, "PlyCount"));
  return stated > moves.length ? words.shortRecord(moves.length, stated) : "";
}

/**
 * In a few words, the sign that a record's end is missing. It is empty if there is none.
 * @param {Words} words
 * @param {GameRecord} record
 */
function cutOf(words, record) {
  const doubted = record.warnings?.some(({ detail }) => SIGNS_OF_A_CUT.includes(detail));
  return shortfallOf(words, record) || (doubted ? words.mayBeCut : "");
}

/**
 * How a record's main line ends, unless the record leaves that to the board.
 * @param {Words} words
 * @param {GameRecord} record
 * @returns {Status} Urgent if the game went on beyond what was read.
 */
export function endingOf(words, record) {
  const early = record.error ? words.breaksOff : cutOf(words, record);
  const text = [statedResult(words, record), early].filter(Boolean).join(" · ");
  return { text, urgent: early !== "" };
}

/**
 * A game's players, and in a word what is wrong with it, for a list of games.
 * @param {Words} words
 * @param {GameRecord} record
 */
export function titleOf(words, record) {
  const { cho, han } = playersOf(record);
  const warning = record.warnings?.length ? cutOf(words, record) || words.warnedMark : "";
  return {
    players: `${cho || words.sides.cho} – ${han || words.sides.han}`,
    fault: record.error ? words.damagedMark : warning,
  };
}

/**
 * How many of a file's games are damaged or in doubt. It is empty if none is.
 * @param {Words} words
 * @param {GameRecord[]} records
 */
export function faultsAmong(words, records) {
  const faulty = records.filter(({ error, warnings }) => error || warnings?.length);
  const damaged = faulty.filter((record) => record.error || cutOf(words, record)).length;
  return words.faultyGames(damaged, faulty.length - damaged);
}

/**
 * A sentence for a record's error and for each of its warnings.
 * @param {Words} words
 * @param {GameRecord} record
 */
export function faultBox(words, record) {
  const { error, warnings = [], moves } = record;
  const texts = warnings.map(
    (warning) =>
      (warning.detail === "wrong-ply-count" && shortfallOf(words, record)) ||
      describeError(warning, words.language),
  );
  if (error) texts.unshift(words.damagedRecord(moves.length, describeError(error, words.language)));
  const sentences = texts.map((text) => html("p", {}, text));
  const rest = sentences.splice(FAULTS_AT_ONCE);
  const folded = html("details", {}, html("summary", {}, words.moreWarnings(rest.length)));
  for (const sentence of rest) folded.append(sentence);
  const box = html("div", { class: "faults", role: "alert" }, ...sentences, rest[0] && folded);
  return sentences.length > 0 && box;
}

/**
 * @param {Words} words
 * @param {GameRecord} record
 */
export function factLine(words, record) {
  const { event, round, date, site } = occasionOf(record);
  const rest = [round, date, site, statedResult(words, record)].filter(Boolean).join(" · ");
  const parts = [event && html("b", {}, event), rest && html("span", {}, rest)];
  return (event || rest) && html("p", { class: "facts" }, ...parts);
}
