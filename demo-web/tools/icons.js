// Draws the site's icons from the pieces' own shapes: node demo-web/tools/icons.js

import { build } from "esbuild";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../../xtask/js/browser.js";

/** @param {string} file */
const source = (file) => fileURLToPath(new URL(file, import.meta.url));

const drawing = `
  import { piecePicture, pieceShapes } from "#board/pieces.js";
  const piece = piecePicture({ side: "cho", kind: "general" });
  const shapes = pieceShapes().firstChild;
  shapes.querySelectorAll("[id^=glyph]:not(#glyph-楚), #rim-han, .tint").forEach((unused) => unused.remove());
  piece.prepend(shapes);
  piece.setAttribute("viewBox", "-56 -52 112 112");
  piece.setAttribute("style", "color:#086b3b;fill:#086b3b");
  piece.lastChild.setAttribute("style", "stroke:#086b3b;stroke-width:11;stroke-linejoin:round");
  document.body.append(piece);`;
const { outputFiles } = await build({
  stdin: { contents: drawing, resolveDir: source("../src") },
  bundle: true,
  write: false,
});

const browser = await launchChromium();
const page = await browser.newPage();
await page.addScriptTag({ content: outputFiles[0].text });
const icon = await page
  .locator("svg")
  .evaluate((svg) => new XMLSerializer().serializeToString(svg));
fs.writeFileSync(source("../static/icon.svg"), `${icon}\n`);
// The margin keeps the piece inside the circle that a launcher may cut.
await page.setContent(`<body style="margin:12%;background:#1f2e27;overflow:hidden">${icon}`);
for (const size of [192, 512]) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: source(`../static/icon-${size}.png`) });
}
await browser.close();
