// Every state of the page at every size. SCREENSHOTS=FOLDER also saves a picture of each.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { Game } from "janggi";
import { BIKJANG, CHECK, HAN_STUCK, WIN, gameAfter, sample, usePage } from "./page.js";

const open = usePage();
const SIZES = [
  [320, 568],
  [390, 844],
  [667, 375],
  [844, 390],
  [820, 1180],
  [1440, 900],
];
const ENGLISH = { "janggi.settings": sample("settings-v1.json") };
const FACING = { "janggi.settings": '{"version":1,"faceToFace":true}' };

function resignedByAccident() {
  const game = new Game();
  game.resign();
  return { game, previous: gameAfter(CHECK) };
}

/** Each side takes whatever it can but the general, until the cards are full. */
function manyCaptures() {
  const game = new Game({ rules: "free" });
  const target = (move) => game.pieceAt(move.match(/[a-i]\d+$/)[0]);
  while (game.captured("cho").length + game.captured("han").length < 26) {
    const moves = game
      .legalMoves()
      .sort()
      .filter((move) => target(move)?.kind !== "general");
    game.play(moves.find(target) ?? moves[(game.ply() * 7) % moves.length]);
  }
  return game;
}

const finished = { game: gameAfter(`${CHECK} i7h7`) };
const win = (player) => player.play("d9e9");
const winThen = (label) => (player) => win(player).then(() => player.press(label));
async function pickFile(player, text = sample("two-games.pgn")) {
  await player.openFile({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await player.page.getByRole("dialog").waitFor();
}

async function study(player, move = "처음", text = sample("study.pgn")) {
  const file = { name: "study.pgn", mimeType: "text/plain", buffer: Buffer.from(text) };
  await player.page.locator("input[type=file]").setInputFiles(file);
  await player.page.locator(".move", { hasText: move }).first().click();
}

const STATES = {
  title: [{}],
  "title with a damaged link": [{ game: gameAfter("a4b4"), hash: "#game=1.B" }],
  formations: [{}, (player) => player.press("둘이서 시작")],
  help: [{}, (player) => player.press("하는 법")],
  "wrong point": [{ game: gameAfter("a4b4 h10g8") }, (player) => player.tap("b3", "c5")],
  check: [{ game: gameAfter(CHECK), storage: FACING }],
  bikjang: [{ game: gameAfter(BIKJANG) }],
  "forced pass": [{ game: gameAfter("d1e1", { fen: HAN_STUCK }) }],
  resigning: [{ game: manyCaptures() }, (player) => player.press("기권")],
  "restorable, in English": [{ storage: { ...ENGLISH, "janggi.game": sample("game-v1.json") } }],
  win: [finished, win],
  draw: [{ game: gameAfter(BIKJANG) }, (player) => player.press("한 수 쉬기")],
  "next game": [finished, winThen("한 판 더")],
  "formations, in English": [{ storage: ENGLISH }, (player) => player.press("Play together")],
  "text to copy": [finished, winThen("결과 공유")],
  "own replay": [{ game: gameAfter(WIN) }, (player) => player.press("지난 판 보기")],
  "record as text": [
    { game: gameAfter(WIN) },
    async (player) => {
      for (const label of ["지난 판 보기", "GIB 저장", "글로 보기"]) await player.press(label);
    },
  ],
  "linked replay, in English": [{ hash: sample("link-v1.txt").trim(), storage: ENGLISH }],
  "list of games": [{}, pickFile],
  "list with a damaged game": [
    {},
    (player) => pickFile(player, sample("two-games.pgn").replace("Rd2", "Rd5")),
  ],
  "title with every way back": [
    { storage: { "janggi.game": JSON.stringify({ version: 1, ...resignedByAccident() }) } },
    (player) => pickFile(player).then(() => player.press("닫기")),
  ],
  restored: [
    { storage: { "janggi.game": sample("game-v1-earlier.json") } },
    (player) => player.press("두던 판 되살리기"),
  ],
  "refusal, face to face": [
    { game: gameAfter("a4b4"), storage: FACING },
    (player) => player.tap("a10", "b5"),
  ],
  record: [
    {},
    (player) => pickFile(player).then(() => player.page.locator(".game").first().click()),
  ],
  study: [{}, (player) => study(player)],
  "long comment": [{}, (player) => study(player, "88포85!")],
  "side line, in English": [{ storage: ENGLISH }, (player) => study(player, "01차41병??")],
  "damaged record": [
    {},
    (player) => study(player, "12마33", sample("study.pgn").replace("Ng3", "Ng4")),
  ],
};

function prepare() {
  delete Navigator.prototype.clipboard;
  // A remark that lasts seconds stays for as long as the test looks at it.
  const later = window.setTimeout;
  window.setTimeout = (work, delay, ...rest) =>
    [2500, 6000].includes(delay) ? 0 : later(work, delay, ...rest);
}

/** Runs in the page. */
function layoutFaults() {
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  for (const part of shown(
    ".board, .card, .status > *, main button:not(.moves *), dialog, .formations button, .taken > *",
  )) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
      faults.push(`${part.className} is off the screen`);
    }
  }
  for (const part of shown(
    "html, main, .card, .message, .tool, .lead, .result, .formations .sheet-body",
  )) {
    if (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1) {
      faults.push(`${part.className || part.tagName} overflows`);
    }
  }
  for (const board of shown("[data-screen=game] .board")) {
    const filled = Math.max(board.clientWidth / innerWidth, board.clientHeight / innerHeight);
    if (filled < 0.96) faults.push(`the board spans only ${filled} of the screen`);
  }
  for (const message of shown("[data-screen=game] .message")) {
    const lines = message.clientHeight / parseFloat(getComputedStyle(message).fontSize);
    if (innerWidth < innerHeight && lines > 2) faults.push("the message wraps under the board");
  }
  return faults;
}

for (const [name, [options, reach]] of Object.entries(STATES)) {
  test(`${name}: fits six screens, and axe finds nothing serious`, async () => {
    const player = await open({ ...options, prepare });
    const { page } = player;
    await reach?.(player);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    const faults = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      // The board is measured again in the next frame.
      await page.evaluate(() => new Promise((go) => requestAnimationFrame(() => setTimeout(go))));
      faults.push(
        ...(await page.evaluate(layoutFaults)).map((fault) => `${width}×${height}: ${fault}`),
      );
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: path.join(folder, `${name}-${width}.png`) });
    }
    assert.deepEqual(faults, []);
  });
}
