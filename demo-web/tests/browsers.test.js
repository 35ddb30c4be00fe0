// Browsers that lack something, acted out in this one. tests/engines/ has real ones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readRecords } from "janggi";
import { refuseSyncWasm } from "../../xtask/js/browser.js";
import { WIN, boardOf, gameAfter, sample, samplePath, usePage } from "./page.js";

const open = usePage();
const KAKAOTALK = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_6 like Mac OS X) Mobile KAKAOTALK 10.8.5";
const movesIn = (text) => readRecords(text)[0].moves.join(" ");

test("where wasm may only be compiled asynchronously, a link, a record and a new game open", async () => {
  const player = await open({ prepare: refuseSyncWasm, hash: sample("link-v1.txt").trim() });
  assert.equal(await player.page.locator("main").getAttribute("data-screen"), "replay");
  await player.openFile(samplePath("two-games.pgn"));
  await player.page.locator(".game").first().click();
  await player.start();
  await player.play("a4b4");
  assert.equal(await player.board(), boardOf(gameAfter("a4b4")));
});

test("without WebAssembly the page says so, offers no dead button, and keeps the game", async () => {
  const game = gameAfter("a4b4");
  const { page } = await open({ game, prepare: () => delete window.WebAssembly });
  assert.match(
    await page.getByRole("alert").textContent(),
    /WebAssembly가 꺼져.*needs WebAssembly/,
  );
  assert.equal(await page.getByRole("button").count(), 0);
  assert.deepEqual(
    JSON.parse(await page.evaluate('localStorage["janggi.game"]')).game,
    game.toJSON(),
  );
});

test("inside KakaoTalk, saving shows the record as text, and copies it", async () => {
  const permissions = ["clipboard-read"];
  const player = await open({ game: gameAfter(WIN), userAgent: KAKAOTALK, permissions });
  await player.press("지난 판 보기");
  await player.press("GIB 저장");
  assert.equal(movesIn(await player.page.getByRole("textbox").inputValue()), WIN);
  await player.press("복사");
  assert.match(await player.text(".record-text .hint"), /복사했어요/);
  assert.equal(movesIn(await player.page.evaluate("navigator.clipboard.readText()")), WIN);
});

test("in any other browser, a download that did not arrive can go to the share sheet", async () => {
  const prepare = () => (navigator.share = async ({ text }) => (window.shared = text));
  const player = await open({ game: gameAfter(WIN), acceptDownloads: false, prepare });
  for (const label of ["지난 판 보기", "PGN 저장", "글로 보기", "공유"]) await player.press(label);
  assert.equal(movesIn(await player.page.evaluate("window.shared")), WIN);
});
