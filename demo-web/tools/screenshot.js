// Takes the README's picture of the built page: node demo-web/tools/screenshot.js

import { fileURLToPath } from "node:url";
import { launchChromium } from "../../xtask/js/browser.js";

const TAPS = `i4 h4 a7 b7 b1 c3 h10 g8 b3 e3 h8 e8 g1 f3 c10 d8 h1 f4 c7 c6 e2 e1 e9 e10
  d1 e2 d10 e9 c4 c5 c6 c5 e4 d4 c5 d5 d4 d5 i7 h7 f4`;

const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 1160, height: 720 },
  reducedMotion: "reduce",
});
await page.goto(new URL("../../dist/janggi.html", import.meta.url).href);
for (const name of ["둘이서 시작", "이대로 시작"]) await page.getByRole("button", { name }).click();
for (const square of TAPS.split(/\s+/)) await page.click(`[data-square="${square}"]`);
await page.screenshot({
  path: fileURLToPath(new URL("../../docs/images/page.png", import.meta.url)),
});
await browser.close();
