import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "janggi";
import { Player, WIN, boardOf, gameAfter, sample, usePage } from "./page.js";

const open = usePage();

test("a closed tab's game comes back, with its undo history", async () => {
  const first = await (await open()).start();
  await first.play("a4b4 a7b7");
  const player = new Player(await first.page.context().newPage());
  await first.page.close();
  await player.goto(first.page.url());
  assert.equal(await player.board(), boardOf(gameAfter("a4b4 a7b7")));
  await player.press("무르기");
  assert.equal(await player.board(), boardOf(gameAfter("a4b4")));
});

test("a finished game can still be reviewed after a reload", async () => {
  const player = await open({ game: gameAfter(WIN) });
  await player.press("지난 판 보기");
  assert.equal(await player.message(), "초 승리 · 궁을 잡음");
});

test("two tabs keep to one game", async () => {
  const first = await open({ game: new Game() });
  const second = await first.secondTab();
  await second.play("a4b4");
  await first.page.locator("[data-square=b4][data-piece]").waitFor();
  await first.play("a7b7");
  assert.equal(await first.board(), boardOf(gameAfter("a4b4 a7b7")));
});

test("version 1 of the stored game and settings opens", async () => {
  const storage = {
    "janggi.game": sample("game-v1.json"),
    "janggi.settings": sample("settings-v1.json"),
  };
  const player = await open({ storage });
  assert.equal(await player.button("Sound").getAttribute("aria-pressed"), "false");
  assert.equal(await player.button("Flip Han").getAttribute("aria-pressed"), "true");
  assert.match(await player.board(), /^rnba1anbr\/.*\/RNBA1ABNR$/);
  await player.press("Restore game");
  assert.equal(await player.board(), boardOf(gameAfter("a4b4 a7b7")));
  await player.press("New game");
  assert.deepEqual(await player.page.locator('[aria-pressed="true"] .row').allTextContents(), [
    "象馬象馬",
    "馬象象馬",
  ]);
});

const refusals = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [name, prepare] of Object.entries(refusals)) {
  test(`storage that is ${name} is reported, and never stops play`, async () => {
    const player = await (await open({ prepare, frozen: true })).start();
    assert.match(await player.text(".toast"), /저장할 수 없어요/);
    await player.press("마주보기");
    await player.play(WIN);
    assert.match(await player.text(".headline"), /초 승리/);
  });
}

test("damaged storage is reported, and never stops play", async () => {
  const player = await open();
  const good = JSON.stringify({ version: 1, game: gameAfter("a4b4") });
  const damaged = [
    "",
    "null",
    "[1]",
    good.slice(0, -9),
    good.replace("a4b4", "a4a9"),
    '{"version":1,"han":7,"game":{}}',
  ];
  for (const text of damaged) {
    await player.page.evaluate((value) => {
      localStorage["janggi.game"] = localStorage["janggi.settings"] = value;
    }, text);
    await player.reload();
    assert.match(await player.text(".problem"), /저장된 판이 손상/, text);
  }
  await player.start();
  assert.equal(await player.board(), boardOf(new Game()));
});
