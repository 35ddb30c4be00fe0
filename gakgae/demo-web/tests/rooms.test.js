// Everyone on their own phone, over plain HTTP, against the real server.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import {
  NAMES,
  SIZES,
  control,
  doubleTap,
  fileUrl,
  handOf,
  open,
  perform,
  press,
  reload,
} from "./browser.js";
import { eager } from "./positions.js";
import {
  begin,
  codeOf,
  create,
  gather,
  knock,
  listed,
  phone,
  says,
  startServer,
  step,
  until,
} from "./server.js";

test("three phones play a whole game, through a reload and a kill -9 of the server", async (t) => {
  const server = await startServer(t);
  const pages = await gather(server, NAMES.slice(0, 3), { viewport: SIZES[2] });
  const code = await codeOf(pages[2]);
  assert.equal(await control(pages[1], "시작").count(), 0);
  const leader = await begin(pages);
  await leader.locator("[data-my-turn]").waitFor();
  for (const page of pages) {
    await page.locator(".table").waitFor();
    assert.equal(await page.locator("[data-my-turn]").count(), page === leader ? 1 : 0);
    assert.equal(await page.title(), page === leader ? "내 차례 · 각개전투" : "각개전투");
  }

  for (let count = 0; count < 3; count++) await step(pages);
  const { hand } = pages[1].state.view;
  await reload(pages[1]);
  await pages[1].locator("[data-card]").first().waitFor();
  assert.deepEqual(await handOf(pages[1]), hand);

  for (let count = 0; count < 3; count++) await step(pages);
  const { revision } = pages[0].state;
  await server.kill();
  for (const page of pages) {
    await says(page, "연결이 끊겨");
    page.state = null;
  }
  await server.start();
  await until(() => pages.every(({ state }) => state?.revision === revision));

  while (pages[0].state.phase === "playing") await step(pages);
  const { standings } = pages[0].state.view;
  for (const page of pages) {
    await page.locator(".places").waitFor();
    assert.deepEqual(
      await page.locator(".places .name").allTextContents(),
      [1, 2, 3].map((place) => NAMES[standings.indexOf(place)]),
    );
  }
  await press(
    pages.find(({ state }) => state.you === state.host),
    "한 판 더",
  );
  for (const page of pages) {
    await page.locator("[data-card]").first().waitFor();
    assert.deepEqual([(await handOf(page)).length, page.state.code], [8, code]);
  }
});

test("a code is pasted inside a message, names stay text, and the link copies without a secure context", async (t) => {
  const server = await startServer(t);
  const host = await create(server, "<b>민지</b>");
  const code = await codeOf(host);
  assert.equal(await host.evaluate(() => isSecureContext), false);
  assert.ok(await control(host, "시작").isDisabled());
  await press(host, "링크 복사");
  await says(host, "복사했어요");
  assert.equal(await host.evaluate(() => String(getSelection())), `${server.url}?room=${code}`);

  const guest = await phone(server.url);
  await press(guest, "각자 폰");
  await press(guest, "참가하기");
  await says(guest, "여섯 글자");
  await guest.getByLabel("방 코드").fill(`${"들어와! ".repeat(50)}코드: ${code.toLowerCase()}.`);
  await guest.getByLabel("내 이름").pressSequentially("\u3164");
  await press(guest, "참가하기");
  assert.equal(await codeOf(guest), code);
  assert.deepEqual(await listed(guest), ["<b>민지</b>", "2번 플레이어"]);

  for (const label of ["빼기: 2번", /^빼기$/]) await press(host, label);
  await says(guest, "방에서 뺐어요");
  assert.equal(await guest.getByLabel("방 코드").inputValue(), code);
  await reload(guest);
  await control(guest, "시작").waitFor();
});

test("an unknown, full or expired room each says so", async (t) => {
  const server = await startServer(t);
  const pages = await gather(server, NAMES);
  const code = await codeOf(pages[0]);
  const late = await knock(server, "x");
  const tries = async (code, words) => {
    await late.getByLabel("방 코드").fill(code);
    await press(late, "참가하기");
    await says(late, words);
  };
  await says(late, "그런 방은 없어요");
  await tries(`${server.url}?room=${code}`, "가득 찼어요");

  const gone = await create(server);
  const expired = await codeOf(gone);
  await press(gone, "방 나가기");
  await gone.locator("dialog .red").click();
  await control(gone, "방 만들기").waitFor();
  await tries(expired, "만료되어");
  await server.kill();
  await tries(code, "연결할 수 없어요");
});

test("others see who is away, and a host who leaves is replaced", async (t) => {
  const server = await startServer(t);
  const [host, second, third] = await gather(server, NAMES.slice(0, 3));
  await begin([host, second, third]);
  const context = third.context();
  await third.close();
  await says(host, "자리 비움");
  const reopened = await context.newPage();
  await reopened.goto(server.url);
  await reopened.locator("[data-card]").first().waitFor();
  assert.deepEqual(await handOf(reopened), third.state.view.hand);

  await press(host, "메뉴");
  await press(host, "방 나가기");
  await press(host, "방 나가기");
  await says(second, "이제 내가 방장이에요");
  await press(second, "메뉴");
  await press(second, "그만하기");
  await press(second, "그만하기");
  await says(reopened, "도중에 끝낸 판");
  await press(second, "대기실로");
  await codeOf(reopened);
  assert.deepEqual(await listed(reopened), ["준호", "서연"]);
});

