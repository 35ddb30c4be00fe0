// The package's `janggi/board`: the board in a shadow root, where no host's styles reach it.

import styles from "./board.css";
import { html } from "./dom.js";
import { Board } from "./element.js";
import { pieceShapes } from "./pieces.js";

/** @type {CSSStyleSheet | undefined} One for all the boards of a page. */
let sheet;

export class JanggiBoard extends Board {
  /** @param {HTMLElement} content */
  mount(content) {
    const root = this.attachShadow({ mode: "open" });
    content.prepend(pieceShapes());
    root.append(content);
    // A Content-Security-Policy may refuse a style element, so that is only for Safari before 16.4.
    if (root.adoptedStyleSheets) {
      if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
      root.adoptedStyleSheets = [sheet];
    } else {
      root.append(html("style", { nonce: this.nonce || null }, styles));
    }
  }
}

// A page may load this twice, as a module and by a script tag.
if (globalThis.customElements && !customElements.get("janggi-board")) {
  customElements.define("janggi-board", JanggiBoard);
}
