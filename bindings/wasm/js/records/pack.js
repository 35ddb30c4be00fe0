// Checks a caller's values, and packs them as words for the wasm.

import { moveToNumber, readCount, readObject } from "../arguments.js";
import { anyFault, toError, wrongType, wrongValue } from "../errors.js";
import { MAX_RECORD_BYTES, MAX_VARIATION_DEPTH } from "../tables.js";
import { RESULTS } from "./wire.js";

/** @import { Game } from "../../types/game.js" */
/** @import { RecordInput } from "../../types/records.js" */

// The wasm has the limits too. They are met here first, so that nothing larger is ever packed.

/**
 * Not `instanceof`: the game may come from the package's other module format.
 * @param {Game} game
 */
export function requireGame(game) {
  if (typeof game?.startFen !== "function") throw wrongType("the game", "a Game", game);
}

/** @param {RecordInput} record */
export function requireRecord(record) {
  if (typeof record?.startFen !== "string" || !Array.isArray(record.moves)) {
    const wanted = "an object with startFen and moves, as gameToRecord(game) makes";
    throw wrongType("a record", wanted, record);
  }
}

/**
 * @template T
 * @param {T} value
 * @param {readonly T[]} known
 * @param {string} what
 */
export function indexAmong(value, known, what) {
  const index = known.indexOf(value);
  if (index >= 0) return index;
  const wanted = `one of ${known.map(String).join(", ")}`;
  throw wrongValue(what, wanted, value, typeof value === "string");
}

/**
 * @param {number[]} words
 * @param {number} more
 */
function requireRoom(words, more) {
  // Twice, since a short item takes more words here than bytes in a file.
  if (words.length + more <= 2 * MAX_RECORD_BYTES) return;
  throw toError(anyFault("game-too-long", { number: MAX_RECORD_BYTES }));
}

/**
 * @param {number[]} words
 * @param {unknown} text
 * @param {string} what
 */
export function packText(words, text, what) {
  if (typeof text !== "string") throw wrongType(what, "a string", text);
  requireRoom(words, text.length);
  const start = words.push(0);
  for (const character of text) words.push(character.codePointAt(0) ?? 0);
  words[start - 1] = words.length - start;
  return words;
}

/**
 * @template T
 * @param {number[]} words
 * @param {readonly T[] | undefined} given
 * @param {string} what
 * @param {(item: T) => void} each
 */
function packList(words, given, what, each) {
  const items = given ?? [];
  if (!Array.isArray(items)) throw wrongType(what, "an array", items);
  const { length } = items;
  requireRoom(words, length);
  words.push(length);
  for (let index = 0; index < length; index++) each(items[index]);
}

/**
 * @param {number[]} words
 * @param {Pick<RecordInput, "moves" | "notes">} line
 * @param {number} depth
 */
function packLine(words, line, depth) {
  if (depth > MAX_VARIATION_DEPTH) {
    throw toError(anyFault("variations-too-deep", { number: MAX_VARIATION_DEPTH }));
  }
  if (!Array.isArray(line?.moves)) throw wrongType("a variation", "an object with moves", line);
  packList(words, line.moves, "moves", (move) => words.push(moveToNumber(move)));
  const notes = Array.isArray(line.notes)
    ? [...line.notes].sort((a, b) => a?.ply - b?.ply)
    : line.notes;
  packList(words, notes, "notes", (note) => {
    readObject(note, "a note", ["ply", "comments", "glyphs", "variations"]);
    words.push(readCount(note.ply, "a note's ply"));
    packList(words, note.comments, "comments", (text) => packText(words, text, "a comment"));
    packList(words, note.glyphs, "glyphs", (glyph) => {
      if (readCount(glyph, "a glyph") > 255)
        throw wrongValue("a glyph", "at most 255", glyph, true);
      words.push(glyph);
    });
    packList(words, note.variations, "variations", (branch) => packLine(words, branch, depth + 1));
  });
}

/**
 * @param {number[]} words
 * @param {RecordInput["tags"]} tags
 */
export function packTags(words, tags) {
  packList(words, tags, "tags", (tag) => {
    if (!Array.isArray(tag)) throw wrongType("a tag", "a name and a value", tag);
    packText(words, tag[0], "a tag's name");
    packText(words, tag[1], "a tag's value");
  });
  return words;
}

/** @param {RecordInput} record */
export function packRecord(record) {
  requireRecord(record);
  const words = packText([], record.startFen, "startFen");
  packTags(words, record.tags);
  packLine(words, record, 0);
  const raw = record.rawResult ?? null;
  words.push(indexAmong(record.result ?? null, RESULTS, "result"), raw === null ? 0 : 1);
  return raw === null ? words : packText(words, raw, "rawResult");
}
