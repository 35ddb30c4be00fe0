// The sheet that lists the games of a file.

/** @import { Collection } from "./collection.js" */
import { faultsAmong } from "#viewer/facts.js";
import { button, fill, html, set } from "../elements.js";
import { words } from "../text/language.js";
import { openDialog } from "../view/dialog.js";
import { keepPlace, keptPlace } from "./place.js";

const GAMES_AT_ONCE = 100;

/**
 * Opens with the search that it was left with, at the game that was opened last.
 * @param {Collection} collection
 * @param {(index: number) => void} onPick
 * @returns {HTMLDialogElement | null} The sheet.
 */
export function openGameList(collection, onPick) {
  const text = words();
  const summaries = collection.summaries();
  const search = html("input", {
    type: "search",
    placeholder: text.search,
    "aria-label": text.search,
    value: collection.search,
  });
  const tally = html("p", { class: "hint", role: "status" });
  const list = html("div", { class: "games" });
  /** @param {Element} row */
  const offsetOf = (row) => row.getBoundingClientRect().top - list.getBoundingClientRect().top;

  /** @param {number} index */
  function row(index) {
    const { players, fault, facts } = summaries[index];
    function pick() {
      collection.offset = offsetOf(element);
      close();
      onPick(index);
    }
    const element = button(
      { class: "game", "aria-current": index === collection.index && "true" },
      pick,
      html("span", { class: "hint" }, String(index + 1)),
      html("b", {}, players),
      html("span", { class: "hint" }, fault && html("em", {}, `${fault} · `), facts),
    );
    return element;
  }

  /**
   * A file can hold thousands, so they are listed in batches.
   * @param {number[]} waiting
   * @param {number} [batches]
   */
  function append(waiting, batches = 1) {
    const rows = waiting.slice(0, batches * GAMES_AT_ONCE).map(row);
    for (const each of rows) list.append(each);
    if (waiting.length > rows.length) {
      const more = button(
        { class: "plain" },
        () => {
          more.remove();
          append(waiting.slice(rows.length))[0].focus();
        },
        text.more,
      );
      list.append(more);
    }
    return rows;
  }

  /** @param {number} [index] The game that must be listed. Its row is returned, or the first. */
  function filter(index = -1) {
    const found = collection.found();
    const at = Math.max(0, found.indexOf(index));
    fill(tally, found.length ? text.gamesFound(found.length, summaries.length) : text.noMatch);
    fill(list);
    return append(found, Math.floor(at / GAMES_AT_ONCE) + 1).at(at);
  }

  function narrow() {
    collection.search = search.value;
    keepPlace({ ...keptPlace(), ...collection.place() });
    filter();
    list.scrollTop = 0;
  }

  /** A file's damage is told above its games, since the row that has it may be the thousandth. */
  function faultLine() {
    const faults = faultsAmong(text, collection.records);
    const toggle = button(
      { class: "link", "aria-pressed": String(collection.onlyFaulty) },
      () => {
        collection.onlyFaulty = !collection.onlyFaulty;
        set(toggle, { "aria-pressed": String(collection.onlyFaulty) });
        narrow();
      },
      text.onlyFaulty,
    );
    const sentence = html("p", { role: "alert" }, faults);
    return faults && html("div", { class: "faults" }, sentence, toggle);
  }

  search.addEventListener("input", narrow);
  const first = filter(collection.index);
  (first ?? search).autofocus = true;
  const close = openDialog("picker", text.pickGame, faultLine(), search, tally, list);
  if (first) {
    const lowest = list.clientHeight - first.offsetHeight;
    list.scrollTop += offsetOf(first) - Math.min(collection.offset ?? lowest / 2, lowest);
  }
  return list.closest("dialog");
}
