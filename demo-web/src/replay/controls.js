// What stands around a replay's board and moves: its heading and its tools.

/** @import { GameRecord } from "janggi" */
/** @import { App } from "../app.js" */
/** @import { Child } from "../elements.js" */
/** @import { Collection } from "./collection.js" */
import { occasionOf } from "#viewer/facts.js";
import { icon } from "../art/icons.js";
import { button, html, write } from "../elements.js";
import { words } from "../text/language.js";
import { Tool } from "../view/tools.js";
import { openGame } from "./files.js";
import { openGameList } from "./game-list.js";
import { saveRecord } from "./saving.js";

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
    const sheet = openGameList(collection, (picked) => openGame(app, collection, picked));
    // Another search has other neighbours.
    const { screen } = app;
    sheet?.addEventListener("close", () => {
      const now = collection.neighbours();
      if (app.screen === screen && (now.previous !== previous || now.next !== next)) app.redraw();
    });
  }
  const place = `${index + 1}/${records.length}`;
  return [
    neighbour("previousGame"),
    button({ class: "caption" }, list, ...twoLines(text.pickGame, place)),
    neighbour("nextGame"),
  ];
}

/**
 * @param {App} app
 * @param {GameRecord} record
 * @param {HTMLElement} lead The main button.
 */
export function tools(app, record, lead) {
  const text = words();
  const all = [
    new Tool("open", text.openRecord, () => app.recordField.click()),
    new Tool("save", text.save("GIB"), () => saveRecord(record, "gib")),
    new Tool("save", text.save("PGN"), () => saveRecord(record, "pgn")),
  ];
  return html("div", { class: "tools" }, ...all.map((tool) => tool.element), lead);
}

/**
 * The way from a replay to a game. It never begins one in place of a game in progress.
 * @param {App} app
 * @param {boolean} own Whether the replay is of the game on this device.
 */
export function leadButton(app, own) {
  const { match } = app;
  function press() {
    match.load();
    if (own || match.inProgress()) app.showGame();
    else app.newGame();
  }
  const element = button({ class: "primary lead" }, press);
  function draw() {
    const { resume, showResult, start } = words();
    write(element, match.inProgress() ? resume : own ? showResult : start);
  }
  draw();
  return { element, draw };
}
