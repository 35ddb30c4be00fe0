// From one game to the next, and from one tab to another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "janggi";
import { BIKJANG, WIN, boardOf, gameAfter, sample, usePage } from "./page.js";

const open = usePage();
const FORMATIONS = { han: "EHEH", cho: "HEEH" };
const OLD = "a4b4 a7b7 a1a2 a10a9 a2a3 a9a8";

async function newGame(player) {
  await player.press("새 판");
  await player.press("이대로 시작");
}

const isOn = async (player, name) =>
  (await player.button(name).getAttribute("aria-pressed")) === "true";

test("formations are forgotten however their dialog is closed", async () => {
  const player = await open({ game: new Game(), frozen: true });
  const { page } = player;
  for (const cancel of [
    () => player.press("닫기"),
    () => page.keyboard.press("Escape"),
    () => page.evaluate("history.back()"),
    () => player.reload(),
  ]) {
    await player.press("새 판");
    for (const choice of await player.button("상마마상").all()) await choice.click();
    await cancel();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await player.wait(250);
    await newGame(player);
    assert.equal(await player.board(), boardOf(new Game()));
  }
});

test("한 판 더 keeps the formations just played, whatever was chosen since", async () => {
  const player = await open({ game: gameAfter(BIKJANG, FORMATIONS) });
  await newGame(player);
  await player.press("두던 판 되살리기");
  await player.press("한 수 쉬기");
  await player.press("한 판 더");
  assert.equal(await player.board(), boardOf(new Game(FORMATIONS)));
  await player.press("지난 판 보기");
  assert.equal(await player.text(".tally"), "오늘 전적초 0승 0패 1무한 0승 0패 1무");
});

test("restoring swaps the two games, and either can be had for four more plies", async () => {
  const [old, fresh] = [OLD, "i4h4 i7h7 i1i2"];
  const player = await open({ game: gameAfter(old) });
  await newGame(player);
  await player.play(fresh);
  for (const moves of [old, fresh, old]) {
    await player.press("두던 판 되살리기");
    assert.equal(await player.board(), boardOf(gameAfter(moves)));
    await player.reload();
  }
  await player.play("c4d4 c7d7 g4h4");
  assert.ok(await player.button("두던 판 되살리기").isVisible());
  await player.play("g7h7");
  assert.equal(await player.button("두던 판 되살리기").count(), 0);
});

test("a stored game that was restored opens, with the way back", async () => {
  const player = await open({ storage: { "janggi.game": sample("game-v1-restored.json") } });
  assert.equal(await player.text(".count"), "6수");
  await player.press("두던 판 되살리기");
  assert.equal(await player.board(), boardOf(gameAfter("i4h4 i7h7 i1i2")));
});

test("stored games that were replaced one after another all come back", async () => {
  const player = await open({ storage: { "janggi.game": sample("game-v1-earlier.json") } });
  for (const [count, next] of [
    [3, 6],
    [6, 1],
    [1, 3],
  ]) {
    await player.press("두던 판 되살리기");
    assert.equal(await player.text(".count"), `${count}수`);
    assert.match(await player.message(), new RegExp(`되살렸어요.* ${next}수 판`));
  }
});

test("a new game keeps the one that it replaced first, though an older one is longer", async () => {
  const player = await open({ game: gameAfter(OLD), frozen: true });
  const accidents = ["i4h4", "c4d4 c7d7", "g4h4", "e4d4 a7b7"];
  for (const moves of accidents) {
    await newGame(player);
    await player.play(moves);
  }
  await newGame(player);
  for (const moves of ["e4d4 a7b7", OLD, "c4d4 c7d7", "e4d4 a7b7"]) {
    await player.press("두던 판 되살리기");
    assert.equal(await player.board(), boardOf(gameAfter(moves)));
  }
});

for (const [way, leave] of Object.entries({
  "from its result": () => {},
  "after a reload": (player) => player.reload(),
  "after one more game is begun": (player) => player.press("한 판 더"),
})) {
  test(`resigning an accidental game leaves the old one to be restored ${way}`, async () => {
    const player = await open({ game: gameAfter(OLD), frozen: true });
    await newGame(player);
    await player.play("i4h4");
    await player.press("기권");
    await player.wait(300);
    await player.press("정말 기권?");
    await leave(player);
    await player.press("두던 판 되살리기");
    assert.equal(await player.board(), boardOf(gameAfter(OLD)));
  });
}

