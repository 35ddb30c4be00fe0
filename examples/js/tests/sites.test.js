// The manual's whole sites: a game through a server, a puzzle and an editor.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { inProject, openPage, seriousViolations } from "./project.js";

const point = (page, square) => page.locator(`[data-square=${square}]`);
const sees = (page, square, piece) =>
  point(page, square)
    .and(page.locator(`[data-piece=${piece}]`))
    .waitFor();
const says = (page, text) => page.getByRole("status").getByText(text).waitFor();

async function tap(page, squares) {
  for (const square of squares.split(" ")) await point(page, square).click();
}

test("two browsers play through a server, and each moves only its own side", async (t) => {
  const server = spawn(process.execPath, ["online/server.js", "0"], { cwd: inProject() });
  t.after(() => server.kill());
  const links = [];
  for await (const line of createInterface(server.stdout)) {
    if (links.push(line.split(" ")[1]) === 2) break;
  }
  const [cho, han] = [await openPage(links[0]), await openPage(links[1])];
  const board = (page, read) => page.locator("janggi-board").evaluate(read);
  await Promise.all([says(cho, "Your move"), says(han, "Waiting for cho")]);

  await tap(han, "a4 b4 a7 b7");
  assert.equal(await board(han, ({ game }) => game.ply()), 0);
  await tap(cho, "a1 a2");
  await says(han, "Your move");
  await tap(cho, "a7 b7");
  await han.getByRole("button", { name: "Pass" }).click();
  await says(cho, "Your move");

  // A move that the server refuses has it send the game again, here in the middle of a drag.
  await point(cho, "a2").hover();
  await cho.mouse.down();
  await point(cho, "d2").hover();
  await board(cho, (element) => void (window.first = element.game));
  const stolen = `${links[1].replace("?", "move?")}&move=a4b4&ply=2`;
  assert.equal((await fetch(stolen, { method: "POST" })).status, 409);
  await cho.waitForFunction("document.querySelector('janggi-board').game !== first");
  await cho.mouse.up();

  await says(han, "Your move");
  await tap(han, "i7 h7");
  await says(cho, "Your move");
  await tap(cho, "d2 d9");
  for (const page of [cho, han])
    await page.locator("[data-call='Check!']").waitFor({ state: "attached" });
  await han.reload();
  await sees(han, "d9", "cho-chariot");
  for (const page of [cho, han]) {
    const moves = await board(page, ({ game }) => game.moves());
    assert.deepEqual(moves, ["a1a2", "pass", "a2d2", "i7h7", "d2d9"]);
  }
  assert.deepEqual(await seriousViolations(cho), []);
});

test("a puzzle refuses a wrong move, answers the right one, and ends in a call of mate", async () => {
  const page = await openPage("puzzle.html");
  await sees(page, "c6", "cho-chariot");
  await tap(page, "c6 f6");
  await says(page, "Try again");
  assert.equal(await point(page, "f6").getAttribute("data-piece"), null);
  await tap(page, "i7 g8");
  await sees(page, "f9", "han-general");
  await tap(page, "c6");
  assert.deepEqual(await seriousViolations(page), []);
  await tap(page, "f6");
  await says(page, "Solved!");
  assert.equal(await page.locator(".check").getAttribute("data-square"), "f9");
  assert.equal(await page.locator("[data-call]").getAttribute("data-call"), "Checkmate!");
});

test("an editor moves and removes pieces, by the mouse and by keys", async () => {
  const page = await openPage("editor.html");
  await page.evaluate("janggi.ready()");
  await page.evaluate("addEventListener('drop', () => (window.fileDropped = true))");
  await point(page, "c6").dragTo(point(page, "e9"));
  for (const [square, key] of [
    ["a1", "Delete"],
    ["e3", "Enter"],
    ["a3", "Enter"],
  ]) {
    await point(page, square).press(key);
  }
  const fen = await page.locator("janggi-board").getAttribute("fen");
  assert.equal(fen.split(" ")[0], "3k5/4N4/9/9/9/9/9/C8/4K4/9");
  assert.equal(await page.evaluate("window.fileDropped"), undefined);
});
