/** @import { Child } from "../elements.js" */
import { icon } from "../art/icons.js";
import { holdBack } from "../device/back.js";
import { button, html } from "../elements.js";
import { words } from "../text/language.js";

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
  document.body.append(dialog);
  dialog.showModal();
  holdBack();
  return close;
}
