// One phone, handed round.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "gakgae";
import { refuseSyncWasm } from "../../../xtask/js/browser.js";
import {
  NAMES,
  SIZES,
  card,
  control,
  handOf,
  lowerShield,
  open,
  perform,
  pick,
  press,
  reload,
  resume,
  stopClock,
  tap,
} from "./browser.js";
import { dealt, duel, instructiveGame, play } from "./positions.js";

const prompt = (page) => page.locator(".prompt").textContent();
const savedGame = async (page) =>
  Game.fromJSON(await page.evaluate(() => JSON.parse(localStorage["gakgae.game"]).game));

for (const [players, viewport] of [
  [2, SIZES[0]],
  [3, SIZES[1]],
  [5, SIZES[2]],
]) {
  test(`${players} players click through a whole game, with taking, Walk, Feed and passes`, async () => {
    const { deck, actions } = instructiveGame(players);
    const game = new Game({ players, deck });
    const page = await resume(game, { viewport, prepare: stopClock });
    let viewer = null;
    for (const action of actions) {
      const view = game.view(game.turn());
      if (view.seat !== viewer) {
        assert.equal(await page.locator(".cover h2").textContent(), `${NAMES[view.seat]} 차례`);
        assert.deepEqual(await handOf(page), []);
        await tap(page, ".cover button");
        viewer = view.seat;
      }
      assert.deepEqual(await handOf(page), view.hand);
      assert.deepEqual(
        (await page.locator(".plate .count").allTextContents()).map((count) => parseInt(count)),
        view.handSizes.map((size, seat) => size || view.finished.indexOf(seat) + 1),
      );
      await perform(page, action, view);
      if (game.apply(action).some(({ drew }) => drew)) await tap(page, '[data-key="handOver"]');
    }

    const places = game
      .standings()
      .map((place, seat) => `${place}등 ${NAMES[seat]}`)
      .sort();
    const shown = await page.locator(".places li").allTextContents();
    assert.deepEqual(
      shown.map((row) => row.split(" ", 2).join(" ")),
      places,
    );
    await press(page, "한 판 더");
    await press(page, "손패 보기");
    assert.equal((await handOf(page)).length, players === 2 ? 11 : 8);
  });
}

test("two play by default, offline, and names stay text", async () => {
  const requests = [];
  const page = await open({
    prepare: (page) => page.on("request", (request) => requests.push(request.url())),
  });
  await press(page, "폰 하나");
  await page.getByLabel("플레이어 1 이름").fill("<img src=x>");
  await press(page, "시작");
  assert.deepEqual(await page.locator(".plate .name").allTextContents(), [
    "<img src=x>",
    "2번 플레이어",
  ]);
  assert.equal(await page.locator("[data-my-turn]").count(), 0);
  await press(page, "손패 보기");
  assert.equal(await page.locator("[data-my-turn] [data-card]").count(), 11);
  assert.deepEqual(requests, [page.url()]);
});

test("a refusal says why, and changes nothing", async () => {
  const page = await resume(duel());
  await press(page, "손패 보기");
  const hand = await handOf(page);
  for (const [cards, words] of [
    [[], /먼저 눌러/],
    [[6], /3번 2장을 넘기에는 장수가 모자라요/],
    [[1, 2], /같은 강아지끼리만/],
    [[2, 6], /붙어 있는 카드만/],
    [[4, 5], /같은 강아지끼리만/],
  ]) {
    await pick(page, ...cards);
    await press(page, "내기");
    assert.match(await prompt(page), words);
    assert.deepEqual(await handOf(page), hand);
  }
  await pick(page, 5);
  await press(page, "내기");
  await press(page, "패스");
  assert.match(await prompt(page), /비었을 때는 패스할 수 없어요/);
});

test("a player who passes sees the card drawn, and then the cover tells only that they drew", async () => {
  const game = dealt([[7], [1], [2]], [play(0)]);
  const page = await resume(game, { prepare: stopClock, viewport: SIZES[1] });
  await press(page, "손패 보기");
  await press(page, "패스");
  game.apply({ type: "pass" });
  await page.clock.runFor(2000);
  assert.deepEqual(await handOf(page), game.view(1).hand);
  assert.match(await prompt(page), new RegExp(`받은 카드: ${game.view(1).hand.at(-1)}번`));
  assert.equal(await page.locator("[data-my-turn]").count(), 0);
  await page.clock.runFor(500);
  assert.deepEqual(await page.locator(".cover li").allTextContents(), [
    "민지 7번 1장을 냈어요.",
    "준호 패스하고 한 장 받았어요.",
  ]);
});

