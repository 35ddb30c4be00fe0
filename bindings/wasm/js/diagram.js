// diagramSvg. types/diagram.d.ts documents it.

import { start } from "../generated/diagram_module.js";
import { moveToNumber, readEntries, readObject, readSide, readSquare } from "./arguments.js";
import { failure, quote, wrongType, wrongValue } from "./errors.js";
import { boardFromFen } from "./positions.js";
import { COORDINATES } from "./tables.js";

/** @import { DiagramOptions } from "../types/diagram.js" */

const OPTIONS = ["orientation", "coordinates", "lastMove", "arrows", "marks"];

/**
 * @param {string} fen
 * @param {DiagramOptions} [options]
 */
export function diagramSvg(fen, options = {}) {
  /*! A diagram's characters are LXGW WenKai's, under the SIL OFL 1.1: see OFL.txt */
  // As `fens.map(diagramSvg)` passes.
  const given = readObject(typeof options === "number" ? {} : options, "the options", OPTIONS);
  // The module that draws has no sentences, so `Game`'s says what is wrong with a FEN.
  boardFromFen(fen);
  const wasm = start();
  const lastMove = moveToNumber(given.lastMove ?? "pass");
  wasm.begin(readSide(given.orientation ?? "cho"), readCoordinates(given.coordinates), lastMove);
  annotate(given.arrows, "arrows", (it) => wasm.add_arrow(readSquare(it.from), readSquare(it.to)));
  annotate(given.marks, "marks", (it) => wasm.add_mark(readSquare(it.square)));
  write(fen);
  const bytes = buffer(wasm.draw());
  if (typeof TextDecoder !== "undefined") return new TextDecoder().decode(bytes);
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {unknown} given */
function readCoordinates(given) {
  const number = COORDINATES.findIndex((word) => word === given);
  if (number >= 0 || given === undefined || given === null) return number;
  throw wrongValue("coordinates", COORDINATES.join(" or "), given, typeof given === "string");
}

/**
 * @param {unknown} list
 * @param {string} name
 * @param {(item: Record<string, unknown>) => unknown} add Answers whether the color was one.
 */
function annotate(list, name, add) {
  const items = list ?? [];
  if (!Array.isArray(items)) throw wrongType(name, "an array", list);
  for (const [index, given] of items.entries()) {
    const item = Object.fromEntries(readEntries(given, `${name}[${index}]`));
    const color = item.color ?? "";
    write(typeof color === "string" ? color : "?");
    if (add(item)) continue;
    const message = `${name}[${index}].color must be a CSS color, not ${quote(color)}`;
    throw failure("invalid-argument", "invalid-color", message);
  }
}

/** @param {number} length */
function buffer(length) {
  const address = start().text(length) >>> 0;
  return new Uint8Array(start().memory.buffer, address, length);
}

/**
 * In a FEN that has been read, only a space can be outside ASCII.
 * @param {string} text
 */
function write(text) {
  const ascii = text.replace(/[^!-~]/g, " ");
  buffer(ascii.length).set(Array.from(ascii, (character) => character.charCodeAt(0)));
}
