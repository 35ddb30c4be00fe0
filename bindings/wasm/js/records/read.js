// readRecords. types/records.d.ts documents it.

import { readObject } from "../arguments.js";
import { anyFault, quote, toError, wrongType } from "../errors.js";
import { bytesAt, engine, reading, send } from "./engine.js";
import { packText } from "./pack.js";
import * as wire from "./wire.js";

/** @import { ReadOptions } from "../../types/records.js" */

/** The encodings that the wasm decodes by itself, so that a host needs no decoder for them. */
const BUILT_IN = ["utf-8", "utf-16le", "utf-16be"];

/**
 * @param {string | ArrayBufferView | ArrayBufferLike} file
 * @param {ReadOptions} [options]
 */
export function readRecords(file, options = {}) {
  // As `files.map(readRecords)` passes.
  const given = typeof options === "number" ? {} : options;
  const { encoding } = readObject(given, "the options", ["encoding"]);
  const source = typeof file === "string" ? file : toBytes(file);
  const name = encoding === undefined ? "" : useEncoding(encoding);
  // A string is handed over as the UTF-16 that it is.
  const sentAs = typeof source === "string" ? "utf-16le" : name;
  wire.receive(send(packText([], sentAs, "encoding")).begin_reading());

  const records = [];
  for (let at = 0; ;) {
    wire.receive(engine().next_record());
    if (wire.word()) {
      records.push(wire.record());
      continue;
    }
    const wanted = wire.word();
    if (wanted === 0) return records;
    // A block at a time, because a wasm's memory never shrinks.
    at = typeof source === "string" ? sendText(source, at, wanted) : sendBytes(source, at, wanted);
    engine().push_block(Number(at === source.length));
  }
}

/**
 * By its tag, since a buffer may come from another realm.
 * @param {unknown} file
 */
function toBytes(file) {
  if (ArrayBuffer.isView(file)) {
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  }
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(file))) {
    return new Uint8Array(/** @type {ArrayBuffer} */ (file));
  }
  throw wrongType("the file", "a Uint8Array, an ArrayBuffer or a string", file);
}

/**
 * Readies the host's decoder for an encoding, and returns the encoding's standard name.
 * @param {unknown} label
 */
function useEncoding(label) {
  wire.receive(send(packText([], label, "encoding")).standard_label());
  const standard = wire.text();
  if (BUILT_IN.includes(standard)) return standard;
  try {
    return (reading.decoder = new TextDecoder(standard)).encoding;
  } catch {
    const cause = typeof TextDecoder === "undefined" ? "no-decoder" : "unknown-encoding";
    throw toError(anyFault(cause, { subject: quote(label) }));
  }
}

/**
 * Copies up to `wanted` bytes from `start` on, and returns where it stopped.
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} wanted
 */
function sendBytes(bytes, start, wanted) {
  const block = bytes.subarray(start, start + wanted);
  bytesAt(engine().block(block.length), block.length).set(block);
  return start + block.length;
}

/**
 * The same for a string, of which it copies that many units.
 * @param {string} text
 * @param {number} start
 * @param {number} wanted
 */
function sendText(text, start, wanted) {
  const length = Math.min(wanted, text.length - start);
  const bytes = bytesAt(engine().block(2 * length), 2 * length);
  for (let at = 0; at < length; at++) {
    const unit = text.charCodeAt(start + at);
    bytes[2 * at] = unit;
    bytes[2 * at + 1] = unit >> 8;
  }
  return start + length;
}