test("behind the cover, the document is the same whatever the hands hold", async () => {
  const documents = [];
  for (const hands of [
    [
      [7, 1],
      [2, 3],
      [4, "walk"],
    ],
    [
      [7, 6],
      ["feed", 5],
      [6, 6],
    ],
  ]) {
    const page = await resume(dealt(hands, [play(0)]), {
      prepare: stopClock,
      reducedMotion: "no-preference",
    });
    await press(page, "손패 보기");
    await press(page, "패스");
    await press(page, "확인");
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await page.locator(".cover :focus").waitFor();
    documents.push(await page.content());
  }
  assert.equal(documents[0], documents[1]);
});

test("taking previews the gap, and nothing happens until it is confirmed", async () => {
  const page = await resume(duel());
  await press(page, "손패 보기");
  await pick(page, 2, 3);
  await press(page, "내기");
  await press(page, "가져오기");
  const previewed = () => page.locator('.card[data-look="picked"]').first().boundingBox();
  assert.ok((await previewed()).x > (await card(page, 1).boundingBox()).x, "beside the like dog");
  await press(page, "맨 왼쪽 자리");
  assert.ok((await previewed()).x < (await card(page, 0).boundingBox()).x);
  await press(page, "취소");
  assert.equal((await savedGame(page)).view(1).phase, "resolve");
});

test("a set that is too weak is told what it lacks", async () => {
  const stored = { "gakgae.settings": { version: 1, language: "en" } };
  for (const [lead, cards, words] of [
    [[3, 3], [0], "Too few cards to beat two 3s."],
    [[3, 3], [1, 2], "Beat two 3s: more cards, or a higher number."],
    [[7], [0], "Only more cards can beat one 7."],
  ]) {
    const page = await resume(dealt([lead, [7, 2, 2]], [play(0, lead.length)]), { stored });
    await press(page, "Show my hand");
    await pick(page, ...cards);
    await tap(page, '[data-key="play"]');
    assert.equal(await prompt(page), words);
  }
});

test("a player can be dropped, and the rest play on through a reload", async () => {
  const page = await resume(dealt([[7], [1], [2]], [play(0)]));
  for (const label of ["손패 보기", "메뉴", "플레이어 빼기", "준호", "이번 판에서 빼기"])
    await press(page, label);
  await reload(page);
  assert.equal(await page.locator(".cover h2").textContent(), "서연 차례");
  assert.equal(await page.locator(".cover li").last().textContent(), "준호 이번 판에서 빠졌어요.");
  for (const label of ["메뉴", "플레이어 빼기"]) await press(page, label);
  assert.equal(await control(page, "준호").count(), 0);
  for (const label of ["민지", "이번 판에서 빼기"]) await press(page, label);
  assert.deepEqual(await page.locator(".places .name").allTextContents(), ["서연", "민지", "준호"]);
  await press(page, "한 판 더");
  assert.match(await page.locator("dialog").textContent(), /민지, 준호 님도 다시 함께하나요/);
  await press(page, "함께 하기");
  assert.deepEqual(await page.locator(".plate .name").allTextContents(), NAMES.slice(0, 3));
});

test("Play again deals to those who stayed, under the names that they had", async () => {
  const game = dealt([[7], [1], [2], [3]]);
  game.withdraw(1);
  game.stop();
  const page = await resume(game, { names: ["민지", "", "", "도윤"] });
  await press(page, "한 판 더");
  await reload(page);
  const names = await page.locator(".plate .name").allTextContents();
  assert.deepEqual(names, ["민지", "3번 플레이어", "도윤"]);
});

