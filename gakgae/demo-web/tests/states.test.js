// Every state of the page, at every size. With GAKGAE_SHOTS=FOLDER, each is also photographed.

import path from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { en } from "../src/text/en.js";
import { ko } from "../src/text/ko.js";
import {
  LABELS,
  NAMES,
  SIZES,
  lowerShield,
  open,
  pick,
  press,
  report,
  resume,
  skipGuard,
  stopClock,
} from "./browser.js";
import { crowded, duel, eager, finished, reached } from "./positions.js";
import {
  begin,
  codeOf,
  create,
  gather,
  knock,
  phone,
  says,
  startServer,
  step,
  until,
} from "./server.js";

const shots = process.env.GAKGAE_SHOTS;

/** Runs in the page: what is cut off, hidden under something else, or too small to tap. */
function layoutFaults() {
  const faults = [];
  const name = (element) => element.getAttribute("aria-label") ?? element.textContent;
  const scope = document.querySelector("dialog") ?? document.querySelector(".results") ?? document;
  for (const main of scope.querySelectorAll("footer .button, .setup .gold, .answers .button")) {
    if (main.getBoundingClientRect().bottom > innerHeight)
      faults.push(`below the fold: ${name(main)}`);
  }
  for (const label of scope.querySelectorAll(".plate .name")) {
    const isCut = label.scrollHeight > label.clientHeight * 1.3;
    if (isCut && /^(.번 플레이어|Player .)$/.test(label.textContent))
      faults.push(`cut: ${name(label)}`);
  }
  for (const control of scope.querySelectorAll("button:enabled, input")) {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`covered: ${name(control)}`);
    if (Math.min(width, height) < 24) faults.push(`small: ${name(control)}`);
  }
  document.querySelector("main").scrollTo(0, 0);
  if (document.querySelector("dialog")) return faults;

  const apart =
    scope === document
      ? ".plate, .caption, .prompt, .cover, .bar button, .actions button"
      : ".results :is(header, li, footer), .bar button";
  const labels = [...document.querySelectorAll(apart)]
    .filter((label) => label.hasChildNodes() && label.checkVisibility({ visibilityProperty: true }))
    .map((label) => [name(label), label.getBoundingClientRect()]);
  labels.forEach(([label, a], index) => {
    if (a.left < 0 || a.top < 0 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
      faults.push(`cut off: ${label}`);
    for (const [other, b] of labels.slice(index + 1)) {
      const [across, down] = [
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      ];
      if (across > 1 && down > 1) faults.push(`overlap: ${label} / ${other}`);
    }
  });
  return faults;
}

async function inspect(page, state, sizes = SIZES) {
  const faults = [];
  await lowerShield(page);
  for (const button of await page.locator("[data-guarded]").all()) await button.evaluate(skipGuard);
  // Ends at the size that a page opens in.
  for (const size of sizes.toReversed()) {
    await page.setViewportSize(size);
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          const observer = new ResizeObserver(() => resolve(observer.disconnect()));
          observer.observe(document.querySelector("main"));
        }),
    );
    if (shots)
      await page.screenshot({
        path: path.join(shots, `${state}-${size.width}x${size.height}.png`),
      });
    faults.push(
      ...(await page.evaluate(layoutFaults)).map(
        (fault) => `${size.width}×${size.height}: ${fault}`,
      ),
    );
  }

  const names = await page.$$eval("button, input, a", (all) =>
    all.map((one) => one.getAttribute("aria-label") ?? one.textContent),
  );
  faults.push(
    ...LABELS.filter((label) => names.filter((name) => name.includes(label)).length > 1).map(
      (label) => `twice: ${label}`,
    ),
  );
  report(state, faults);
}

async function audit(page, state, sizes = SIZES) {
  await inspect(page, state, sizes);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  report(
    state,
    serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
  );
}

