/** @import { IconName } from "../art/icons.js" */
import { icon } from "../art/icons.js";
import { button, html, set, write } from "../elements.js";

const REPEAT_MS = 250;

/** A button under the board. It ignores a second press that comes too soon to be meant. */
export class Tool {
  pressedAt = -Infinity;

  /**
   * @param {IconName} picture
   * @param {string} label
   * @param {() => void} action
   * @param {{ pause?: number }} [options] The least time from one press to the next.
   */
  constructor(picture, label, action, { pause = REPEAT_MS } = {}) {
    this.label = html("span", {}, label);
    /** @param {MouseEvent} event Its own time is used: a slow frame must not part two taps. */
    const press = ({ timeStamp }) => {
      if (timeStamp - this.pressedAt < pause) return;
      this.pressedAt = timeStamp;
      action();
    };
    this.element = button({ class: "tool" }, press, icon(picture), this.label);
  }

  /** @param {boolean} enabled */
  enable(enabled) {
    set(this.element, { disabled: !enabled });
  }

  /** @param {string} label */
  rename(label) {
    write(this.label, label);
  }
}
