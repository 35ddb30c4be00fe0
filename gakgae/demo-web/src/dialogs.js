// Modal sheets and passing notices.

import { ICONS } from "./art/emblems.js";
import { art, button, h } from "./dom.js";
import { keepFromFinger } from "./echo.js";
import { text } from "./text/index.js";

/** @import { Child } from "./dom.js" */

const NOTICE_MS = 5000;

/** @param {string} title @param {string} kind @param {(close: () => void) => Child[]} content */
export function openSheet(title, kind, content) {
  closeMenus();
  const sheet = h("dialog", { class: `sheet ${kind}`, "aria-labelledby": "sheet-title" });
  const close = () => {
    sheet.close();
    sheet.remove();
  };
  sheet.append(
    h(
      "header",
      {},
      h("h2", { id: "sheet-title" }, title),
      button({ class: "round", "aria-label": text.close }, close, art(ICONS.close)),
    ),
    h(
      "div",
      { class: "sheet-body", tabindex: kind === "long" && 0, autofocus: kind === "long" },
      ...content(close),
    ),
  );
  sheet.addEventListener("close", close);
  sheet.addEventListener("click", (event) => event.target === sheet && close());
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/** For when the screen that a sheet was about has gone. */
export const closeMenus = () => document.querySelector("dialog.short")?.remove();

/** @typedef {{ label: string, press: () => void, kind?: "gold" | "red" }} MenuItem */

/** @param {() => void} close @param {MenuItem[]} items */
const closingButtons = (close, items) =>
  items.map(({ label, press, kind = "" }) =>
    button(
      { class: `button ${kind}` },
      () => {
        close();
        press();
      },
      label,
    ),
  );

/** @param {MenuItem[]} items */
export function openMenu(items) {
  openSheet(text.menu, "short", (close) => closingButtons(close, items));
}

/** @param {string} title @param {string} question @param {MenuItem[]} answers Cancel follows these. */
export function ask(title, question, answers) {
  const sheet = openSheet(title, "short", (close) => [
    h("p", {}, question),
    h(
      "div",
      { class: "answers" },
      ...closingButtons(close, [...answers, { label: text.cancel, press() {} }]),
    ),
  ]);
  keepFromFinger(sheet, sheet.querySelector(".red") ?? sheet.querySelector(".gold"));
}

/** Asks before something that cannot be undone. @param {string} label @param {string} question @param {() => void} proceed */
export function confirmFirst(label, question, proceed) {
  ask(label, question, [{ label, press: proceed, kind: "red" }]);
}

/** In the document from the start, or screen readers would miss its first notice. */
export const notices = h("div", { class: "notices", role: "status" });

/** @param {string} message */
export function notify(message) {
  const notice = h("p", {}, message);
  notices.replaceChildren(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
