// The package's elements, in their shadow roots, in WebKit or an old Chromium.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { testInput } from "../../../examples/js/tests/input.js";
import { serveFolder } from "../../../xtask/js/browser.js";
import { openTab } from "../../../xtask/js/engines/index.js";
import { REPOSITORY, WIN } from "../page.js";

const project = fs.mkdtempSync(path.join(os.tmpdir(), "janggi-element-"));
let server, tab;
before(async () => {
  fs.copyFileSync(
    path.join(REPOSITORY, "examples/js/board.html"),
    path.join(project, "index.html"),
  );
  fs.cpSync(path.join(REPOSITORY, "examples/js/blog"), path.join(project, "blog"), {
    recursive: true,
  });
  fs.symlinkSync(path.join(REPOSITORY, "node_modules"), path.join(project, "node_modules"));
  server = await serveFolder(project);
  tab = await openTab({ width: 390, height: 700 });
});
after(async () => {
  await Promise.all([tab?.close(), server?.close()]);
  fs.rmSync(project, { recursive: true });
});

async function open() {
  await tab.goto(server.url);
  await tab.waitFor(() => Boolean(document.querySelector("janggi-board").game));
}

/** The share of the middle of a point that is painted in a colour. */
async function painted(square, colour) {
  const { x, y, width, height } = await tab.evaluate((name) => {
    const { shadowRoot } = document.querySelector("janggi-board");
    return shadowRoot.querySelector(`[data-square=${name}]`).getBoundingClientRect().toJSON();
  }, square);
  const middle = { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 };
  return (await tab.pixels())(middle, colour, 40);
}

test("the plain HTML example plays a whole game, and paints it", async () => {
  await open();
  assert.ok((await painted("e9", "#bf1d1d")) > 0.04);
  for (const square of WIN.match(/[a-i]\d+/g)) await tab.click(`[data-square="${square}"]`);
  const outcome = await tab.evaluate(() => document.querySelector("janggi-board").game.outcome());
  assert.equal(outcome.winner, "cho");
  assert.ok((await painted("e9", "#086b3b")) > 0.04);
  assert.ok((await painted("e5", "#e2b571")) > 0.4);
});

test("a theme and an arrow are painted, with Han below", async () => {
  await open();
  await tab.evaluate(() => {
    const board = document.querySelector("janggi-board");
    board.style.setProperty("--janggi-wood", "#ffffff");
    board.style.setProperty("--janggi-line", "#ffffff");
    board.orientation = "han";
    board.arrows = [{ from: "b4", to: "b7", color: "#000000" }];
  });
  assert.ok((await painted("h5", "#ffffff")) > 0.6);
  assert.ok((await painted("b5", "#333333")) > 0.2);
  assert.ok((await painted("e9", "#bf1d1d")) > 0.04);
});

test("the blog post paints its board and its current move, and steps", async () => {
  await tab.goto(`${server.url}blog/index.html`);
  await tab.waitFor(() => [...document.querySelectorAll("janggi-record")].every((it) => it.record));
  const boxOf = (selector) =>
    tab.evaluate((wanted) => {
      const part = document.querySelector("janggi-record").shadowRoot.querySelector(wanted);
      part.scrollIntoView({ block: "nearest" });
      return part.getBoundingClientRect().toJSON();
    }, selector);
  const share = async (selector, colour) => {
    const box = await boxOf(selector);
    return (await tab.pixels())(box, colour, 40);
  };
  assert.ok((await share("janggi-board", "#e2b571")) > 0.4);
  assert.ok((await share(".move[aria-current]", "#bdf53c")) > 0.5);
  const { x, y } = await boxOf("[aria-label='다음 수']");
  for (const type of ["move", "down", "up"]) await tab.driver.mouse({ type, x: x + 9, y: y + 9 });
  assert.equal(await tab.evaluate(() => document.querySelector("janggi-record").ply), 2);
});

/** Runs in the page: a pointer's event, on the point at which that pointer went down. */
function send(type, { x, y }, pointer) {
  const { shadowRoot } = document.querySelector("janggi-board");
  if (type === "down") window.pressed[pointer.pointerId] = shadowRoot.elementFromPoint(x, y);
  const options = { pointerId: window.mouseId, ...pointer, clientX: x, clientY: y };
  const event = new PointerEvent(`pointer${type}`, { ...options, bubbles: true, composed: true });
  (window.pressed[pointer.pointerId] ?? document).dispatchEvent(event);
}

/**
 * The left button is real. WebKit's driver has no fingers, and never releases the right button, so
 * a script sends those events.
 */
async function hands() {
  await open();
  await tab.evaluate(() => {
    window.pressed = {};
    addEventListener(
      "pointermove",
      (event) => event.isTrusted && (window.mouseId = event.pointerId),
    );
  });
  let left = false;
  function mouse({ button, ...step }) {
    if (button === 0) {
      left = step.type !== "up";
      return tab.driver.mouse(step);
    }
    const buttons = Number(left) + (step.type === "up" ? 0 : 2);
    // While one button is down, another only ever shows in a move.
    return tab.evaluate(send, left ? "move" : step.type, step, {
      pointerType: "mouse",
      button,
      buttons,
    });
  }
  const touch = (step) =>
    tab.evaluate(send, step.type, step, { pointerType: "touch", pointerId: 100 + step.id });
  return { evaluate: (source) => tab.driver.evaluate(source), mouse, touch };
}

let opened;
testInput(() => (opened ??= hands()));
