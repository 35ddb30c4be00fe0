// A whole game in WebKit or an old Chromium, checked by what is painted.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { serveFolder } from "../../../xtask/js/browser.js";
import { openTab } from "../../../xtask/js/engines/index.js";
import { CHECK, SITE, WIN, boardOf, gameAfter, readBoard, sample } from "../page.js";

const PORTRAIT = { width: 390, height: 700 };
const LANDSCAPE = { width: 844, height: 390 };
const INKS = { cho: "#086b3b", han: "#bf1d1d" };
const WOOD = "#e2b571";

let server, tab;
before(async () => {
  server = await serveFolder(SITE);
  tab = await openTab(PORTRAIT);
});
after(() => Promise.all([tab?.close(), server?.close()]));

async function play(moves) {
  for (const square of moves.match(/[a-i]\d+/g)) await tab.click(`[data-square="${square}"]`);
}

/** The board fills the screen, and the middle of each point shows its piece's ink, or else wood. */
async function checkPaint(game, screen) {
  await tab.resize(screen);
  const share = await tab.pixels();
  const [board] = await tab.boxes(".board");
  assert.ok(Math.max(board.width / screen.width, board.height / screen.height) > 0.96);
  const painted = {};
  (await tab.boxes("[data-square]")).forEach(({ x, y, width, height }, index) => {
    const middle = { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 };
    const side = Object.keys(INKS).find((side) => share(middle, INKS[side], 40) > 0.04);
    const square = "abcdefghi"[index % 9] + (10 - Math.floor(index / 9));
    if (side || share(middle, WOOD, 40) < 0.4) painted[square] = side;
  });
  const sides = Object.entries(game.snapshot().board).map(([square, { side }]) => [square, side]);
  assert.deepEqual(painted, Object.fromEntries(sides));
}

test("a game plays to its end across a reload, and every piece is painted on its point", async () => {
  await tab.goto(server.url);
  for (const label of ["둘이서 시작", "이대로 시작"]) await tab.press(label);
  await checkPaint(gameAfter(""), LANDSCAPE);
  const opening = CHECK.slice(0, -" d2d9".length);
  await play(opening);
  await checkPaint(gameAfter(opening), PORTRAIT);
  await tab.goto(server.url);
  await play(WIN.slice(opening.length));
  const headline = await tab.waitFor(() => document.querySelector(".headline")?.textContent);
  assert.equal(headline, "🏆초 승리궁을 잡음");
  assert.equal(await tab.evaluate(readBoard), boardOf(gameAfter(WIN)));
});

test("the help's diagrams are painted beside their text", async () => {
  await tab.goto(server.url);
  await tab.press("하는 법");
  await tab.evaluate(() => document.querySelector(".piece-rule").scrollIntoView());
  const share = await tab.pixels();
  const diagrams = await tab.boxes(".diagram");
  const texts = await tab.boxes(".piece-rule > div");
  assert.equal(diagrams.length, 7);
  diagrams.forEach(({ x, width, height }, index) => {
    assert.ok(x + width <= texts[index].x && Math.abs(width - height) < 1, `diagram ${index}`);
  });
  assert.ok(share(diagrams[0], WOOD) > 0.3);
  assert.ok(share(texts[0], WOOD) < 0.01);
});

test("a shared link opens, and its record can be had as text", async () => {
  await tab.goto(server.url + sample("link-v1.txt").trim());
  // A real download would leave a file in the user's folder.
  await tab.evaluate(() => void (HTMLAnchorElement.prototype.click = () => {}));
  for (const label of ["GIB 저장", "글로 보기"]) await tab.press(label);
  assert.match(await tab.waitFor(() => document.querySelector("textarea")?.value), /\[초차림 /);
});
