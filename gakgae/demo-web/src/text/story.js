// Tells the public events in words, a line to a turn.

import { h } from "../dom.js";
import { text } from "./index.js";

/** @import { GameEvent } from "gakgae" */

/** @param {GameEvent} event @returns {string | undefined} Nothing for an event of a later release. */
function sentence(event) {
  const words = text.events;
  switch (event.type) {
    case "play":
    case "discard":
    case "take":
      return words[event.type](event.set);
    case "walk":
    case "feed":
      return words[event.type](event.set);
    case "pass":
      if (event.card) return words.passTaking(event.card);
      return event.drew ? words.passDrawing : words.pass;
    case "out":
      return words.out(event.place);
    case "clear":
    case "stop":
    case "withdraw":
      return words[event.type];
  }
}

/** The seat that did it, if one did. @param {GameEvent} event */
export const actor = (event) =>
  event.type === "clear" || event.type === "stop" ? null : event.seat;

/** What happened after a seat last acted. @param {GameEvent[]} events @param {number} seat */
export const eventsSince = (events, seat) =>
  events.slice(events.findLastIndex((event) => actor(event) === seat) + 1);

/** @param {GameEvent[]} events @param {string[]} names @returns {HTMLLIElement[]} */
export function storyLines(events, names) {
  /** @type {HTMLLIElement[]} */
  const lines = [];
  /** @type {number | null} */
  let speaker = null;
  for (const event of events) {
    const [seat, words] = [actor(event), sentence(event)];
    if (!words) continue;
    if (seat === null) lines.push(h("li", { class: "aside" }, words));
    else if (seat === speaker) lines.at(-1)?.append(` ${words}`);
    else lines.push(h("li", { "data-seat": seat }, h("b", {}, names[seat]), ` ${words}`));
    speaker = seat;
  }
  return lines;
}
