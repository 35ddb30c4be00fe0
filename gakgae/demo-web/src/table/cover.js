// What lies over the hand between turns on one phone. The table stays in view above it.

import { ICONS, portrait } from "../art/emblems.js";
import { art, button, h } from "../dom.js";
import { guard } from "../echo.js";
import { text } from "../text/index.js";
import { eventsSince, storyLines } from "../text/story.js";

/** @param {import("./table.js").TableModel} model @param {() => void} lift */
export function cover({ view, names }, lift) {
  const lines = storyLines(eventsSince(view.events, view.seat), names);
  const reveal = button(
    { class: "button gold", "data-key": "lift", "aria-describedby": "cover-title cover-story" },
    lift,
    text.reveal,
  );
  guard(reveal);
  const element = h(
    "section",
    { class: "cover", "aria-labelledby": "cover-title", "data-seat": view.seat },
    h(
      "div",
      { class: "cover-who" },
      h("p", { class: "note" }, `${text.handTo} · ${text.holding(view.handSizes[view.seat])}`),
      h(
        "h2",
        { id: "cover-title" },
        art(ICONS.paw, "avatar"),
        h("span", {}, text.turnOf(names[view.seat])),
      ),
      reveal,
    ),
    h(
      "div",
      {
        class: "cover-story",
        id: "cover-story",
        tabindex: 0,
        role: "group",
        "aria-labelledby": "cover-since",
      },
      h("h3", { class: "note", id: "cover-since" }, text.since),
      h(
        "ol",
        { class: "story" },
        ...(lines.length > 0
          ? lines
          : [h("li", {}, view.events.length > 0 ? text.midTurn : text.firstTurn)]),
      ),
      lines.length < 3 && art(portrait(), "pack"),
    ),
  );
  // Once it is in the document. Of a story too long to fit, the end matters most.
  queueMicrotask(() =>
    element.lastElementChild?.scrollTo(0, element.lastElementChild.scrollHeight),
  );
  return element;
}
