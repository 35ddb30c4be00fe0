// Saves a game as GIB or PGN: as a file, or as text where the browser saves none.

/** @import { GameRecord } from "janggi" */
import { writeRecords } from "janggi";
import { share } from "../device/share.js";
import { button, html, write } from "../elements.js";
import { causeOf, words } from "../text/language.js";
import { openDialog } from "../view/dialog.js";
import { notify } from "../view/notices.js";

/** KakaoTalk's browser and Android's WebView, which may ignore a download without a word. */
const INSIDE_AN_APP = /KAKAOTALK|; wv\)/;

/** The time in the last file's name. */
let named = 0;

/**
 * What a saved copy will lack.
 * @param {GameRecord} record
 * @param {"gib" | "pgn"} format
 */
function lossesOf({ error, warnings = [], moves, notes }, format) {
  const text = words();
  const unread = ["skipped-text", "undecodable-text"];
  const losses = [
    error && text.savedInPart(moves.length),
    warnings.some(({ detail }) => unread.includes(detail)) && text.savedWithoutText,
    format === "gib" && notes.some(({ variations }) => variations.length) && text.savedAsComments,
  ];
  return losses.filter(Boolean).join(" ");
}

/**
 * @param {GameRecord} record
 * @param {"gib" | "pgn"} format
 */
function fileContent(record, format) {
  try {
    // Korean programs expect a GIB in CP949.
    if (format === "gib") return writeRecords([record], { format, encoding: "cp949" });
  } catch {
    // A name that CP949 lacks survives in UTF-8. Any other fault is thrown again below.
  }
  return writeRecords([record], { format });
}

/**
 * The date and the time, a second later than the last name at least, so that no two are alike.
 * @param {string} extension
 */
function fileName(extension) {
  named = Math.max(Date.now(), named + 1000);
  const local = new Date(named - new Date(named).getTimezoneOffset() * 60_000).toISOString();
  return `janggi-${local.slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}.${extension}`;
}

/**
 * @param {BlobPart} content
 * @param {string} name
 */
function download(content, name) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  // Safari reads the address only after the user has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} content
 * @param {string} losses What it lacks of the file that it came from.
 */
function openAsText(content, losses) {
  const text = words();
  const attributes = { readonly: true, rows: 9, "aria-label": text.recordText };
  const field = html("textarea", attributes, content);
  const hint = html("p", { class: "hint", role: "status" }, text.recordTextHint);
  function copy() {
    field.focus();
    field.select();
    // Unlike the clipboard API, this works inside apps and over plain HTTP.
    write(hint, document.execCommand("copy") ? text.copied : text.copyByHand);
  }
  async function send() {
    if ((await share(content, null)) !== "shared") copy();
  }
  const ways = html(
    "div",
    { class: "ways" },
    "share" in navigator && button({ class: "big" }, send, text.shareRecord),
    button({ class: "big primary", autofocus: true }, copy, text.copy),
  );
  notify("");
  openDialog(
    "record-text",
    text.recordText,
    losses && html("p", { class: "faults" }, losses),
    hint,
    field,
    ways,
  );
}

/**
 * @param {GameRecord} record
 * @param {"gib" | "pgn"} format
 */
export function saveRecord(record, format) {
  const text = words();
  try {
    const losses = lossesOf(record, format);
    const name = fileName(format);
    download(fileContent(record, format), name);
    // No browser tells a page whether a download arrived, so the other way is always offered.
    const showText = () => openAsText(writeRecords([record], { format }), losses);
    if (INSIDE_AN_APP.test(navigator.userAgent)) showText();
    else notify(`${text.saved(name)} ${losses}`, button({ class: "link" }, showText, text.asText));
  } catch (error) {
    notify(text.cannotWrite(causeOf(error)));
  }
}
