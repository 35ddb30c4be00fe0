// readRecords and recordTag. types/records.d.ts documents them.

import { readObject } from "../arguments.js";
import { wrongType } from "../errors.js";
import { call, refuse } from "./call.js";
import { hold } from "./values.js";

/** @import * as api from "../../types/records.js" */

/** The encodings that the wasm takes as bytes. The host decodes any other. */
const BUILT_IN = ["utf-8", "euc-kr"];

/** @type {[string, number[]][]} */
const BYTE_ORDER_MARKS = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/**
 * @param {string | ArrayBufferView | ArrayBufferLike} file
 * @param {api.ReadOptions} [options]
 * @returns {api.GameRecord[]}
 */
export function readRecords(file, options = {}) {
  // As `files.map(readRecords)` passes.
  const given = typeof options === "number" ? {} : readObject(options, "the options", ["encoding"]);
  const named = given.encoding === undefined ? undefined : standardName(given.encoding);
  const [source, encoding] = typeof file === "string" ? [file] : prepare(toBytes(file), named);
  return call((wasm) => wasm.read_records(hold(source), hold(encoding), hold([])));
}

/** @type {typeof api.recordTag} */
export function recordTag(record, name) {
  if (typeof record !== "object" || record === null || Array.isArray(record)) {
    throw wrongType("a record", "an object with tags", record);
  }
  const tags = record.tags ?? [];
  return call((wasm) => wasm.record_tag(hold(tags), hold(name)));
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

/** @param {unknown} given An encoding's label. */
function standardName(given) {
  /** @type {string} */
  const label = call((wasm) => wasm.standard_label(hold(given)));
  return BUILT_IN.includes(label) ? label : decoderFor(label).encoding;
}

/**
 * The file as the wasm takes it: text, or bytes and their encoding if that is known.
 * @param {Uint8Array} bytes
 * @param {string | undefined} named
 * @returns {[string] | [Uint8Array, string | undefined]}
 */
function prepare(bytes, named) {
  const mark = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte));
  const encoding = mark?.[0] ?? named;
  // Games in CP949 may have been joined to a file that opens with UTF-8's mark.
  if (!encoding || BUILT_IN.includes(encoding)) return [bytes, named && encoding];
  const decoder = decoderFor(encoding);
  // Unless it streams, Node 20 takes windows-1252 for Latin-1, which has no ’ and no €.
  return [decoder.decode(bytes, { stream: true }) + decoder.decode()];
}

/** @param {string} label */
function decoderFor(label) {
  try {
    return new TextDecoder(label);
  } catch {
    return refuse(typeof TextDecoder === "undefined" ? "no-decoder" : "unknown-encoding", label);
  }
}
