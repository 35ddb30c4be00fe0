// One tab of a browser that Playwright cannot drive, used as a player would: by the real mouse.

import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ width: number, height: number }} Size
 * @typedef {Point & { type: "down" | "move" | "up" }} MouseStep Of the left button.
 */
/**
 * What each browser supplies.
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(expression: string) => Promise<any>} evaluate Waits for a promise.
 * @property {(...steps: MouseStep[]) => Promise<unknown>} mouse
 * @property {(size: Size) => Promise<unknown>} resize Sets the size of the viewport.
 * @property {() => Promise<Buffer>} screenshot A PNG of the viewport.
 * @property {() => Promise<unknown>} close
 */

export const PATIENCE_MS = 60_000;

/**
 * Tries until `attempt` gives something.
 * @template T
 * @param {string} what For the error.
 * @param {() => Promise<T>} attempt
 * @returns {Promise<NonNullable<T>>}
 */
export async function eventually(what, attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/**
 * Runs in the page: the middle of the first match, once a click would reach it.
 * @param {string} selector It also finds what is in an open shadow root.
 * @param {string} label
 */
function reachable(selector, label) {
  /** @type {(Document | ShadowRoot)[]} */
  const roots = [document];
  for (const root of roots) {
    const found = [...root.querySelectorAll(selector)].find((element) =>
      (element.getAttribute("aria-label") ?? element.textContent ?? "").includes(label),
    );
    if (found && !found.matches(":disabled")) {
      const { left, top, width, height } = found.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      return found.contains(root.elementFromPoint(x, y)) && { x, y };
    }
    for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) roots.push(shadowRoot);
  }
  return false;
}

/** The pixels of a span that are on the screen. @param {number} start @param {number} length @param {number} limit */
function* within(start, length, limit) {
  for (let at = Math.max(0, Math.ceil(start)); at < Math.min(limit, start + length); at++) yield at;
}

export class Tab {
  /** @param {Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** Loads a page afresh, even if only the fragment differs. @param {string} url */
  async goto(url) {
    await this.driver.goto("about:blank");
    await this.driver.goto(url);
  }

  /** @param {Size} size */
  async resize(size) {
    await this.driver.resize(size);
    await this.waitFor(({ width, height }) => innerWidth === width && innerHeight === height, size);
  }

  /**
   * Runs a function in the page. Its arguments and its result are JSON.
   * @template {unknown[]} Args
   * @template Result
   * @param {(...args: Args) => Result} work
   * @param {Args} args
   * @returns {Promise<Awaited<Result>>}
   */
  evaluate(work, ...args) {
    return this.driver.evaluate(`(${work})(...${JSON.stringify(args)})`);
  }

  /**
   * Runs a function in the page until it gives something.
   * @template {unknown[]} Args
   * @template Result
   * @param {(...args: Args) => Result} condition
   * @param {Args} args
   */
  waitFor(condition, ...args) {
    const what = `${condition.name || condition} of ${JSON.stringify(args)}`;
    return eventually(what, () => this.evaluate(condition, ...args));
  }

  /** @param {string} selector @param {string} [label] A part of its name or its text. */
  async click(selector, label = "") {
    const point = /** @type {Point} */ (await this.waitFor(reachable, selector, label));
    await this.driver.mouse({ type: "down", ...point }, { type: "up", ...point });
  }

  /** Clicks the button with this label, in the open dialog if there is one. @param {string} label */
  async press(label) {
    const inDialog = await this.evaluate(() => document.querySelector("dialog[open]") !== null);
    await this.click(inDialog ? "dialog[open] button" : "button", label);
  }

  /** Ends the animations, and gives a PNG of the viewport. */
  async screenshot() {
    await this.evaluate(() => {
      document.getAnimations().forEach((animation) => animation.finish());
      return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    });
    return this.driver.screenshot();
  }

  /**
   * What is really painted, which can be wrong while every layout box is right. The function that
   * it gives says what share of a box has a colour (`#rrggbb`), within `tolerance` in each channel.
   * @returns {Promise<(box: Point & Size, colour: string, tolerance?: number) => number>}
   */
  async pixels() {
    const { data, width, height } = PNG.sync.read(await this.screenshot());
    return (box, colour, tolerance = 24) => {
      const wanted = Buffer.from(colour.slice(1), "hex");
      let [seen, matching] = [0, 0];
      for (const y of within(box.y, box.height, height)) {
        for (const x of within(box.x, box.width, width)) {
          const at = (y * width + x) * 4;
          seen++;
          if (wanted.every((value, i) => Math.abs(data[at + i] - value) <= tolerance)) matching++;
        }
      }
      if (seen === 0) throw new Error(`${JSON.stringify(box)} is empty or off the screen`);
      return matching / seen;
    };
  }

  /** The layout box of every match. @param {string} selector @returns {Promise<(Point & Size)[]>} */
  boxes(selector) {
    return this.evaluate(
      (all) =>
        [...document.querySelectorAll(all)].map((one) => one.getBoundingClientRect().toJSON()),
      selector,
    );
  }

  close() {
    return this.driver.close();
  }
}
