// The package's `janggi/board`: the board in a shadow root, where no host's styles reach it.

import styles from "./board.css";
import { Board } from "./element.js";
import { pieceShapes } from "./pieces.js";
import { styledShadow } from "./shadow.js";

export class JanggiBoard extends Board {
  /** @param {HTMLElement} content */
  mount(content) {
    content.prepend(pieceShapes());
    styledShadow(this, styles).append(content);
  }
}

// A page may load this twice, as a module and by a script tag.
if (globalThis.customElements && !customElements.get("janggi-board")) {
  customElements.define("janggi-board", JanggiBoard);
}
