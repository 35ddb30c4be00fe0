// GIB and PGN files: opening one, and the ways between its list and its games.

/** @import { JanggiError } from "janggi" */
/** @import { App } from "../app.js" */
/** @import { Place } from "./place.js" */
import { readRecords } from "janggi";
import { isForeign } from "#viewer/facts.js";
import { html } from "../elements.js";
import { causeOf, words } from "../text/language.js";
import { notify } from "../view/notices.js";
import { Collection } from "./collection.js";
import { openGameList } from "./game-list.js";
import { keepFile, keepPlace, keptFile } from "./place.js";

const LARGEST_MEGABYTES = 16;

/**
 * @param {App} app
 * @param {Collection} collection
 * @param {number} index
 */
export function openGame(app, collection, index) {
  collection.index = index;
  notify("");
  app.showReplay({ collection }, collection.places.get(index));
  if (collection.records.length > 1) app.back = () => showList(app, collection);
}

/**
 * The list stands over the title, so that Back leads on to that and not round in a circle.
 * Closing it in any other way returns to the game that was open.
 * @param {App} app
 * @param {Collection} collection
 */
function showList(app, collection) {
  app.showTitle();
  keepPlace({ ...collection.place(), list: true });
  const sheet = openGameList(collection, (index) => openGame(app, collection, index));
  const { screen } = app;
  sheet?.addEventListener("close", () => {
    if (app.screen !== screen) return;
    if (sheet.returnValue === "back" || collection.index < 0) app.keepFileClosed();
    else openGame(app, collection, collection.index);
  });
}

/**
 * @param {App} app
 * @param {File} file
 */
async function openFile(app, file) {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    notify(words().fileTooLarge(LARGEST_MEGABYTES));
    return;
  }
  try {
    const bytes = await file.arrayBuffer();
    const records = readRecords(bytes);
    if (records.every(isForeign)) return notify(words().otherGame);
    const collection = new Collection(records, await keepFile(bytes));
    app.collection = collection;
    notify("");
    if (records.length === 1) openGame(app, collection, 0);
    else showList(app, collection);
  } catch (error) {
    const fault = /** @type {JanggiError} */ (error);
    notify(fault.detail ? words().unreadableFile(causeOf(fault)) : words().cannotOpen);
  }
}

/**
 * @param {Place} place
 * @returns {Promise<Collection>} The file as it was before a reload.
 */
async function readAgain({ file = 0, game = -1, search, onlyFaulty, ply, turns, coordinates }) {
  const collection = new Collection(readRecords((await keptFile(file)) ?? ""), file);
  collection.search = String(search ?? "");
  collection.onlyFaulty = onlyFaulty === true;
  collection.index = collection.records[game] ? game : -1;
  collection.places.set(game, { ply, turns, coordinates });
  return collection;
}

/**
 * Returns to the file that was opened last, from the title or after a reload.
 * @param {App} app
 * @param {Place} place
 */
export async function reopenFile(app, place) {
  const { screen } = app;
  try {
    app.collection ??= await readAgain(place);
  } catch {
    app.unread = null;
    app.followAddress();
    return notify(words().fileGone);
  }
  const { collection } = app;
  // The reader has gone elsewhere while the file was read.
  if (app.screen !== screen) return;
  if (collection.index < 0 || (place.list && !place.closed)) showList(app, collection);
  else openGame(app, collection, collection.index);
}

/**
 * The field behind every button that opens a record. A file dropped on the page opens too.
 * @param {App} app
 */
export function recordField(app) {
  // With `accept`, phones grey out every file whose type they do not know, as they do not these.
  const field = html("input", { type: "file", hidden: true });
  field.addEventListener("change", async () => {
    if (field.files?.[0]) await openFile(app, field.files[0]);
    field.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) openFile(app, file);
  });
  return field;
}
