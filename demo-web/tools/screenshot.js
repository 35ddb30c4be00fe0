// Takes the manual's pictures of the page, the board and the viewer: node demo-web/tools/screenshot.js

import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../../xtask/js/browser.js";

const TAPS = `i4 h4 a7 b7 b1 c3 h10 g8 b3 e3 h8 e8 g1 f3 c10 d8 h1 f4 c7 c6 e2 e1 e9 e10
  d1 e2 d10 e9 c4 c5 c6 c5 e4 d4 c5 d5 d4 d5 i7 h7 f4`;

const BOARDS = `<body style="display: flex; gap: 20px; margin: 10px">
  <janggi-board coordinates="korean"></janggi-board>
  <janggi-board fen="3k5/4a4/9/9/2N6/9/9/4C4/4K4/R8" coordinates="latin"></janggi-board>
  <janggi-board orientation="han" style="--janggi-wood: #dfe6ee; --janggi-grain: #0000;
    --janggi-line: #33415c; --janggi-cho: #1558c0"></janggi-board>
  <script>
    const [playing, diagram, themed] = document.querySelectorAll("janggi-board");
    themed.game = new janggi.Game();
    playing.game = new janggi.Game();
    playing.game.play("b1c3");
    playing.update();
    diagram.arrows = [{ from: "a1", to: "a10" }];
    diagram.marks = [{ square: "d10", color: "#d3141c" }];
  </script>`;

/** @param {string} name */
const inRepository = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

const browser = await launchChromium();

/**
 * @param {string} name
 * @param {[width: number, height: number, scale?: number]} size
 * @param {(page: import("playwright-core").Page) => Promise<unknown>} arrange
 */
async function take(name, [width, height, deviceScaleFactor], arrange) {
  const viewport = { width, height };
  const page = await browser.newPage({ viewport, deviceScaleFactor, reducedMotion: "reduce" });
  await arrange(page);
  await page.screenshot({ path: inRepository(`docs/images/${name}.png`) });
}

const PAGE = new URL("../../dist/janggi.html", import.meta.url).href;

await take("page", [1160, 720], async (page) => {
  await page.goto(PAGE);
  for (const name of ["둘이서 시작", "이대로 시작"])
    await page.getByRole("button", { name }).click({ delay: 400 });
  await page.waitForTimeout(400);
  for (const square of TAPS.split(/\s+/)) await page.click(`[data-square="${square}"]`);
});

await take("replay", [390, 780, 1.5], async (page) => {
  await page.goto(PAGE);
  await page.setInputFiles("input[type=file]", inRepository("demo-web/tests/samples/study.pgn"));
  await page.locator(".move", { hasText: "01차41병" }).click();
});

await take("board", [1080, 392], async (page) => {
  for (const name of ["janggi", "board"])
    await page.addScriptTag({ path: inRepository(`node_modules/janggi/${name}.min.js`) });
  await page.setContent(BOARDS);
});

await take("viewer", [836, 632], async (page) => {
  const post = fs.readFileSync(inRepository("examples/js/blog/index.html"), "utf8");
  await page.addScriptTag({ path: inRepository("node_modules/janggi/viewer.min.js") });
  await page.setContent(`<body lang="ko">${/<janggi-record[^]*?<\/janggi-record>/.exec(post)}`);
  await page.locator(".move").first().waitFor();
});

await browser.close();
