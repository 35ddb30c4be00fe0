// The arrays of the game that the wasm is working on.

/** An index that has not been needed yet. */
export const NO_INDEX = /* @__PURE__ */ new Int32Array(0);

/**
 * `words` is the table's bytes and then, from `historyStart`, a word for each ply. `index` finds
 * repetitions in long runs without a capture. Writing past the end of either replaces it.
 * @type {{ words: Int32Array, index: Int32Array, historyStart: number }}
 */
export const shelves = { words: NO_INDEX, index: NO_INDEX, historyStart: 0 };

/**
 * The wasm's one import.
 * @param {number} shelf
 * @param {number} at
 * @param {number} write
 * @param {number} word
 */
export function access(shelf, at, write, word) {
  if (write) setWord(shelf, at, word);
  return getWord(shelf, at);
}

/**
 * @param {number} shelf 0 for the history, 1 for the index.
 * @param {number} at
 */
export function getWord(shelf, at) {
  return shelf === 0 ? shelves.words[shelves.historyStart + at] : shelves.index[at];
}

/**
 * @param {number} shelf
 * @param {number} at
 * @param {number} word
 */
function setWord(shelf, at, word) {
  if (shelf === 0) {
    at += shelves.historyStart;
    if (at >= shelves.words.length) shelves.words = grown(shelves.words, at);
    shelves.words[at] = word;
  } else {
    if (at >= shelves.index.length) shelves.index = grown(shelves.index, at);
    shelves.index[at] = word;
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
