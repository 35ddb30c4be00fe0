/** @import { Child } from "../elements.js" */
import { icon } from "../art/icons.js";
import { holdBack } from "../device/back.js";
import { button, html } from "../elements.js";
import { words } from "../text/language.js";

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 16;

/** @type {PointerEvent | undefined} */
let lastTap;
addEventListener("pointerup", (event) => (lastTap = event), { capture: true });

/**
 * The second half of a double tap must not press what the first half put under the finger.
 * @param {HTMLElement} panel It has just appeared.
 * @param {number} [fingerMs] A longer wait after a touch, for a panel that nobody asked for.
 */
export function ignoreDoubleTap(panel, fingerMs = DOUBLE_TAP_MS) {
  if (!lastTap) return;
  const { clientX, clientY, timeStamp, pointerType } = lastTap;
  const wait = pointerType === "touch" ? fingerMs : DOUBLE_TAP_MS;
  /** @param {MouseEvent} event */
  function guard(event) {
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    if (distance > DOUBLE_TAP_PIXELS || event.timeStamp - timeStamp > wait) return;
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
  holdBack();
  return close;
}
