// What stands around a replay's board and moves: its heading, its facts and its tools.

/** @import { GameRecord } from "janggi" */
/** @import { App } from "../app.js" */
/** @import { Child } from "../elements.js" */
/** @import { Collection } from "./collection.js" */
/** @import { Replay } from "./screen.js" */
import { icon } from "../art/icons.js";
import { button, html } from "../elements.js";
import { words } from "../text/language.js";
import { Tool } from "../view/tools.js";
import { faultsOf, occasionOf, statedResult } from "./facts.js";
import { openGame } from "./files.js";
import { openGameList } from "./game-list.js";
import { saveRecord } from "./saving.js";

/** A record can have a warning on every ply. */
const FAULTS_AT_ONCE = 2;

/**
 * @param {string} upper
 * @param {string} lower
 */
const twoLines = (upper, lower) => [
  upper && html("b", {}, upper),
  lower && html("span", {}, lower),
];

/**
 * The game's event and date for the bar, or in a file of several the ways to the others.
 * @param {App} app
 * @param {GameRecord} record
 * @param {Collection} collection
 * @returns {Child[]}
 */
export function heading(app, record, collection) {
  const text = words();
  const { event, date } = occasionOf(record);
  const { index, records } = collection;
  if (records.length === 1) {
    return [(event || date) && html("p", { class: "caption" }, ...twoLines(event, date))];
  }
  const { previous, next } = collection.neighbours();
  /** @param {"previousGame" | "nextGame"} name */
  function neighbour(name) {
    const target = name === "nextGame" ? next : previous;
    function turn() {
      if (target === undefined) return;
      openGame(app, collection, target);
      /** @type {HTMLElement | null} */ (document.getElementById(name))?.focus();
    }
    const unable = target === undefined && "true";
    const attributes = { id: name, "aria-label": text[name], "aria-disabled": unable };
    return button(
      { class: "step-button", ...attributes },
      turn,
      icon(name === "nextGame" ? "forward" : "back"),
    );
  }
  function list() {
    const { search } = collection;
    const sheet = openGameList(collection, (picked) => openGame(app, collection, picked));
    // Another search has other neighbours.
    sheet?.addEventListener(
      "close",
      () => collection.index === index && collection.search !== search && app.redraw(),
    );
  }
  const place = `${index + 1}/${records.length}`;
  return [
    neighbour("previousGame"),
    button({ class: "caption" }, list, ...twoLines(text.pickGame, place)),
    neighbour("nextGame"),
  ];
}

/** @param {GameRecord} record */
export function faultBox(record) {
  const sentences = faultsOf(record).map((sentence) => html("p", {}, sentence));
  const rest = sentences.splice(FAULTS_AT_ONCE);
  const folded = html("details", {}, html("summary", {}, words().moreWarnings(rest.length)));
  for (const sentence of rest) folded.append(sentence);
  const box = html("div", { class: "faults", role: "alert" }, ...sentences, rest[0] && folded);
  return sentences.length > 0 && box;
}

/** @param {GameRecord} record */
export function factLine(record) {
  const { event, round, date, site } = occasionOf(record);
  const rest = [round, date, site, statedResult(record)].filter(Boolean).join(" · ");
  return (event || rest) && html("p", { class: "facts" }, ...twoLines(event, rest));
}

/**
 * @param {App} app
 * @param {Replay} replay
 */
export function tools(app, { record, own }) {
  const text = words();
  const all = [
    new Tool("open", text.openRecord, () => app.recordField.click()),
    new Tool("save", text.save("GIB"), () => saveRecord(record, "gib")),
    new Tool("save", text.save("PGN"), () => saveRecord(record, "pgn")),
  ];
  // A new game would take the place of the one in progress.
  const back = own ? text.showResult : app.match.inProgress() && text.resume;
  const lead = button(
    { class: "primary lead" },
    () => (back ? app.showGame() : app.newGame()),
    back || text.start,
  );
  return html("div", { class: "tools" }, ...all.map((tool) => tool.element), lead);
}
