// Starts the wasm on first use, and carries bytes in and out of it.

import * as wasm from "../generated/gakgae.js";
import { start } from "../generated/gakgae_module.js";
import { text } from "./decode.js";
import { refusal } from "./errors.js";

/** @import { ErrorCode } from "../index.js" */

/** The module never allocates, so its memory never moves. @type {Record<"table" | "mailbox", Uint8Array> | undefined} */
let places;

/** The wasm's copy of a game, and the bytes that hold arguments and replies. */
export function memory() {
  if (!places) {
    const { buffer } = start().memory;
    places = {
      table: new Uint8Array(buffer, wasm.table_address(), wasm.table_size()),
      mailbox: new Uint8Array(buffer, wasm.mailbox_address()),
    };
  }
  return places;
}

/**
 * The reply to the call just made, or its refusal thrown.
 * @param {boolean} accepted
 */
export function replyTo(accepted) {
  const reply = { bytes: memory().mailbox, at: 0 };
  if (!accepted) throw refusal(/** @type {ErrorCode} */ (text(reply)), text(reply));
  return reply;
}
