// On one phone, a hand is never left in view for the next person.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium, serveFolder } from "../../../xtask/js/browser.js";
import {
  control,
  folder,
  handOf,
  lowerShield,
  open,
  pick,
  press,
  resume,
  stopClock,
} from "./browser.js";
import { dealt, duel, finished } from "./positions.js";

test("the cover falls by choice and when the page is hidden, and the turn goes on", async () => {
  const page = await resume(duel());
  for (const conceal of [
    () => press(page, "손패 가리기"),
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () => page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide"))),
    () =>
      page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))),
  ]) {
    await press(page, "손패 보기");
    assert.deepEqual(await handOf(page), duel().view(1).hand);
    await conceal();
    assert.deepEqual(await handOf(page), []);
  }
});

test("Back and Forward restore the page from the cache with its cover down", async (t) => {
  const site = await serveFolder(folder);
  t.after(site.close);
  const within = await launchChromium(["--enable-bfcache"], {
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  t.after(() => within.close());
  const page = await resume(duel(), { url: `${site.url}index.html`, within });
  await page.goto(site.url);
  await press(page, "손패 보기");
  await page.evaluate(() =>
    addEventListener("pageshow", ({ persisted }) => {
      localStorage.seen = `cached ${persisted}, ${document.querySelectorAll("[data-card]").length} cards`;
    }),
  );
  await page.goBack({ waitUntil: "commit" });
  await page.goForward({ waitUntil: "commit" });
  // Playwright cannot look into a page that comes from the cache, so another tab reads its report.
  const reader = await page.context().newPage();
  await reader.goto(site.url);
  const seen = await reader.waitForFunction(() => localStorage.seen);
  assert.equal(await seen.jsonValue(), "cached true, 0 cards");
});

test("nobody is asked to hand the phone over until the hand is covered", async () => {
  const page = await resume(dealt([[1], [2]]), {
    prepare: stopClock,
    reducedMotion: "no-preference",
  });
  await press(page, "손패 보기");
  await pick(page, 0);
  await press(page, "내기");
  assert.equal((await handOf(page)).length, 10);
  assert.doesNotMatch(await page.locator("main").textContent(), /넘겨/);
  await page.clock.runFor(1000);
  await control(page, "손패 보기").waitFor();
  assert.match(await page.locator("main").textContent(), /넘겨/);
});

/** Holds each guard at its start, so that a busy machine cannot outlast it. */
const holdGuards = (page) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      if (this.matches("[data-guarded]")) animation.pause();
      return animation;
    };
  });

test("whatever brings the cover up, no tap or key lifts it for a second", async () => {
  const prepare = (page) => Promise.all([holdGuards(page), stopClock(page)]);
  const page = await resume(finished(2), { prepare, reducedMotion: "no-preference" });
  const home = await open({ prepare });
  const presses = async (...labels) => {
    for (const label of labels) await press(page, label);
  };
  const playADog = async () => {
    const hand = await handOf(page);
    await pick(page, hand.findIndex(Number.isInteger));
    await press(page, "내기");
    await page.clock.runFor(900);
  };
  for (const [cause, bringUp, on = page] of [
    ["Start", () => press(home, "시작"), home],
    ["Play again", () => presses("한 판 더")],
    ["a play", playADog],
    ["the closed eye", () => presses("손패 가리기")],
    ["a reload", () => page.reload()],
    [
      "a sheet that closes over it",
      async () => {
        await presses("손패 가리기", "메뉴");
        await page.$eval("[data-guarded]", (button) => button.getAnimations()[0].finish());
        await presses("닫기");
      },
    ],
  ]) {
    await bringUp();
    const button = control(on, "손패 보기");
    await button.evaluate((button) => (button.getAnimations()[0].currentTime = 1000));
    await lowerShield(on);
    await button.click({ force: true });
    for (const key of ["Enter", "Space"]) await on.keyboard.press(key);
    assert.deepEqual(await handOf(on), [], cause);
    await press(on, "손패 보기");
    assert.notDeepEqual(await handOf(on), [], cause);
  }
});

test("as the player turns to another tab, the frames that are painted are the same whatever the hand holds", async () => {
  const frames = [];
  for (const hand of [
    [7, 1, "walk"],
    [2, 3, 3],
  ]) {
    const page = await resume(dealt([hand, [4], [5]]), { reducedMotion: "no-preference" });
    await press(page, "손패 보기");
    await page.waitForFunction(() => document.getAnimations().length === 0);
    const open = await page.screenshot();
    await page.keyboard.down("Control");
    const shortcut = await page.screenshot();
    await page.keyboard.up("Control");
    const back = await page.screenshot();
    await page.mouse.move(100, -5);
    const outside = await page.screenshot();
    await page.mouse.move(100, 5);
    // Focus that goes to a frame really leaves the window, and the page stays visible.
    await page.evaluate(() => {
      const frame = document.createElement("iframe");
      frame.style.cssText = "position: fixed; opacity: 0";
      document.documentElement.append(frame);
      frame.contentWindow.focus();
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = 0;
      }
    });
    frames.push({ open, shortcut, back, outside, blurred: await page.screenshot() });
  }
  const telling = Object.keys(frames[0]).filter((when) => !frames[0][when].equals(frames[1][when]));
  assert.deepEqual(telling, ["open", "back"]);
});
