// What the page keeps, and how it plays on when it cannot.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { control, fileUrl, handOf, open, pick, press, reload, resume } from "./browser.js";
import { duel } from "./positions.js";

const sample = JSON.parse(
  fs.readFileSync(new URL("samples/storage-v1.json", import.meta.url), "utf8"),
);

async function playsFromTheStart(page) {
  await press(page, "시작");
  await press(page, "손패 보기");
  await pick(
    page,
    (await handOf(page)).findIndex((card) => typeof card === "number"),
  );
  await press(page, "내기");
  await control(page, "손패 보기").waitFor();
}

test("storage of version 1 opens", async () => {
  const page = await open({ url: fileUrl });
  for (const record of Object.entries(sample)) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, JSON.stringify(value)), record);
  }
  await reload(page);
  assert.equal(await page.locator(".cover h2").textContent(), "준호 to play");
  await press(page, "Show my hand");
  assert.deepEqual(await handOf(page), [1, 3, 5, 5, 2, "walk", 7, 7, 4, "feed", 6]);
  await press(page, "Menu");
  await press(page, "Stop this game");
  await press(page, "Stop this game");
  await press(page, "Home");
  await reload(page);
  assert.equal(await page.getByLabel("Name of player 3").inputValue(), "서연");
});

test("a reload resumes behind the cover, even in the middle of a turn", async () => {
  const page = await resume(duel());
  await press(page, "손패 보기");
  await pick(page, 2, 3);
  await press(page, "내기");
  const hand = await handOf(page);
  await reload(page);
  assert.deepEqual(await handOf(page), []);
  assert.equal(await page.locator(".cover li").textContent(), "하던 차례를 이어서 해요.");
  await press(page, "손패 보기");
  assert.deepEqual(await handOf(page), hand);
  assert.ok(await control(page, "버리기").isVisible());
});

test("the language is switched in mid-game, and kept", async () => {
  const page = await resume(duel());
  await press(page, "손패 보기");
  await press(page, "메뉴");
  await press(page, "English");
  assert.ok(await control(page, "Dachshund 1, card 1").isVisible());
  await reload(page);
  assert.equal(await page.getAttribute("html", "lang"), "en");
});

test("a damaged or newer save is reported and left alone, and a new game starts", async () => {
  const saved = sample["gakgae.game"];
  const page = await open({
    stored: {
      "gakgae.settings": { version: 1, players: 9, names: [7, null], language: {} },
      "gakgae.seat": "[",
    },
  });
  const damaged = [
    null,
    { ...saved, version: 2 },
    { ...saved, game: { ...saved.game, actions: [{ type: "discard" }] } },
    { version: 1 },
  ];
  for (const record of [
    "",
    JSON.stringify(saved).slice(0, 90),
    ...damaged.map((value) => JSON.stringify(value)),
  ]) {
    await page.evaluate((record) => (localStorage["gakgae.game"] = record), record);
    await reload(page);
    await page.getByText("저장된 판을 읽을 수 없어").waitFor();
    assert.equal(await page.evaluate(() => localStorage["gakgae.game"]), record);
  }
  await playsFromTheStart(page);
});

test("blocked storage does not stop play", async () => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  await playsFromTheStart(await open({ prepare: (page) => page.addInitScript(block) }));
});

test("full storage is reported, and leaves no stale game to resume", async () => {
  const page = await resume(duel());
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Try half as much.
      }
    }
  });
  await press(page, "손패 보기");
  await pick(page, 2, 3);
  await press(page, "내기");
  await page.getByText("저장할 수 없어요").waitFor();
  assert.equal(await page.evaluate(() => localStorage["gakgae.game"]), undefined);
  await press(page, "버리기");
  await control(page, "손패 보기").waitFor();
});

test("an idle tab follows the game, so that it cannot take a turn back", async () => {
  const idle = await resume(duel());
  await press(idle, "손패 보기");
  const active = await idle.context().newPage();
  await active.goto(idle.url());
  await press(active, "손패 보기");
  await pick(active, 2, 3);
  await press(active, "내기");
  await press(idle, "손패 보기");
  assert.deepEqual(await handOf(idle), await handOf(active));
  assert.ok(await control(idle, "버리기").isVisible());
});

test("Start in a second tab asks before it replaces a game in progress", async () => {
  const first = await open();
  const others = [await first.context().newPage(), await first.context().newPage()];
  for (const page of others) await page.goto(first.url());
  await press(first, "시작");
  await press(first, "손패 보기");
  const hand = await handOf(first);
  const stored = () => first.evaluate(() => localStorage["gakgae.game"]);
  const before = await stored();

  for (const label of ["시작", "취소", "시작", "이어서 하기", "손패 보기"])
    await press(others[0], label);
  assert.deepEqual([await handOf(others[0]), await stored()], [hand, before]);
  for (const label of ["3명", "시작", "지우고 새로 하기"]) await press(others[1], label);
  await first.locator(".plate").nth(2).waitFor({ state: "attached" });
});
