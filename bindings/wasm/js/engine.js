// Moves games and text in and out of the wasm's memory.

import { start } from "../generated/game_module.js";
import { NO_INDEX, lists } from "./storage.js";
import { MAX_MOVES, SETTING_NAMES } from "./tables.js";

/**
 * What a Game keeps. The fields are plain, since #private ones fail under a proxy such as Vue's.
 * @typedef {object} Held
 * @property {Int32Array} _words
 * @property {Int32Array} _index
 * @property {number} _changes Lets a proxy see that the arrays' contents have changed.
 */

/** The plies that a new game has room for. */
const FIRST_PLIES = 48;

/** A buffer costs more than a game's bytes, so a few share one. Any of them keeps it alive. */
const GAMES_IN_BUFFER = 4;
/** @type {ArrayBuffer} */
let shared;
let spare = 0;

/** @type {import("../generated/game.js").InitOutput} */
export let wasm;
/** @type {Int32Array} */
let state;
/** @type {Uint32Array} */
export let settings;
/** @type {Uint8Array} */
export let text;
/** @type {Uint16Array} */
export let moves;

/** The `_changes` of the game that is loaded. */
let changes = -1;

/** The count wraps here, so that it stays a small integer. */
const CHANGE_COUNTS = 2 ** 30;

export function boot() {
  if (wasm) return;
  wasm = start();
  // The module never allocates, so its memory never grows and these views stay valid.
  const { buffer } = wasm.memory;
  state = new Int32Array(buffer, wasm.state_address(), wasm.state_words());
  settings = new Uint32Array(buffer, wasm.settings_address(), SETTING_NAMES.length);
  text = new Uint8Array(buffer, wasm.text_address(), wasm.text_bytes());
  moves = new Uint16Array(buffer, wasm.moves_address(), MAX_MOVES);
  lists.historyStart = state.length;
}

/** Gives the wasm empty lists to start a game on. */
export function clearLists() {
  const length = state.length + FIRST_PLIES;
  if (spare === 0) {
    shared = new ArrayBuffer(Int32Array.BYTES_PER_ELEMENT * length * GAMES_IN_BUFFER);
    spare = GAMES_IN_BUFFER;
  }
  lists.words = new Int32Array(shared, Int32Array.BYTES_PER_ELEMENT * length * --spare, length);
  lists.index = NO_INDEX;
}

/**
 * Copies a game's state into the wasm, unless it is there already. Read any argument first: a
 * getter in one could put another game there.
 * @param {Held} game
 */
export function load(game) {
  const words = game._words;
  if (game._changes !== changes || words !== lists.words) {
    for (let at = 0; at < state.length; at++) state[at] = words[at];
    lists.words = words;
    lists.index = game._index;
    changes = game._changes;
  }
  return wasm;
}

/**
 * Gives a game what the wasm has made of it.
 * @param {Held} game
 */
export function store(game) {
  const { words, index } = lists;
  const change = (changes = (changes + 1) % CHANGE_COUNTS);
  words.set(state);
  // Under a proxy, each assignment may run code that loads another game.
  game._words = words;
  game._index = index;
  game._changes = change;
}

/**
 * Input without the spaces around it. As in Rust, those include U+0085, the "next line" character.
 * @param {string} input
 */
export function trim(input) {
  const spaced = input.replace(/\x85/g, " ");
  return input.slice(spaced.length - spaced.trimStart().length, spaced.trimEnd().length);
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
  for (const character of trim(input)) {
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
