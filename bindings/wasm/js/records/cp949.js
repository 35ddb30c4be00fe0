// CP949, by a table that is made from the host's decoder so that the download need not carry it.

import { views } from "./values.js";

const LEADS = 126;
const TRAILS = 190;

/** @type {Uint16Array | null | undefined} */
let unitsByPair;
/** @type {Uint16Array | undefined} */
let pairsByUnit;
/** @type {TextDecoder | undefined} */
let utf16;

/**
 * Called by the wasm, as bindings/wasm-records/src/charset.rs describes.
 * @type {(from: number, length: number, to: number) => number}
 */
export function decodeBytes(from, length, to) {
  const { bytes } = views();
  const text = decodeCp949(bytes.subarray(from, from + length));
  if (text === undefined || typeof TextEncoder === "undefined") return -1;
  return new TextEncoder().encodeInto(text, bytes.subarray(to, to + 3 * length)).written;
}

/**
 * Called by the wasm in the same way.
 * @type {(from: number, length: number, to: number) => number}
 */
export function encodeUnits(from, length, to) {
  const { bytes, units } = views();
  return encodeCp949(units.subarray(from / 2, from / 2 + length), bytes.subarray(to));
}

/**
 * @param {number} lead
 * @param {number} trail
 */
function place(lead, trail) {
  return (lead - 0x81) * TRAILS + trail - 0x41;
}

/**
 * The text of `bytes`, or nothing where the host has no decoder.
 * @param {Uint8Array} bytes
 */
function decodeCp949(bytes) {
  const table = (unitsByPair ??= makeTable());
  if (!table) return undefined;
  const units = new Uint16Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const lead = bytes[at];
    if (lead < 0x80) {
      units[length++] = lead;
      continue;
    }
    const trail = lead > 0x80 && lead < 0xff && at + 1 < bytes.length ? bytes[at + 1] : 0;
    const unit = trail >= 0x41 && trail < 0xff ? table[place(lead, trail)] : 0;
    units[length++] = unit || 0xfffd;
    // A byte of ASCII after half a character is still itself.
    if (unit || trail >= 0x80) at++;
  }
  return (utf16 ??= new TextDecoder("utf-16le")).decode(units.subarray(0, length));
}

/**
 * Writes the CP949 of `units` and returns its length; or -1 where the host has no decoder to
 * invert; or -2 less the index of a unit that CP949 lacks.
 * @param {Uint16Array} units
 * @param {Uint8Array} bytes
 */
function encodeCp949(units, bytes) {
  const table = (unitsByPair ??= makeTable());
  if (!table) return -1;
  const pairs = (pairsByUnit ??= invert(table));
  let length = 0;
  for (let at = 0; at < units.length; at++) {
    const pair = units[at] < 0x80 ? units[at] : pairs[units[at]] || -1;
    if (pair < 0) return -2 - at;
    if (pair > 0xff) bytes[length++] = pair >> 8;
    bytes[length++] = pair & 0xff;
  }
  return length;
}

/** @param {Uint16Array} table */
function invert(table) {
  const pairs = new Uint16Array(0x10000);
  table.forEach((unit, index) => {
    pairs[unit] = ((Math.floor(index / TRAILS) + 0x81) << 8) | ((index % TRAILS) + 0x41);
  });
  return pairs;
}

/**
 * The UTF-16 unit of each pair of bytes from 81 41, or 0; or null where the host has no decoder.
 *
 * Node's decoder knows only KS X 1001, so nothing more is asked of any host. CP949's other 8,822
 * syllables are those that KS X 1001 lacks, in Unicode's order.
 */
function makeTable() {
  const table = new Uint16Array(LEADS * TRAILS);

  // Rows C9 and FE are for users' own characters. A line end after each pair keeps a failure short.
  /** @type {number[]} */
  const pairs = [];
  for (let lead = 0xa1; lead < 0xfe; lead++) {
    for (let trail = 0xa1; trail < 0xff && lead !== 0xc9; trail++) pairs.push(lead, trail, 10);
  }
  let decoded;
  try {
    decoded = new TextDecoder("euc-kr").decode(Uint8Array.from(pairs)).split("\n");
  } catch {
    return null;
  }
  decoded.forEach((text, index) => {
    if (text.length !== 1 || text === "\ufffd") return;
    table[place(pairs[3 * index], pairs[3 * index + 1])] = text.charCodeAt(0);
  });
  // The euro and registered signs, which came later than some decoders' tables.
  table.set([0x20ac, 0xae], place(0xa2, 0xe6));

  const known = new Set(table);
  let syllable = 0xac00;
  for (let lead = 0x81; lead <= 0xc6; lead++) {
    for (let trail = 0x41; trail < (lead < 0xa1 ? 0xff : 0xa1); trail++) {
      if ((trail > 0x5a && trail < 0x61) || (trail > 0x7a && trail < 0x81)) continue;
      while (known.has(syllable)) syllable++;
      if (syllable <= 0xd7a3) table[place(lead, trail)] = syllable++;
    }
  }
  return table;
}
