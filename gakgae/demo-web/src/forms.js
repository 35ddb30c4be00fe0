// Text fields, and the forms that hold them.

import { focus, h } from "./dom.js";
import { fitName } from "./names.js";

/** @import { Attributes, Child } from "./dom.js" */

/** @param {Attributes} attributes @param {(value: string) => void} change */
export function field(attributes, change) {
  const input = h("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    ...attributes,
  });
  input.addEventListener("input", () => change(input.value));
  if (attributes.enterkeyhint === "next") input.addEventListener("keydown", moveOn);
  return input;
}

/** `maxlength` would count UTF-16 units before they are composed. @param {Attributes} attributes @param {(name: string) => void} change */
export function nameField(attributes, change) {
  const input = field(attributes, (typed) => change(fitName(typed)));
  // Changing the text in the middle of a Korean syllable would break the syllable.
  let composing = false;
  const fit = () => {
    const name = fitName(input.value);
    if (!composing && name !== input.value) input.value = name;
  };
  input.addEventListener("input", fit);
  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("compositionend", () => {
    composing = false;
    fit();
  });
  return input;
}

/** @param {string} kind @param {() => void} submit @param {Child[]} children */
export function form(kind, submit, ...children) {
  const element = h("form", { class: kind }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** Enter goes to the next field, and from the last to the form's button. @param {KeyboardEvent} event */
function moveOn(event) {
  // The Enter that finishes a Korean syllable arrives a second time, as a plain one.
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const stops = [...document.querySelectorAll("input, button:not([type=button])")];
  focus(stops[stops.findIndex((stop) => stop === event.target) + 1]);
}
