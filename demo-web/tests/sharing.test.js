import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game } from "janggi";
import { CHECK, HAN_STUCK, REPOSITORY, WIN, boardOf, gameAfter, sample, usePage } from "./page.js";

const open = usePage();
const LINK = sample("link-v1.txt").trim();

function withShareSheet() {
  navigator.share = async (data) => (window.shared = data);
}

async function winAndShare(options) {
  const player = await open({ game: gameAfter(`${CHECK} i7h7`), ...options });
  await player.play("d9e9");
  await player.press("결과 공유");
  return player;
}

test("the share sheet gets the result and a link that carries the whole game", async () => {
  const player = await winAndShare({ prepare: withShareSheet });
  const { text, url } = await player.page.evaluate("shared");
  assert.equal(text, "🏆 장기 한 판, 7수 만에 초 승리 · 궁을 잡음");
  const friend = await open({ url });
  assert.equal(await friend.board(), boardOf(gameAfter(WIN)));
  assert.equal(await friend.message(), "초 승리 · 궁을 잡음");
});

test("without a share sheet, the clipboard gets them", async () => {
  const player = await winAndShare({ permissions: ["clipboard-read", "clipboard-write"] });
  await player.page.getByText("복사했어요").waitFor();
  assert.match(
    await player.page.evaluate("navigator.clipboard.readText()"),
    /궁을 잡음\nhttp.*#game=1\./,
  );
});

test("without a clipboard, they are shown selected", async () => {
  const player = await winAndShare({ prepare: () => delete Navigator.prototype.clipboard });
  const selection = (field) => field.value.slice(field.selectionStart, field.selectionEnd);
  assert.match(
    await player.page.getByRole("textbox").evaluate(selection),
    /^🏆.*\nhttp.*#game=1\./,
  );
});

test("closing the share sheet copies nothing", async () => {
  function prepare() {
    navigator.share = () => Promise.reject(new DOMException("closed", "AbortError"));
    navigator.clipboard.writeText = async () => (window.copied = true);
  }
  const player = await winAndShare({ prepare });
  assert.equal(await player.page.evaluate("window.copied"), undefined);
  assert.equal(await player.text(".feedback"), "");
});

test("the single file plays offline, and shares no path", async () => {
  const url = pathToFileURL(path.join(REPOSITORY, "dist/janggi.html")).href;
  const player = await (await open({ url, prepare: withShareSheet, offline: true })).start();
  await player.play(WIN);
  await player.press("결과 공유");
  assert.deepEqual(await player.page.evaluate("shared"), {
    text: "🏆 장기 한 판, 7수 만에 초 승리 · 궁을 잡음",
  });
  assert.equal(await player.page.evaluate("performance.getEntriesByType('resource').length"), 0);
});

test("a link keeps a start of its own, forced passes and a resignation", async () => {
  const game = gameAfter("d1e1 pass", { fen: HAN_STUCK });
  const player = await open({ game, prepare: withShareSheet, frozen: true });
  await player.press("기권");
  await player.wait(300);
  await player.press("정말 기권?");
  await player.press("결과 공유");
  const friend = await open({ url: await player.page.evaluate("shared.url") });
  assert.equal(await friend.text(".status"), "4수한 승리 · 초가 기권함");
  await friend.press("이전 수");
  assert.equal(await friend.text(".count"), "3수");
  assert.equal(await friend.board(), boardOf(game));
});

test("version 1 of the link opens as a replay that steps both ways", async () => {
  assert.ok(fs.readFileSync(path.join(REPOSITORY, "docs/page.md"), "utf8").includes(LINK));
  const player = await open({ hash: LINK });
  const after = (moves) => boardOf(gameAfter(moves, { han: "EHEH", cho: "HEEH" }));
  assert.equal(await player.text(".status"), "3수초 승리 · 한이 기권함");
  await player.press("맨 앞으로");
  await player.play("i4h4");
  assert.equal(await player.board(), after(""), "a replay takes no moves");
  await player.press("다음 수");
  assert.equal(await player.board(), after("a4b4"));
  await player.page.keyboard.press("ArrowRight");
  assert.equal(await player.message(), "한이 한 수 쉬었어요");
  await player.page.getByRole("slider").fill("3");
  assert.equal(await player.board(), after("a4b4 pass a1a7"));
  await player.start();
  assert.equal(await player.board(), boardOf(new Game()));
  assert.equal(new URL(player.page.url()).hash, "");
});

test("a link leaves the receiver's own game alone", async () => {
  const player = await open({ game: gameAfter("i4h4") });
  const stored = () => player.page.evaluate("JSON.stringify(localStorage)");
  const before = await stored();
  await player.goto(player.page.url() + LINK);
  await player.press("이전 수");
  assert.equal(await stored(), before);
  await player.press("처음 화면");
  await player.press("이어서 두기");
  assert.equal(await player.board(), boardOf(gameAfter("i4h4")));
});

test("a damaged link says so", async () => {
  const player = await open();
  const site = player.page.url();
  const illegal = "#game=1.AAAB.0cf31f40";
  for (const hash of [
    LINK.slice(0, -1),
    LINK.slice(0, 14),
    LINK.replace("1.B", "1.C"),
    illegal,
    "#%<b>",
  ]) {
    await player.goto(site + LINK);
    await player.page.getByRole("slider").waitFor();
    await player.goto(site + hash);
    assert.match(await player.text(".problem"), /링크가 손상/, hash);
  }
  await player.goto(site + LINK.replace("=1", "=2"));
  await player.page.getByText("더 새로운 버전").waitFor();
  await player.start();
  assert.equal(await player.board(), boardOf(new Game()));
});

test("a whole link opens whatever was put after it, and a site's own fragment is no link", async () => {
  const player = await open({ game: gameAfter("i4h4") });
  const site = player.page.url();
  const tails = [").", "?utm_source=kakao", "&fbclid=x", "이거봐", "%20봐"];
  for (const hash of [...tails.map((tail) => LINK + tail), LINK.replace("=", "%3D")]) {
    await player.goto(site + hash);
    await player.page.locator(".count", { hasText: "3수" }).waitFor();
    await player.goto(`${site}#_=_`);
    await player.page.locator(".count", { hasText: "1수" }).waitFor();
  }
});