test("a connection that dies silently is replaced, and the action lost with it happens once", async (t) => {
  const server = await startServer(t);
  const prepare = async (page) => {
    await page.clock.install();
    await page.addInitScript(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (message) {
        if (window.dying && message.includes('"act"'))
          [this.dead, this.onmessage, window.dying] = [true, null, false];
        if (!this.dead) send.call(this, message);
      };
    });
  };
  const pages = await gather(server, NAMES.slice(0, 2), { prepare });
  const leader = await begin(pages);
  const { revision, view } = leader.state;
  await leader.evaluate(() => (window.dying = true));
  await perform(leader, eager(view), view);
  await leader.clock.runFor(16_000);
  await until(() => pages.every(({ state }) => state.revision > revision));
  assert.equal(leader.state.revision, revision + 1);
});

test("a seat survives a reload when storage is full", async (t) => {
  const fill = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const page = await create(await startServer(t), "민지", {
    prepare: (page) => page.addInitScript(fill),
  });
  await reload(page);
  await codeOf(page);
  assert.deepEqual(await listed(page), ["민지"]);
});

test("a stored seat of version 1 is offered to the server, and forgotten when its room is gone", async (t) => {
  const stored = JSON.parse(
    fs.readFileSync(new URL("samples/storage-v1.json", import.meta.url), "utf8"),
  );
  const { url } = await startServer(t);
  const page = await phone(url, { stored });
  await says(page, "There is no such room");
  assert.equal(await page.evaluate(() => localStorage["gakgae.seat"]), undefined);
  await page.goto(`${url}?room=KMPQRT`);
  await says(page, "There is no such room");
  assert.doesNotMatch(await page.evaluate(() => localStorage["gakgae.seats"]), /KMPQRT/);
});

test("on a plain web host or as a file, the page explains how to get a server", async () => {
  for (const page of [await open(), await open({ url: fileUrl })]) {
    await press(page, "각자 폰");
    await says(page, "cargo xtask demo gakgae --host");
  }
});

test("a double tap removes nobody, and does not dismiss a question", async (t) => {
  const [host] = await gather(await startServer(t), NAMES.slice(0, 4));
  await doubleTap(host, control(host, "빼기: 준호"));
  await says(host, "준호 님을 방에서 뺄까요");
  await press(host, /^빼기$/);
  await begin([host]);
  assert.deepEqual(
    host.state.players.map(({ name }) => name),
    ["민지", "서연", "도윤"],
  );
  await press(host, "메뉴");
  await doubleTap(host, control(host, "방 나가기"));
  assert.match(await host.locator("dialog").textContent(), /나갈까요/);
});

test("a seat is kept through a visit to another room, and its typed code returns to it", async (t) => {
  const server = await startServer(t);
  const pages = await gather(server, NAMES.slice(0, 2));
  const [guest, code] = [pages[1], await codeOf(pages[0])];
  await begin(pages);
  const { hand } = guest.state.view;
  await guest.goto(`${server.url}?room=${await codeOf(await create(server))}`);
  await guest.getByLabel("내 이름").press("Enter");
  await press(guest, "방 나가기");
  await guest.getByLabel("방 코드").fill(code);
  await press(guest, "참가하기");
  await guest.locator("[data-card]").first().waitFor();
  assert.deepEqual(await handOf(guest), hand);
});

test("an invitation says so and leads with Join, and a new name renumbers nobody", async (t) => {
  const server = await startServer(t);
  const [host, second, third] = await gather(server, ["민지", "", ""]);
  const fourth = await phone(`${server.url}?room=${await codeOf(host)}`);
  await says(fourth, "초대했어요");
  assert.deepEqual(await fourth.locator(".gold").allTextContents(), ["참가하기"]);
  await fourth.getByLabel("내 이름").press("Enter");
  await press(second, "방 나가기");
  await press(fourth, "이름 바꾸기");
  await fourth.getByLabel("내 이름").fill("");
  await fourth.keyboard.insertText("각".repeat(21).normalize("NFD"));
  assert.equal(await fourth.getByLabel("내 이름").inputValue(), "각".repeat(20));
  await fourth.getByLabel("내 이름").fill("민지");
  await fourth.keyboard.press("Enter");
  await says(third, "4번 민지");
  await third.locator(".seats .name").nth(3).waitFor({ state: "detached" });
  assert.deepEqual(await listed(third), ["1번 민지", "3번 플레이어", "4번 민지"]);
});

test("a one-phone game started from an invitation is resumed by a reload, even with a seat held", async (t) => {
  const server = await startServer(t);
  const page = await create(server);
  await page.goto(`${server.url}?room=CCCCCC`);
  await press(page, "폰 하나");
  await press(page, "시작");
  await press(page, "손패 보기");
  const hand = await handOf(page);
  await reload(page);
  await press(page, "손패 보기");
  assert.deepEqual(await handOf(page), hand);
});

test("a server that is slow or down is named as such, and not as missing", async (t) => {
  const server = await startServer(t);
  const leader = await begin(await gather(server, NAMES.slice(0, 2)));
  await leader.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      if (!message.includes('"act"')) send.call(this, message);
    };
  });
  await perform(leader, eager(leader.state.view), leader.state.view);
  await says(leader, "서버의 답을 기다리고");
  await server.kill();
  await says(leader, "연결이 끊겨");
  for (const label of ["메뉴", "방 나가기", "방 나가기", "방 만들기"]) await press(leader, label);
  await says(leader, "연결할 수 없어요");
});

test("a room needs no WebAssembly", async (t) => {
  const prepare = (page) => page.addInitScript(() => delete window.WebAssembly);
  const pages = await gather(await startServer(t), ["민지", "준호"], { prepare });
  const leader = await begin(pages);
  const { view } = leader.state;
  await perform(leader, view.legalActions[0], view);
  await until(() => pages.every(({ state }) => state.view.events.length > 0));
});
