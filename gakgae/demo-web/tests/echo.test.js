// A second tap or Enter never reaches what the first put in its place.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  SIZES,
  card,
  control,
  doubleTap,
  handOf,
  lowerShield,
  open,
  pick,
  press,
  resume,
  skipGuard,
  stopClock,
} from "./browser.js";
import { dealt, duel } from "./positions.js";

/** Counts the clicks that reach a button or a sheet. */
const counting = (page) =>
  page.addInitScript(() => {
    window.presses = 0;
    const count = ({ target }) =>
      (window.presses += Number(target.matches("dialog, button, button *")));
    addEventListener("click", count, true);
  });

/** A walk over each kind of control, from a cover to a new game. Numbers are cards to pick. */
const WALK = [
  "손패 보기",
  "패스",
  "취소",
  2,
  3,
  "내기",
  "가져오기",
  "여기로 가져오기",
  "손패 보기",
  "손패 가리기",
  "게임 방법",
  "닫기",
  "메뉴",
  "이 판 그만하기",
  "이 판 그만하기",
  "처음으로",
  "각자 폰",
  "폰 하나",
  "시작",
];

/** Two presses of a key. The page sees them 100 ms apart, however busy the machine is. */
const doubleKey = (key) => async (page, locator) => {
  await locator.focus();
  await page.keyboard.press("Shift");
  await page.evaluate(() =>
    Object.defineProperty(KeyboardEvent.prototype, "timeStamp", {
      get: () => (window.now = (window.now ?? 0) + 100),
      configurable: true,
    }),
  );
  await page.keyboard.press(key);
  const stayed = await page.evaluate(() => document.activeElement === window.pressed);
  if (!stayed) await page.keyboard.press(key);
};

for (const [name, double, viewport] of [
  ["click", doubleTap, SIZES[2]],
  ["tap", (page, locator) => doubleTap(page, locator, { input: "touch" }), SIZES[3]],
  ["Enter", doubleKey("Enter"), SIZES[0]],
  ["Space", doubleKey("Space"), SIZES[0]],
]) {
  test(`a double ${name} presses each control once, and nothing else`, async () => {
    const prepare = (page) => Promise.all([counting(page), stopClock(page)]);
    const page = await resume(duel(), { viewport, hasTouch: true, prepare });
    for (const [index, stop] of WALK.entries()) {
      if (typeof stop === "number") await pick(page, stop);
      else {
        await control(page, stop).evaluate((button) => (window.pressed = button));
        await control(page, stop).evaluate(skipGuard);
        await page.waitForFunction(() => !window.pressed.disabled);
        await double(page, control(page, stop));
      }
      assert.equal(await page.evaluate(() => window.presses), index + 1, stop);
    }
  });
}

test("the same spot answers again after a moment, and cards answer at once", async () => {
  const page = await resume(duel());
  await press(page, "손패 보기");
  await lowerShield(page);
  await doubleTap(page, card(page, 2));
  assert.equal(await card(page, 2).getAttribute("aria-pressed"), "false");
  await pick(page, 2, 3);
  await press(page, "내기");
  await press(page, "가져오기");
  await control(page, "여기로 가져오기").waitFor();
});

test("a held key does not lift the next player's cover", async () => {
  const page = await resume(dealt([[1], [2]]));
  await press(page, "손패 보기");
  await pick(page, 0);
  await control(page, "내기").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  assert.deepEqual(await handOf(page), []);
});

test("Enter in a name field goes to the next, and from the last to Start", async () => {
  const page = await open();
  await page.getByLabel("플레이어 1 이름").focus();
  await page.keyboard.type("Mina\nJun\n");
  assert.equal(await page.getByLabel("플레이어 2 이름").inputValue(), "Jun");
  assert.equal(await page.locator(":focus").textContent(), "시작");
});
