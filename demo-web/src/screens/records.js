// GIB and PGN files: opening one, and picking a game from it.

/** @import { GameRecord, JanggiError } from "janggi" */
/** @import { App } from "../app.js" */
import { readRecords, recordToGame } from "janggi";
import { button, fill, html } from "../elements.js";
import { causeOf, verdict, words } from "../text/language.js";
import { openDialog } from "../view/dialog.js";
import { notify } from "../view/notices.js";

const LARGEST_MEGABYTES = 16;
const GAMES_AT_ONCE = 100;

/**
 * A game from a file, with all the games of that file.
 * @typedef {{ record: GameRecord, all: GameRecord[] }} Source
 */

/**
 * @param {GameRecord} record
 * @param {string[]} names GIB's and PGN's names for one tag.
 */
function tag(record, ...names) {
  const value = record.tags.find(([name]) => names.includes(name))?.[1].trim() ?? "";
  // PGN writes an unknown value as question marks.
  return /^[?.]*$/.test(value) ? "" : value;
}

/** @param {GameRecord} record */
export function playersOf(record) {
  return { cho: tag(record, "초대국자", "White"), han: tag(record, "한대국자", "Black") };
}

/**
 * The result that a record states, in its own words where those are Korean.
 * @param {GameRecord} record
 */
export function statedResult({ result, rawResult }) {
  if (!result) return "";
  const korean = document.documentElement.lang === "ko" && /[가-힣]/.test(rawResult ?? "");
  return korean && rawResult ? rawResult : verdict(result === "draw" ? null : result);
}

/**
 * What to show beside each ply: its comments, and at the end why a damaged record stops there.
 * @param {GameRecord} record
 */
export function commentsOf({ notes, error, moves }) {
  /** @type {Map<number, string>} */
  const byPly = new Map();
  for (const { ply, comments } of notes) {
    // Commands such as [%clk 0:05:00] are for programs.
    const text = comments
      .join("\n")
      .replace(/\[%[^[\]]*\]/g, "")
      .trim();
    if (text) byPly.set(ply, text);
  }
  if (error) byPly.set(moves.length, words().damagedRecord(moves.length, causeOf(error)));
  return byPly;
}

/**
 * @param {App} app
 * @param {Source} source
 */
function openRecord(app, source) {
  const { error, moves } = source.record;
  app.showReplay({ game: recordToGame(source.record), source });
  notify(error ? words().damagedRecord(moves.length, causeOf(error)) : "");
}

/** @param {GameRecord} record */
function summaryOf(record) {
  const text = words();
  const { cho, han } = playersOf(record);
  const facts = [
    record.error && text.damagedMark,
    text.count(record.moves.length),
    statedResult(record),
    tag(record, "대회명", "Event"),
    tag(record, "대국일자", "Date"),
  ];
  return {
    players: `${cho || text.sides.cho} – ${han || text.sides.han}`,
    facts: facts.filter(Boolean).join(" · "),
  };
}

/**
 * @param {App} app
 * @param {GameRecord[]} all
 */
export function openPicker(app, all) {
  const text = words();
  const entries = all.map((record, index) => ({ record, index, ...summaryOf(record) }));
  const search = html("input", {
    type: "search",
    placeholder: text.search,
    "aria-label": text.search,
  });
  const list = html("div", { class: "games" });

  /** @param {(typeof entries)[number]} entry */
  function row({ record, index, players, facts }) {
    function pick() {
      close();
      openRecord(app, { record, all });
    }
    const number = html("span", { class: "hint" }, String(index + 1));
    return button(
      { class: "game" },
      pick,
      number,
      html("b", {}, players),
      html("span", { class: "hint" }, facts),
    );
  }

  /** @param {typeof entries} waiting A file can hold thousands, so they are listed in batches. */
  function append(waiting) {
    const rows = waiting.slice(0, GAMES_AT_ONCE).map(row);
    list.append(...rows);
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

  function filter() {
    const wanted = search.value.normalize().trim().toLowerCase();
    const found = entries.filter(({ players, facts }) =>
      `${players} ${facts}`.toLowerCase().includes(wanted),
    );
    fill(list, found.length === 0 && html("p", { class: "hint" }, text.noMatch));
    return append(found);
  }

  search.addEventListener("input", filter);
  filter()[0].autofocus = true;
  const close = openDialog("picker", text.pickGame, search, list);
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
    const all = readRecords(await file.arrayBuffer());
    const isForeign = (/** @type {GameRecord} */ { error }) =>
      error?.detail === "chess-record" || error?.detail === "other-game";
    if (all.every(isForeign)) return notify(words().otherGame);
    notify("");
    if (all.length === 1) openRecord(app, { record: all[0], all });
    else openPicker(app, all);
  } catch (error) {
    const fault = /** @type {JanggiError} */ (error);
    notify(fault.detail ? words().unreadableFile(causeOf(fault)) : words().cannotOpen);
  }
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
