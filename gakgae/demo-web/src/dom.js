// Builds elements. Strings always become text; only `art` takes markup, and only the page's own.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** Sets attributes, and removes those that are false or absent. @param {Element} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** @param {Attributes} attributes @param {() => void} press @param {Child[]} children */
export function button(attributes, press, ...children) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => press());
  return element;
}

/** @param {string} markup @param {string} [className] */
export function art(markup, className = "icon") {
  const element = h("span", { class: className });
  element.innerHTML = markup;
  return element;
}

/** Sets lengths in pixels. @param {HTMLElement} element @param {Record<string, number>} lengths */
export function measure(element, lengths) {
  for (const [name, value] of Object.entries(lengths))
    element.style.setProperty(name, `${value}px`);
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds an element's children only when `inputs` differ from last time, so that an unrelated
 * update cannot swallow a tap. Focus returns to the child with the same `data-key`.
 * @param {Element} element @param {unknown} inputs @param {() => Child[]} build
 */
export function redraw(element, inputs, build) {
  const signature = JSON.stringify([document.documentElement.lang, inputs]);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  fill(element, ...build());
  if (key) focus(element.querySelector(`[data-key="${key}"]`));
}

/** @param {Element | null | undefined} element */
export function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

export const motionIsReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
