// A whole game in WebKit or an old Chromium, checked by what is painted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Game } from "gakgae";
import { serveFolder } from "../../../../xtask/js/browser.js";
import { openTab } from "../../../../xtask/js/engines/index.js";
import { COLOURS } from "../../src/art/cards.js";
import { instructiveGame } from "../positions.js";
import { tapsFor } from "../taps.js";

const DIST = fileURLToPath(new URL("../../../../dist", import.meta.url));
const LANDSCAPE = { width: 844, height: 390 };
const PORTRAIT = { width: 390, height: 844 };
const EDGE = "#bfa97f";

/** Runs in the page: skips the moment in which a new cover cannot be lifted. */
function skipGuard() {
  const button = document.querySelector("[data-guarded]");
  button?.getAnimations().forEach((guard) => guard.finish());
  return button !== null;
}

/** The dogs of the hand and of the field show their own skies, and the field's lie on an edge. */
async function checkPaint(tab, { hand, field }) {
  const share = await tab.pixels();
  // A card that cannot be played is dimmed.
  const showsSky = (box, rank) => share(box, COLOURS[rank][1], 45) > 0.03;
  const strips = await tab.boxes("[data-hand-index]");
  assert.equal(strips.length, hand.length);
  hand.forEach((card, index) => {
    if (typeof card === "number") assert.ok(showsSky(strips[index], card), `card ${index}`);
  });
  const [lying] = await tab.boxes('.card[style*="z-index: 70;"]');
  assert.ok(showsSky(lying, field.set.rank), "the field");
  const nearEdge = { ...lying, y: lying.y + lying.height - 4, height: 8 };
  assert.ok(share(nearEdge, EDGE) > 0.05, "the edge of the field's card");
}

test("two players click through a whole game, and the cards are painted in their places", async (t) => {
  const server = await serveFolder(DIST);
  t.after(server.close);
  const tab = await openTab(LANDSCAPE);
  t.after(() => tab.close());
  const url = `${server.url}gakgae.html`;

  await tab.goto(url);
  await tab.press("시작");
  await tab.press("손패 보기");
  assert.equal((await tab.boxes("[data-hand-index]")).length, 11);

  const { deck, actions } = instructiveGame(2);
  const game = new Game({ players: 2, deck });
  const stored = { version: 1, names: ["민지", "준호"], game };
  await tab.evaluate((text) => localStorage.setItem("gakgae.game", text), JSON.stringify(stored));
  await tab.goto(url);
  const unchecked = [LANDSCAPE, PORTRAIT];
  let viewer = null;
  for (const action of actions) {
    const view = game.view(game.turn());
    if (view.seat !== viewer) {
      await tab.waitFor(skipGuard);
      await tab.press("손패 보기");
    }
    viewer = view.seat;
    if (view.field && view.phase === "act" && unchecked.length > 0) {
      await tab.resize(unchecked.shift());
      await checkPaint(tab, view);
    }
    for (const selector of tapsFor(action, view)) await tab.click(selector);
    game.apply(action);
  }
  assert.deepEqual(unchecked, []);

  const winner = await tab.waitFor(() => document.querySelector(".winner .name")?.textContent);
  assert.equal(winner, stored.names[game.winner()]);
  const share = await tab.pixels();
  const [row] = await tab.boxes(".places .winner");
  assert.ok(share(row, "#ffe39a") > 0.5, "the winner's row is painted");
});
