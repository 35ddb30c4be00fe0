import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, serveFolder } from "../../xtask/js/browser.js";
import { CHECK, SITE, WIN, boardOf, gameAfter, readBoard } from "./page.js";

test("a game plays to its end in Firefox, across a reload", async (context) => {
  const server = await serveFolder(SITE);
  context.after(() => server.close());
  const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 180_000 });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  async function play(moves) {
    for (const square of moves.match(/[a-i]\d+/g)) await page.click(`[data-square="${square}"]`);
  }

  await page.goto(server.url);
  for (const label of ["둘이서 시작", "이대로 시작"]) await page.click(`button::-p-text(${label})`);
  await play(CHECK);
  await page.reload();
  await play(WIN.slice(CHECK.length));
  assert.equal(await page.evaluate(readBoard), boardOf(gameAfter(WIN)));
  assert.equal(await page.$eval(".headline", (line) => line.textContent), "🏆초 승리궁을 잡음");
  assert.deepEqual(errors, []);
});