test("no number of taps on one spot drops a player or stops the game", async () => {
  const page = await resume(dealt([[7], [1], [2], [3], [4]]));
  const before = (await savedGame(page)).toJSON();
  const tapThrice = async (locator) => {
    const box = await locator.boundingBox();
    for (let count = 0; count < 3; count++) {
      await lowerShield(page);
      await page.mouse.click(box.x + box.width / 3, box.y + box.height / 2);
    }
    assert.deepEqual((await savedGame(page)).toJSON(), before);
    await page.evaluate(() => document.querySelector("dialog")?.remove());
  };
  for (const size of [SIZES[2], SIZES[5]]) {
    await page.setViewportSize(size);
    for (const path of [["그만하기"], ["플레이어 빼기"], ...NAMES.map((name) => ["빼기", name])]) {
      for (const label of ["메뉴", ...path.slice(0, -1)])
        await control(page, label).dispatchEvent("click");
      await tapThrice(control(page, path.at(-1)));
    }
  }
});

test("a turn can be played by keyboard alone, and is announced", async () => {
  const page = await resume(duel());
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.locator(".cover :focus").waitFor();
  await keys(
    "Enter",
    "Space",
    "Escape",
    "ArrowRight",
    "ArrowRight",
    "Space",
    "ArrowRight",
    "Space",
    "ArrowDown",
    "Enter",
  );
  assert.equal(await page.locator("[aria-live]").textContent(), "준호 5번 2장을 냈어요.");
  await keys("Tab", "Enter", "Home", "ArrowRight", "ArrowDown", "Enter");
  assert.deepEqual((await savedGame(page)).toJSON().actions.slice(1), [
    play(2, 2),
    { type: "take", at: 1 },
  ]);
  await page.locator(".cover :focus").waitFor();
  await keys(
    "Shift",
    "Enter",
    "End",
    "Shift+Tab",
    "ArrowDown",
    "Enter",
    "Tab",
    "Space",
    "ArrowDown",
    "Enter",
  );
  assert.deepEqual((await savedGame(page)).toJSON().actions.at(-1), { type: "pass", reserve: 1 });
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`cards travel when dealt, played, displaced, inserted and drawn, unless motion is reduced (${reducedMotion})`, async () => {
    const count = (page) =>
      page.addInitScript(() => {
        const { animate } = Element.prototype;
        window.flights = [];
        Element.prototype.animate = function (frames, options) {
          if (frames.length > 2)
            window.flights.push(this.querySelector("use").getAttribute("href"));
          return animate.call(this, frames, options);
        };
      });
    const game = dealt([[1], [2, 6, 6, 6, 6, 6, 6, 6], [4]]);
    const page = await resume(game, {
      reducedMotion,
      prepare: (page) => Promise.all([count(page), stopClock(page)]),
    });
    const flown = async (...faces) => {
      const flights = await page.evaluate(() => window.flights.splice(0));
      if (reducedMotion === "reduce") assert.deepEqual(flights, []);
      else
        for (const face of faces)
          assert.ok(flights.includes(`#art-${face}`), `${face} in ${flights}`);
    };
    const turn = async (action) => {
      await page.clock.runFor(3000);
      await tap(page, ".cover button");
      await flown();
      await perform(page, action, game.view(game.turn()));
      game.apply(action);
    };
    await flown("back");
    await turn(play(0));
    await flown(1);
    await turn(play(0));
    await flown(2, 1);
    await perform(page, { type: "take", at: 3 });
    game.apply({ type: "take", at: 3 });
    await flown(1);
    await turn({ type: "pass" });
    await flown(game.view(2).hand.at(-1));
  });
}

test("without WebAssembly the page says why one phone cannot play, and keeps the saved game", async () => {
  const prepare = (page) => page.addInitScript(() => delete window.WebAssembly);
  const page = await resume(duel(), { prepare });
  assert.match(await page.getByRole("alert").textContent(), /WebAssembly/);
  assert.equal(await control(page, "시작").count(), 0);
  assert.equal(await page.locator(".notices").textContent(), "");
  assert.deepEqual((await savedGame(page)).toJSON(), duel().toJSON());
});

test("a saved game resumes where wasm may only be compiled asynchronously", async () => {
  const page = await resume(duel(), { prepare: (page) => page.addInitScript(refuseSyncWasm) });
  await press(page, "손패 보기");
  assert.deepEqual(await handOf(page), duel().view(1).hand);
});
