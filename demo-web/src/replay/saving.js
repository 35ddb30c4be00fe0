// Saves a game as GIB or PGN: as a file, or as text where the browser saves none.

/** @import { GameRecord } from "janggi" */
import { writeRecords } from "janggi";
import { share } from "../device/share.js";
import { button, html, write } from "../elements.js";
import { causeOf, words } from "../text/language.js";
import { openDialog } from "../view/dialog.js";
import { notify } from "../view/notices.js";
import { lossesOf } from "./facts.js";

/** KakaoTalk's browser and Android's WebView, which may ignore a download without a word. */
const INSIDE_AN_APP = /KAKAOTALK|; wv\)/;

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
 * @param {BlobPart} content
 * @param {string} extension
 */
function download(content, extension) {
  const now = new Date();
  const parts = [now.getMonth() + 1, now.getDate(), now.getHours(), now.getMinutes()];
  const [month, day, hour, minute] = parts.map((part) => String(part).padStart(2, "0"));
  const name = `janggi-${now.getFullYear()}${month}${day}-${hour}${minute}.${extension}`;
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
    download(fileContent(record, format), format);
    // No browser tells a page whether a download arrived, so the other way is always offered.
    const showText = () => openAsText(writeRecords([record], { format }), losses);
    if (INSIDE_AN_APP.test(navigator.userAgent)) showText();
    else
      notify(`${losses} ${text.notSaved}`.trim(), button({ class: "link" }, showText, text.asText));
  } catch (error) {
    notify(text.cannotWrite(causeOf(error)));
  }
}
