// Where an element's record comes from: a file, or its own text.

const LINE_BREAKING = "br, p, div, pre, li, tr";

/**
 * A node's text. A blog's editor turns the lines of a record into paragraphs and `br` elements.
 * @param {Node} node
 * @returns {string}
 */
export function textIn(node) {
  if (node instanceof Text) return node.data;
  const text = Array.from(node.childNodes, textIn).join("");
  if (!(node instanceof Element) || !node.matches(LINE_BREAKING)) return text;
  // An editor that writes `<br>` often keeps the line's own end after it.
  const start = node.previousSibling instanceof Text && text ? "\n" : "";
  return start + text + (node.nextSibling?.nodeValue?.startsWith("\n") ? "" : "\n");
}

/** Resolves once the parser has given every element all of its text. */
export function parsed() {
  return new Promise((resolve) => {
    if (document.readyState !== "loading") resolve(undefined);
    else document.addEventListener("DOMContentLoaded", resolve, { once: true });
  });
}

/**
 * A file's bytes, since only the library knows its encoding.
 * @param {string} src
 * @param {AbortSignal} signal
 */
export async function bytesAt(src, signal) {
  const response = await fetch(src, { signal }).catch((/** @type {Error} */ error) => {
    throw new Error(`${src}: ${error.message}`);
  });
  if (!response.ok) throw new Error(`${src}: HTTP ${response.status}`);
  return response.arrayBuffer();
}
