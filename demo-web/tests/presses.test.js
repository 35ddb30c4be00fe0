// Presses that nobody meant do nothing, and quick ones that were meant all count.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BIKJANG, CHECK, PHONE, gameAfter, usePage } from "./page.js";

const open = usePage();
const EIGHT_PLIES = "a4b4 a7b7 i4h4 i7h7 a1a2 a10a9 i1i2 i10i9";

/** A phone on which time, for scripts and for animations, passes only in `wait`. */
async function stillPhone(options) {
  const player = await open({ ...PHONE, frozen: true, ...options });
  const { page } = player;
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  async function wait(milliseconds) {
    await player.wait(milliseconds);
    await page.evaluate((passed) => {
      for (const animation of document.getAnimations()) animation.currentTime += passed;
    }, milliseconds);
  }
  /** Returns a finger that stays over the place where the element is now. */
  async function fingerOn(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return () => page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  return { player, wait, fingerOn };
}

test("eight quick taps are eight undos", async () => {
  const { player, wait, fingerOn } = await stillPhone({ game: gameAfter(EIGHT_PLIES) });
  const tap = await fingerOn(player.button("무르기"));
  for (let ply = 7; ply >= 0; ply--) {
    await tap();
    assert.equal(await player.text(".count"), `${ply}수`);
    await wait(210);
  }
});

const ENDINGS = {
  "a capture": [`${CHECK} i7h7`, "d9e9", "no-preference"],
  "a capture, with reduced motion": [`${CHECK} i7h7`, "d9e9", "reduce"],
  "a draw": [BIKJANG, "c4b4", "no-preference"],
};
for (const [name, [moves, last, reducedMotion]] of Object.entries(ENDINGS)) {
  test(`after ${name}, no button of the result takes a tap until it has been seen`, async () => {
    const { player, wait, fingerOn } = await stillPhone({ game: gameAfter(moves), reducedMotion });
    await player.play(last);
    const result = await player.text(".result");
    const labels = ["한 판 더", "결과 공유", "복기하기"];
    const fingers = await Promise.all(labels.map((label) => fingerOn(player.button(label))));
    for (const pause of [300, 500]) {
      await wait(pause);
      for (const tap of fingers) await tap();
      assert.deepEqual(await player.page.locator(".result").allTextContents(), [result]);
    }
    await wait(100);
    assert.equal(await player.style(".result", "opacity"), "1");
    await fingers[0]();
    assert.equal(await player.text(".count"), "0수");
  });
}

test("a double tap does not press what its first half opened or uncovered", async () => {
  const viewport = { width: 320, height: 500 };
  const { player, wait } = await stillPhone({ viewport, game: gameAfter("a4b4") });
  const tool = await player.button("새 판").boundingBox();
  const tap = () => player.page.touchscreen.tap(tool.x + tool.width / 2, tool.y + 10);
  const seen = async () => [
    await player.text(".count"),
    await player.page.getByRole("dialog").count(),
  ];
  // 새 판 and 이대로 시작 lie on the same spot.
  for (const expected of [
    ["1수", 1],
    ["0수", 0],
    ["0수", 1],
  ]) {
    await tap();
    await wait(280);
    await tap();
    assert.deepEqual(await seen(), expected);
    await wait(40);
  }
});

test("a double tap restores a game once", async () => {
  const [game, previous] = [gameAfter("a4b4 a7b7"), gameAfter(EIGHT_PLIES)];
  const storage = { "janggi.game": JSON.stringify({ version: 1, game, previous }) };
  const { player, fingerOn } = await stillPhone({ storage });
  const tap = await fingerOn(player.button("두던 판 되살리기"));
  await tap();
  await tap();
  assert.equal(await player.text(".count"), "8수");
});

test("a held key presses once", async () => {
  const player = await open({ game: gameAfter(EIGHT_PLIES), frozen: true });
  const { keyboard } = player.page;
  async function hold(key, control) {
    await control.focus();
    for (let repeat = 0; repeat < 4; repeat++) {
      await keyboard.down(key);
      await player.wait(300);
    }
    await keyboard.up(key);
  }
  for (const key of ["Enter", "Space"]) {
    await hold(key, player.button("기권"));
    assert.ok(await player.button("정말 기권?").isVisible(), key);
    await hold(key, player.button("한 수 쉬기"));
    assert.equal(await player.text(".count"), "9수", key);
    await hold(key, player.button("무르기"));
    assert.equal(await player.text(".count"), "8수", key);
    await hold(key, player.point("b4"));
    assert.deepEqual(await player.marked(".selected"), ["b4"], key);
    await hold(key, player.button("새 판"));
    assert.match(await player.text("[aria-current=step] h3"), /^한/, key);
    await player.press("닫기");
  }
  await hold("Enter", player.button("기권"));
  await keyboard.press("Enter");
  assert.equal(await player.text(".reason"), "초가 기권함");
});
