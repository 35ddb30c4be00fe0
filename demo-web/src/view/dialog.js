/** @import { Child } from "../elements.js" */
import { icon } from "../art/icons.js";
import { button, html } from "../elements.js";
import { words } from "../text/language.js";

const DOUBLE_TAP_MS = 350;

/**
 * The second half of a double tap must not press what the first half put under the finger.
 * @param {HTMLElement} panel It has just appeared.
 */
export function ignoreDoubleTap(panel) {
  const shownAt = performance.now();
  /** @param {MouseEvent} event */
  function guard(event) {
    if (event.detail < 2 || event.timeStamp - shownAt > DOUBLE_TAP_MS) return;
    event.stopPropagation();
    event.preventDefault();
  }
  panel.addEventListener("click", guard, { capture: true });
}

/**
 * Opens a modal dialog, which leaves the document when it closes.
 * @param {string} name Its class.
 * @param {string} title
 * @param {Child[]} content
 * @returns {() => void} Closes it.
 */
export function openDialog(name, title, ...content) {
  const dialog = html("dialog", { class: `sheet ${name}`, "aria-labelledby": `${name}-title` });
  function close() {
    dialog.close();
    dialog.remove();
  }
  const header = html(
    "div",
    { class: "sheet-head" },
    html("h2", { id: `${name}-title` }, title),
    button({ class: "round", "aria-label": words().close }, close, icon("close")),
  );
  dialog.append(header, html("div", { class: "sheet-body" }, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  ignoreDoubleTap(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return close;
}
