// On one phone, a hand is never left in view for the next person.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium, serveFolder } from "../../../xtask/js/browser.js";
import { control, folder, handOf, pick, press, resume, stopClock } from "./browser.js";
import { dealt, duel } from "./positions.js";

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
