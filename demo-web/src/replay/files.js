// GIB and PGN files: opening one, and the ways between its list and its games.

/** @import { GameRecord, JanggiError } from "janggi" */
/** @import { App } from "../app.js" */
/** @import { Place } from "./place.js" */
import { readRecords } from "janggi";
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
 * @param {Place} [place]
 */
export function openGame(app, collection, index, place) {
  collection.index = index;
  notify("");
  app.showReplay({ record: collection.records[index], collection }, place);
  if (collection.records.length > 1) app.back = () => showList(app, collection);
}

/**
 * The list stands over the title, so that Back leads on to that and not round in a circle.
 * @param {App} app
 * @param {Collection} collection
 */
function showList(app, collection) {
  app.showTitle();
  keepPlace({ ...collection.place(), list: true });
  const sheet = openGameList(collection, (index) => openGame(app, collection, index));
  sheet?.addEventListener("close", () => app.screen.name === "title" && keepPlace({}));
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
    const isForeign = (/** @type {GameRecord} */ { error }) =>
      error?.detail === "chess-record" || error?.detail === "other-game";
    if (records.every(isForeign)) return notify(words().otherGame);
    const collection = new Collection(records, await keepFile(bytes));
    notify("");
    if (records.length === 1) openGame(app, collection, 0);
    else showList(app, collection);
  } catch (error) {
    const fault = /** @type {JanggiError} */ (error);
    notify(fault.detail ? words().unreadableFile(causeOf(fault)) : words().cannotOpen);
  }
}

/**
 * Returns to a file after a reload.
 * @param {App} app
 * @param {Place} place
 */
export async function reopenFile(app, place) {
  const { file = 0, game = -1, search, list } = place;
  let collection;
  try {
    collection = new Collection(readRecords((await keptFile(file)) ?? ""), file);
  } catch {
    app.followAddress();
    return notify(words().fileGone);
  }
  collection.search = String(search ?? "");
  collection.index = game;
  if (!list && collection.records[game]) openGame(app, collection, game, place);
  else showList(app, collection);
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
