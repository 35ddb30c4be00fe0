import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "janggi";
import { PHONE, WIN, boardOf, gameAfter, usePage } from "./page.js";

const open = usePage();
const HALF_TURN = /^matrix\(-1, .*, -1, 0, 0\)$/;

test("undo goes back to the start, and a pass gives up the turn", async () => {
  const player = await open({ game: gameAfter("a4b4"), frozen: true });
  await player.press("한 수 쉬기");
  assert.equal(await player.message(), "한이 한 수 쉬었어요");
  for (const count of ["1수", "0수"]) {
    await player.wait(250);
    await player.press("무르기");
    assert.equal(await player.text(".count"), count);
  }
  assert.equal(await player.board(), boardOf(new Game()));
  assert.ok(await player.button("무르기").isDisabled());
});

test("a second press of one tool within 250 ms is ignored, unless it is an undo", async () => {
  const player = await open({ game: gameAfter("a4b4 a7b7 i4h4"), frozen: true });
  async function pressTwice(label) {
    await player.press(label);
    await player.wait(240);
    await player.press(label);
  }
  await pressTwice("무르기");
  assert.equal(await player.text(".count"), "1수");
  await pressTwice("한 수 쉬기");
  assert.equal(await player.text(".count"), "2수");
  await pressTwice("마주보기");
  assert.equal(await player.button("마주보기").getAttribute("aria-pressed"), "true");
  await pressTwice("기권");
  assert.ok(await player.button("정말 기권?").isVisible());
});

test("resigning takes a second press within 2.5 s, and the side to move loses", async () => {
  const player = await open({ game: gameAfter("a4b4"), frozen: true });
  await player.press("기권");
  await player.wait(2500);
  assert.equal(await player.button("정말 기권?").count(), 0);
  await player.press("기권");
  await player.play("a7b7");
  assert.equal(
    await player.button("정말 기권?").count(),
    0,
    "the offer is not left to the other side",
  );
  await player.press("기권");
  await player.wait(2490);
  await player.press("정말 기권?");
  assert.equal(await player.text(".headline"), "🏆한 승리초가 기권함");
});

test("face to face turns Han's pieces and card, starts on for touch, and is remembered", async () => {
  const player = await open({ ...PHONE, game: new Game() });
  assert.match(await player.style(".card.han", "transform"), HALF_TURN);
  assert.match(await player.style("[data-square=e9] .glyph", "transform"), HALF_TURN);
  assert.equal(await player.style("[data-square=e2] .glyph", "transform"), "none");
  await player.press("마주보기");
  await player.reload();
  assert.equal(await player.style(".card.han", "transform"), "none");
  assert.equal(await player.style("[data-square=e9] .glyph", "transform"), "none");

  const desktop = await open({ game: new Game() });
  assert.equal(await desktop.style(".card.han", "transform"), "none");
});

test("the tally counts each game once, for as long as the page is open", async () => {
  const player = await (await open()).start();
  await player.play(WIN);
  assert.equal(await player.text(".headline"), "🏆초 승리궁을 잡음");
  assert.ok(await player.button("무르기").isDisabled());
  await player.press("복기하기");
  await player.press("결과 보기");
  assert.equal(await player.text(".tally"), "오늘 전적초 1승 0패 0무한 0승 1패 0무");
  await player.press("한 판 더");
  assert.equal(await player.board(), boardOf(new Game()));
  await player.play(WIN);
  assert.equal(await player.text(".tally"), "오늘 전적초 2승 0패 0무한 0승 2패 0무");

  await player.reload();
  await player.start();
  await player.play(WIN);
  assert.match(await player.text(".tally"), /초 1승/);
});

test("a new game begun by accident can be taken back, even after a reload", async () => {
  const player = await open({ game: gameAfter("a4b4 a7b7") });
  await player.press("새 판");
  await player.press("닫기");
  assert.equal(await player.text(".count"), "2수");
  for (let time = 0; time < 2; time++) {
    await player.reload();
    await player.press("새 판");
    await player.press("이대로 시작");
    assert.equal(await player.text(".count"), "0수");
  }
  await player.press("두던 판 되살리기");
  await player.press("무르기");
  assert.equal(await player.board(), boardOf(gameAfter("a4b4")));
});

test("English is a switch away, keeps the game, and is remembered", async () => {
  const player = await open({ game: gameAfter("a4b4"), locale: "en-US" });
  assert.equal(await player.message(), "한 차례예요");
  await player.press("English");
  await player.play("a7b7");
  await player.reload();
  assert.equal(await player.page.getAttribute("html", "lang"), "en");
  assert.equal(await player.text(".count"), "2 moves");
  await player.press("How to play");
  assert.deepEqual((await player.text("body")).match(/[가-힣]+/g), ["한국어"]);
});

