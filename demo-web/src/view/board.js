// The package's <janggi-board>, without its shadow root. Programs that drive the page then find
// the points in the document, and the site needs no inline style in any browser.

import { Board } from "#board/element.js";

class PageBoard extends Board {
  /** @param {string} action The status line speaks the rest. */
  spoken(action) {
    return action;
  }
}

customElements.define("janggi-board", PageBoard);

export const createBoard = () =>
  /** @type {import("#board/types.js").JanggiBoard} */ (document.createElement("janggi-board"));
