// The two growing lists of the game that the wasm is working on.

import { HISTORY_LIST } from "./tables.js";

/** An index that has not been needed yet. */
export const NO_INDEX = /* @__PURE__ */ new Int32Array(0);

/**
 * `words` is the game's state and then, from `historyStart`, a word for each ply. `index` finds
 * repetitions in long runs without a capture. Writing past the end of either replaces it.
 * @type {{ words: Int32Array, index: Int32Array, historyStart: number }}
 */
export const lists = { words: NO_INDEX, index: NO_INDEX, historyStart: 0 };

/**
 * The wasm's one import.
 * @param {number} list
 * @param {number} at
 * @param {number} write
 * @param {number} word
 */
export function access(list, at, write, word) {
  if (write) setWord(list, at, word);
  return list === HISTORY_LIST ? historyWord(at) : lists.index[at];
}

/** @param {number} at The ply, from 0. */
export function historyWord(at) {
  return lists.words[lists.historyStart + at];
}

/**
 * @param {number} list
 * @param {number} at
 * @param {number} word
 */
function setWord(list, at, word) {
  if (list === HISTORY_LIST) {
    at += lists.historyStart;
    if (at >= lists.words.length) lists.words = grown(lists.words, at);
    lists.words[at] = word;
  } else {
    if (at >= lists.index.length) lists.index = grown(lists.index, at);
    lists.index[at] = word;
  }
}

/**
 * @param {Int32Array} array
 * @param {number} at The place that must exist.
 */
function grown(array, at) {
  const larger = new Int32Array(2 * at + 2);
  larger.set(array);
  return larger;
}