test("the first screen and the guide fit and are accessible", async () => {
  const page = await open();
  await audit(page, "home");
  await press(page, "5명");
  await inspect(page, "home-five");
  await press(page, "게임 방법");
  await audit(page, "guide");
  await press(page, "닫기");
  await press(page, "각자 폰");
  await page.getByText("서버가 필요해요").waitFor();
  await audit(page, "no-server");
  await press(page, "English");
  await press(page, "One phone");
  await inspect(page, "home-english");
});

test("each step of a two-player turn fits and is accessible", async () => {
  const page = await resume(duel());
  await audit(page, "cover");
  await press(page, "손패 보기");
  await pick(page, 2, 3);
  await audit(page, "picked");
  await pick(page, 3);
  await press(page, "내기");
  await audit(page, "refusal");
  await press(page, "패스");
  await audit(page, "reserve");
  await press(page, "취소");
  await pick(page, 2, 3);
  await press(page, "내기");
  await inspect(page, "displaced");
  await press(page, "가져오기");
  await audit(page, "gaps");
  await press(page, "메뉴");
  await audit(page, "menu");
  await press(page, "지난 차례들");
  await inspect(page, "log");
  await press(page, "닫기");
  await press(page, "메뉴");
  await press(page, "그만하기");
  await inspect(page, "stop");
  await press(page, "그만하기");
  await inspect(page, "stopped");
});

test("a table of five fits and is accessible", async () => {
  const game = reached(
    5,
    eager,
    (view) => view.events.length > 14 && view.passes === 2 && view.field.set.count > 1,
  );
  const page = await resume(game, { prepare: stopClock });
  await inspect(page, "cover-five");
  await press(page, "손패 보기");
  await inspect(page, "five");
  await press(page, "패스");
  await inspect(page, "drawn");
  await audit(await resume(finished(5)), "results");
});

test("the longest names fit, in English", async () => {
  const game = reached(4, eager, (view) => view.finished.length === 1 && view.phase === "resolve");
  const names = [
    "W".repeat(20),
    "가나다라마바사아자차카타파하가나다라마바",
    "",
    "Grandma and Grandpa",
  ];
  const page = await resume(game, {
    names,
    stored: { "gakgae.settings": { version: 1, language: "en" } },
  });
  await inspect(page, "cover-english");
  await press(page, "Show my hand");
  await inspect(page, "four-english");
});

test("every card and gap of a 35-card hand can be hit", async () => {
  const game = crowded(35);
  const page = await resume(game);
  await press(page, "손패 보기");
  const { start, count } = eager(game.view(game.turn()));
  await pick(page, ...Array.from({ length: count }, (_, index) => start + index));
  await audit(page, "crowded");
  await press(page, "내기");
  await press(page, "가져오기");
  await inspect(page, "crowded-gaps");
});

test("each state of a room fits and is accessible", async (t) => {
  const server = await startServer(t);
  const lost = await knock(server, "CCCCCC");
  await lost.getByText("그런 방은 없어요").waitFor();
  await audit(lost, "room-unknown");
  await inspect(await create(server), "lobby-alone");

  const pages = await gather(server, NAMES.slice(0, 3));
  await codeOf(pages[0]);
  await audit(pages[0], "lobby");
  await inspect(pages[1], "lobby-guest");
  const leader = await begin(pages);
  await audit(leader, "room-my-turn");
  const guest = pages.findLast((page) => page !== leader);
  const url = leader.url();
  await leader.goto("about:blank");
  await guest.getByText("자리 비움").waitFor();
  await audit(guest, "room-waiting");
  await leader.goto(url);

  const second = await guest.context().newPage();
  await second.goto(url);
  await guest.getByText("다른 창에서").waitFor();
  await audit(guest, "room-replaced");
  await press(guest, "여기서 계속");
  // Until it has been told, the second window would come back after the kill and take the seat.
  await second.getByText("다른 창에서").waitFor();
  await guest.locator(".table").waitFor();

  await server.kill();
  await guest.getByText("연결이 끊겨").waitFor();
  await inspect(guest, "room-offline");
  await server.start();
  await guest.getByText("연결이 끊겨").waitFor({ state: "hidden" });

  await until(() => guest.state.players.every(({ presence }) => presence === "here"));
  const host = pages.find(({ state }) => state.you === guest.state.host);
  for (const label of ["메뉴", "그만하기", "그만하기"]) await press(host, label);
  const other = pages.find((page) => page !== host);
  await other.getByText("방장을 기다리고").waitFor();
  await inspect(other, "room-results");
});