test("the way back is more than a finger from every point of the board", async () => {
  const player = await open({ game: gameAfter(OLD) });
  await newGame(player);
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [667, 375],
  ]) {
    await player.page.setViewportSize({ width, height });
    const chip = await player.button("두던 판 되살리기").boundingBox();
    const board = await player.page.locator(".points").boundingBox();
    const gap = Math.max(board.y - chip.y - chip.height, chip.x - board.x - board.width);
    assert.ok(gap >= 44, `${gap} px at ${width}×${height}`);
  }
});

const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());

for (const [name, prepare] of Object.entries({ told: undefined, "not told": deaf })) {
  test(`a link's button keeps a game that another tab began, when ${name}`, async () => {
    const linked = await open({ hash: sample("link-v1.txt").trim(), prepare });
    const other = await (await linked.secondTab()).start();
    await other.play("a4b4");
    await linked.page.waitForFunction(() => localStorage["janggi.game"]?.includes("a4b4"));
    await linked.press(prepare ? "둘이서 시작" : "이어서 두기");
    assert.equal(await linked.board(), boardOf(gameAfter("a4b4")));
    assert.equal(await linked.page.getByRole("dialog").count(), 0);
  });
}

test("so does a choice of formations that was open while the other tab began", async () => {
  const first = await open();
  await first.press("둘이서 시작");
  const other = await (await first.secondTab()).start();
  await other.play("a4b4");
  await first.page.waitForFunction(() => localStorage["janggi.game"]?.includes("a4b4"));
  await first.press("이대로 시작");
  assert.equal(await first.board(), boardOf(gameAfter("a4b4")));
  assert.match(await first.message(), /다른 탭/);
});

test("a result has a tally only where it was counted", async () => {
  const player = await open({ game: gameAfter(BIKJANG) });
  const other = await player.secondTab();
  const tallies = async (tab) => {
    await tab.button("한 판 더").waitFor();
    return tab.page.locator(".tally").count();
  };
  await player.press("한 수 쉬기");
  assert.deepEqual([await tallies(player), await tallies(other)], [1, 0]);
  await other.press("한 판 더");
  await other.play(WIN);
  await player.page.getByRole("heading", { name: "초 승리" }).waitFor();
  assert.deepEqual([await tallies(player), await tallies(other)], [0, 1]);

  await other.reload();
  await other.press("지난 판 보기");
  await other.press("결과 보기");
  assert.equal(await tallies(other), 0);
  await other.press("한 판 더");
  await other.press("지난 판 보기");
  assert.equal(await tallies(other), 0);
});

test("every setting holds when another tab changes another, even unheard", async () => {
  const first = await open({ game: new Game(), prepare: deaf });
  const second = await first.secondTab();
  await first.press("소리");
  await second.press("마주보기");
  await first.press("새 판");
  for (const choice of await first.button("상마마상").all()) await choice.click();
  await first.press("이대로 시작");
  await second.press("English");
  assert.deepEqual(JSON.parse(await first.page.evaluate('localStorage["janggi.settings"]')), {
    version: 1,
    language: "en",
    sound: false,
    faceToFace: true,
    han: "EHHE",
    cho: "EHHE",
  });

  // What a page hears when it comes out of the back/forward cache.
  await second.page.evaluate(
    'dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))',
  );
  assert.equal(await isOn(second, "Sound"), false);
  assert.equal(await second.board(), await first.board());
});

test("an open tab takes up another's settings, and keeps its language", async () => {
  const first = await open({ game: new Game() });
  const second = await first.secondTab();
  for (const label of ["소리", "English", "Flip Han"]) await second.press(label);
  await first.page.getByRole("button", { name: "마주보기", pressed: true }).waitFor();
  assert.equal(await isOn(first, "소리"), false);
});

test("a game that could not be stored does not give way to an older one", async () => {
  function prepare() {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  }
  const player = await open({ game: new Game(), prepare });
  await player.play("a4b4");
  await player.page.evaluate(
    'dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))',
  );
  assert.equal(await player.text(".count"), "1수");
});
