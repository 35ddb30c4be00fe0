// Moves games and text in and out of the wasm's memory.

import { start } from "../generated/game_module.js";
import { NO_INDEX, shelves } from "./shelves.js";

/**
 * What a Game keeps. The fields are plain, since #private ones fail under a proxy such as Vue's.
 * @typedef {object} Held
 * @property {Int32Array} _words
 * @property {Int32Array} _index
 * @property {number} _changes Lets a proxy see that the arrays' contents have changed.
 */

/** The plies that a new game has room for. */
const FIRST_PLIES = 48;

/** A buffer costs more than a game's bytes, so a few share one. A live game keeps its slab alive. */
const GAMES_IN_SLAB = 4;
/** @type {ArrayBuffer} */
let slab;
let spare = 0;

/** @type {import("../generated/game.js").InitOutput} */
export let wasm;
/** @type {Int32Array} */
let table;
/** @type {Uint32Array} */
export let settings;
/** @type {Uint8Array} */
export let text;
/** @type {Uint16Array} */
export let moves;

/** The `_changes` of the game on the table. */
let changes = -1;

export function boot() {
  if (wasm) return;
  wasm = start();
  // The module never allocates, so its memory never grows and these views stay valid.
  const { buffer } = wasm.memory;
  table = new Int32Array(buffer, wasm.layout(0), wasm.layout(1) / 4);
  settings = new Uint32Array(buffer, wasm.layout(2), wasm.layout(3) / 4);
  text = new Uint8Array(buffer, wasm.layout(4), wasm.layout(5));
  moves = new Uint16Array(buffer, wasm.layout(6), wasm.layout(7) / 2);
  shelves.historyStart = table.length;
}

/** Gives the wasm empty shelves to start a game on. */
export function clearTable() {
  const length = table.length + FIRST_PLIES;
  if (spare === 0) {
    slab = new ArrayBuffer(4 * length * GAMES_IN_SLAB);
    spare = GAMES_IN_SLAB;
  }
  shelves.words = new Int32Array(slab, 4 * length * --spare, length);
  shelves.index = NO_INDEX;
}

/**
 * Puts a game on the table, unless it is there already. Read any argument first: a getter in one
 * could put another game there.
 * @param {Held} game
 */
export function load(game) {
  const words = game._words;
  if (game._changes !== changes || words !== shelves.words) {
    for (let at = 0; at < table.length; at++) table[at] = words[at];
    shelves.words = words;
    shelves.index = game._index;
    changes = game._changes;
  }
  return wasm;
}

/**
 * Gives a game what the wasm has made of it.
 * @param {Held} game
 */
export function store(game) {
  const { words, index } = shelves;
  const change = (changes = (changes + 1) & 0x3fffffff);
  words.set(table);
  // Under a proxy, each assignment may run code that loads another game.
  game._words = words;
  game._index = index;
  game._changes = change;
}

/**
 * Copies input to the wasm as UTF-8, without the spaces around it, and returns its length. Input
 * that does not fit fills the whole buffer, which is longer than anything that the wasm accepts.
 * @param {string} input
 */
export function writeText(input) {
  if (input.length >= text.length) {
    text.fill(0);
    return text.length;
  }
  let length = 0;
  for (const character of input.trim()) {
    const code = character.charCodeAt(0);
    if (code < 0x80) {
      text[length++] = code;
    } else {
      // Three bytes suit Hangul. Any other character is refused, however it is encoded.
      text[length++] = 0xe0 | (code >> 12);
      text[length++] = 0x80 | ((code >> 6) & 0x3f);
      text[length++] = 0x80 | (code & 0x3f);
    }
  }
  return length;
}

/** @param {Uint8Array} bytes */
export function ascii(bytes) {
  return String.fromCharCode.apply(null, /** @type {number[]} */ (/** @type {unknown} */ (bytes)));
}