for (const language of ["ko", "en"]) {
  const words = { ko, en }[language];
  const stored = { "gakgae.settings": { version: 1, language } };
  // What fits the three smallest screens fits the others, and the languages share their markup.
  const sizes = shots ? SIZES : [SIZES[2], SIZES[3], SIZES[5]];
  const look = (page, state) => inspect(page, `${state}-${language}`, sizes);
  const study = language === "en" ? look : (page, state) => audit(page, `${state}-ko`, sizes);

  test(`dropping a player and replacing a game fit (${language})`, async () => {
    const game = reached(5, eager, (view) => view.finished.length === 1 && view.phase === "act");
    const page = await resume(game, { names: ["", "민지", "", "민지", ""], stored });
    await press(page, words.reveal);
    await look(page, "unnamed");
    await press(page, words.menu);
    await press(page, words.drop);
    await study(page, "drop");
    await page.locator("dialog .button").first().click();
    await look(page, "drop-sure");
    await press(page, words.dropNow);
    await look(page, "dropped");
    await page.goto(`${page.url()}?room=CCCCCC`);
    await press(page, words.onePhone);
    await press(page, words.start);
    await look(page, "replace");
  });

  test(`each state of a room that people leave and join fits (${language})`, async (t) => {
    const server = await startServer(t, { awayGrace: 1 });
    const enter = async (query, label) => {
      const page = await phone(server.url + query, { stored });
      if (!query) await press(page, words.ownPhones);
      else if (label) await study(page, label);
      await press(page, query ? words.join : words.createRoom);
      await until(() => page.state);
      return page;
    };
    const host = await enter("");
    const query = `?room=${await codeOf(host)}`;
    const pages = [host, await enter(query, "invited")];
    while (pages.length < 5) pages.push(await enter(query));
    const absent = pages.pop();
    await absent.close();
    await says(host, words.away);
    await look(host, "lobby-full");
    await press(host, words.rename);
    await study(host, "rename");
    await press(host, words.close);
    await press(host, words.start);
    await look(host, "skip");
    await press(host, words.skip);
    await until(() => pages.every(({ state }) => state.view));

    // Two walk off, one of them on turn.
    while (host.state.view.turn === 0) await step(pages);
    const onTurn = pages[host.state.view.turn];
    const [guest, other] = pages.filter((page) => page !== host && page !== onTurn);
    await Promise.all([onTurn.close(), other.close()]);
    await until(() => host.state.players.filter(({ overdue }) => overdue).length === 2);
    await says(host, words.youMayGoOn);
    await study(host, "overdue");
    await look(guest, "overdue-guest");
    await host.locator(".offer").click();
    await press(host, words.dropNow);
    await host.locator("[data-withdrawn]").waitFor();
    await look(host, "withdrawn");
    for (const label of [words.menu, words.inviteMore]) await press(host, label);
    await study(host, "invite");
    await press(host, words.close);

    const late = await absent.context().newPage();
    await late.goto(server.url);
    await late.getByRole("heading", { name: words.nextGame }).waitFor();
    await study(late, "next-game");
    for (const label of [words.menu, words.leave, words.leave]) await press(guest, label);
    await host.locator('[data-key="goOn"], .offer').click();
    await press(host, words.dropNow);
    await says(host, words.nobodyLeft);
    await study(host, "results-left");
  });
}
