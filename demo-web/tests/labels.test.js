// In both languages, every label stays on one line, every message is whole, and a thumb can hit
// every button. SCREENSHOTS=FOLDER also saves a picture of each state.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { english } from "../src/text/english.js";
import { korean } from "../src/text/korean.js";
import { BIKJANG, CHECK, HAN_STUCK, gameAfter, usePage } from "./page.js";

const open = usePage();
const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [667, 375],
  [1440, 900],
];
/** Han is in check from the side, and the generals face each other. */
const CHECK_AND_BIKJANG = "9/R3k4/9/9/9/9/9/9/4K4/9 b - - 0 1";

/** Runs in the page. */
function faultsOnScreen() {
  const faults = [];
  const top = document.querySelector("dialog") ?? document;
  const shown = (selector) =>
    [...top.querySelectorAll(selector)].filter((part) => part.offsetWidth);
  const rectangles = (part) =>
    [...part.childNodes].flatMap((node) => {
      if (node instanceof HTMLElement) return rectangles(node);
      const range = new Range();
      if (node instanceof Text) range.selectNode(node);
      return [...range.getClientRects()];
    });
  for (const part of shown("button:not([data-square]), h2, .step h3, .tally p, .message")) {
    const say = (fault) => faults.push(`${part.ariaLabel ?? part.innerText} ${fault}`);
    const box = part.getBoundingClientRect();
    const text = rectangles(part);
    const lines = new Set(text.map(({ bottom }) => Math.round(bottom))).size;
    if (lines > (part.matches(".message") ? 2 : 1)) say("wraps");
    if (text.some(({ left, right }) => left < box.left - 1 || right > box.right + 1)) say("is cut");
    if (box.left < 0 || box.right > innerWidth || box.bottom > innerHeight)
      say("is off the screen");
    if (part.matches("button:not(.chip)") && Math.min(box.width, box.height) < 43.9)
      say("is small");
  }
  return faults;
}

for (const [language, text] of Object.entries({ ko: korean, en: english })) {
  test(`labels and messages fit, in ${language}`, async () => {
    const storage = { "janggi.settings": JSON.stringify({ version: 1, language }) };
    const player = await open({ storage, frozen: true });
    const { page } = player;
    const faults = [];

    async function look(state) {
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        // The board is measured again in the next frame.
        await page.waitForFunction(() => {
          const stage = document.querySelector(".stage");
          const measured = parseFloat(stage.style.getPropertyValue("--stage-height"));
          return Math.abs(measured - stage.clientHeight) < 1;
        });
        const found = await page.evaluate(faultsOnScreen);
        faults.push(...found.map((fault) => `${state}, ${width}×${height}: ${fault}`));
        const folder = process.env.SCREENSHOTS;
        if (folder)
          await page.screenshot({ path: path.join(folder, `${language} ${state}-${width}.png`) });
      }
    }

    /** Opens a game that has just been restored, so that the chip stands beside its message. */
    async function restore(game) {
      const stored = { version: 1, game, previous: gameAfter("a4b4"), restoredAt: game.ply() };
      await page.evaluate((value) => (localStorage["janggi.game"] = value), JSON.stringify(stored));
      await page.reload();
      await player.button(text.restore).waitFor();
    }

    await restore(gameAfter("d1e1", { fen: HAN_STUCK }));
    await look("forced pass");
    await restore(gameAfter(`${"pass ".repeat(100)}${CHECK}`));
    await player.tap("a4", "b1");
    await look("wrong side");
    await player.press(text.resign);
    await look("resigning");
    await player.press(text.newGame);
    await look("formations");
    await restore(gameAfter(BIKJANG));
    await player.press(text.pass);
    await look("draw");
    await player.press(text.home);
    await look("title");
    await restore(gameAfter("", { fen: CHECK_AND_BIKJANG }));
    await look("check and bikjang");
    await player.press(text.pass);
    assert.equal(await player.text(".reason"), text.reasons.bikjang, "as the help says");
    assert.deepEqual(faults, []);
  });
}