test("the help has a diagram for each piece, tips and questions", async () => {
  const player = await open();
  await player.press("하는 법");
  const headings = await player.page.locator(".help h3").allTextContents();
  assert.deepEqual(headings, ["이렇게 둬요", "기물의 길", "규칙", "이기는 요령", "자주 묻는 질문"]);
  const marks = await player.page.$$eval(".diagram", (all) =>
    all.map((diagram) =>
      [".dot, .takes", ".cross"].map((mark) => diagram.querySelectorAll(mark).length),
    ),
  );
  assert.deepEqual(marks, [
    [8, 0],
    [3, 0],
    [14, 0],
    [5, 3],
    [6, 2],
    [7, 1],
    [4, 0],
  ]);
  assert.equal(await player.page.locator("[data-square]").count(), 90);
  assert.match(await player.text(".help"), /장군과 빅장을 한꺼번에 받고 쉬어도 .*무승부/);
});

test("a move clicks, unless the sound is off", async () => {
  function countSounds() {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  }
  const player = await open({ game: new Game(), prepare: countSounds });
  await player.play("a4b4");
  assert.equal(await player.page.evaluate("sounds"), 1);
  await player.press("소리");
  await player.reload();
  await player.play("a7b7");
  assert.equal(await player.page.evaluate("sounds"), 0);
});

test("the screen stays awake during a game, and only then", async () => {
  function fakeWakeLock() {
    window.locks = [];
    window.held = () => window.locks.filter((lock) => !lock.released).length;
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  }
  const player = await open({ prepare: fakeWakeLock });
  const held = () => player.page.evaluate("held()");
  assert.equal(await held(), 0);
  await player.start();
  assert.equal(await held(), 1);
  await player.page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal(await held(), 1, "it is taken again after the page was hidden");
  await player.play(WIN);
  assert.equal(await held(), 0);
});

test("a lost game can be restored after a move, and after a second new game", async () => {
  const player = await open({ game: gameAfter("a4b4 a7b7"), frozen: true });
  for (let time = 0; time < 2; time++) {
    await player.press("새 판");
    await player.press("이대로 시작");
    await player.play("i4h4");
  }
  for (const moves of ["i4h4", "a4b4 a7b7"]) {
    await player.press("두던 판 되살리기");
    assert.equal(await player.board(), boardOf(gameAfter(moves)), "the latest comes back first");
  }
});

test("the browser's Back closes the help, and then leaves a review for its result", async () => {
  const player = await (await open()).start();
  await player.play(WIN);
  await player.press("복기하기");
  await player.press("하는 법");
  await player.page.evaluate("history.back()");
  await player.page.locator(".help").waitFor({ state: "detached" });
  assert.ok(await player.page.getByRole("slider").isVisible());
  await player.page.evaluate("history.back()");
  assert.match(await player.text(".tally"), /초 1승/);
});

test("points are named as the language's records name them", async () => {
  const player = await open({ game: gameAfter("i4h4 h10g8") });
  const shown = async () => [
    await player.page.$$eval("[data-label]", (all) =>
      all.map((mark) => mark.dataset.label).join(""),
    ),
    (await player.text(".log")).match(/\w+ – \w{2}/g).map((move) => move.replace(/ /g, "")),
  ];
  assert.deepEqual(await shown(), ["1234567891234567890", ["79–78", "18–37"]]);
  await player.press("English");
  assert.deepEqual(await shown(), ["abcdefghi10987654321", ["i4–h4", "h10–g8"]]);
});

test("after a pass, by key or by mouse, Enter does not pass again", async () => {
  const player = await open({ game: new Game(), frozen: true });
  const pass = player.button("한 수 쉬기");
  for (const [press, count] of [
    [() => pass.press("Enter"), "1수"],
    [() => pass.click(), "2수"],
  ]) {
    await press();
    await player.wait(300);
    await player.page.keyboard.press("Enter");
    assert.equal(await player.text(".count"), count);
    assert.equal((await player.marked(":focus")).length, 1);
  }
});

test("face to face, a refusal is turned toward the player who was refused", async () => {
  const player = await open({ ...PHONE, game: gameAfter("a4b4"), frozen: true });
  const turning = () => player.style(".message", "transform");
  for (const taps of [["b4"], ["a10", "b5"]]) {
    await player.tap(...taps);
    assert.match(await turning(), HALF_TURN, await player.message());
  }
  await player.tap("a9", "a1", "b5");
  assert.deepEqual([await player.message(), await turning()], ["그 자리로는 못 가요", "none"]);
  await player.tap("a2");
  await player.press("마주보기");
  await player.tap("a9", "b5");
  assert.deepEqual([await player.message(), await turning()], ["그 자리로는 못 가요", "none"]);
});
