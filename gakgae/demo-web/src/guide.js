// The sheets to read: how to play, and the turns so far.

import { CARDS, cardPicture } from "./art/cards.js";
import { openSheet } from "./dialogs.js";
import { art, h } from "./dom.js";
import { text } from "./text/index.js";
import { storyLines } from "./text/story.js";

/** @import { Card, CardSet, GameEvent } from "gakgae" */

/** From weaker to stronger. @type {CardSet[]} */
const LADDER = [
  { rank: 2, count: 1 },
  { rank: 7, count: 1 },
  { rank: 1, count: 2 },
  { rank: 4, count: 2 },
  { rank: 3, count: 3 },
];

/** @param {readonly Card[]} cards @param {string} label @param {string} kind */
const pictures = (cards, label, kind) =>
  h(
    "span",
    { class: kind, role: "img", "aria-label": label },
    ...cards.map((card) => art(cardPicture(card), "flat-card")),
  );

/** @param {string} tag @param {string[]} items */
const list = (tag, items) =>
  h(tag === "ol" ? "ol" : "ul", {}, ...items.map((item) => h("li", {}, item)));

/** @param {string[][]} entries */
const definitions = (entries) =>
  h("dl", {}, ...entries.flatMap(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]));

export function openGuide() {
  const { guide } = text;
  const ladder = LADDER.flatMap((set, index) => [
    index > 0 && h("b", { "aria-hidden": "true" }, "<"),
    pictures(Array(set.count).fill(set.rank), text.set(set), "bundle"),
  ]);
  openSheet(text.help, "long", () => [
    h("p", { class: "goal" }, guide.goal),
    h("figure", {}, h("div", { class: "ladder" }, ...ladder), h("figcaption", {}, guide.strength)),
    h("h3", {}, guide.how),
    list("ol", guide.steps),
    h("h3", {}, guide.rules),
    pictures(CARDS, CARDS.map(text.card).join(", "), "gallery"),
    definitions(guide.ruleList),
    h("h3", {}, guide.tips),
    list("ul", guide.tipList),
    h("h3", {}, guide.questions),
    definitions(guide.answers),
    h("h3", {}, guide.keyboard),
    h("p", {}, guide.keys),
  ]);
}

/** Newest first. @param {GameEvent[]} events @param {string[]} names */
export function openLog(events, names) {
  const lines = storyLines(events, names).reverse();
  openSheet(text.log, "long", () => [
    lines.length > 0
      ? h("ol", { class: "story", reversed: true }, ...lines)
      : h("p", {}, text.emptyLog),
  ]);
}
