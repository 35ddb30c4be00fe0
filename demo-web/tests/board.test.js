import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "janggi";
import { BIKJANG, CHECK, HAN_STUCK, PHONE, WIN, boardOf, gameAfter, usePage } from "./page.js";

const open = usePage();
const LIME = "rgb(189, 245, 60)";
const chosen = (player) => player.page.locator('.choice[aria-pressed="true"]').allInnerTexts();

test("two presses set the default board, with Cho below and to move", async () => {
  const player = await (await open()).start();
  assert.equal(await player.page.locator("[data-square]").count(), 90);
  assert.equal(
    await player.board(),
    "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR",
  );
  const [cho, han] = [
    await player.point("a1").boundingBox(),
    await player.point("i10").boundingBox(),
  ];
  assert.ok(cho.y > han.y && cho.x < han.x);
  assert.equal(await player.message(), "초 차례예요");
});

test("Han chooses a formation first, then Cho, each from their own left", async () => {
  const player = await open();
  await player.press("둘이서 시작");
  const dialog = player.page.getByRole("dialog", { name: "마상 배치" });
  const [han, cho] = await dialog.getByRole("group").all();
  for (const group of [han, cho]) {
    const pictures = await group.locator(".row").allTextContents();
    assert.deepEqual(pictures, ["馬象馬象", "象馬象馬", "馬象象馬", "象馬馬象"]);
    const labels = await group.getByRole("button").allInnerTexts();
    assert.deepEqual(
      labels.map((label) => label.trim()),
      ["마상마상", "상마상마", "마상상마", "상마마상"],
    );
  }
  assert.match((await chosen(player)).join(), /^\s*마상마상,\s*마상마상$/);
  assert.match(await player.text("[aria-current=step] h3"), /^한/);
  await han.getByRole("button", { name: "상마상마" }).click();
  assert.match(await player.text("[aria-current=step] h3"), /초/);
  await cho.getByRole("button", { name: "마상상마" }).click();
  await player.press("이대로 시작");
  assert.match(await player.board(), /^rnba1anbr\/.*\/RNBA1ABNR$/);

  await player.reload();
  await player.press("새 판");
  assert.match((await chosen(player)).join(), /상마상마,\s*마상상마$/);
});

test("pieces are outlines of their own characters, in their colours and sized by rank", async () => {
  const player = await open({ game: new Game() });
  const seen = await player.page.$$eval("[data-piece]", (points) =>
    points.map((point) => {
      const glyph = point.querySelector(".glyph");
      return {
        piece: point.dataset.piece,
        character: glyph.href.baseVal.at(-1),
        outline: document.querySelector(glyph.href.baseVal).tagName,
        colour: getComputedStyle(glyph).fill.match(/\d+/g).map(Number),
        rim: document.querySelector(point.querySelector("[href^='#rim']").href.baseVal).tagName,
        width: point.firstChild.getBoundingClientRect().width,
      };
    }),
  );
  const find = (piece) => seen.find((entry) => entry.piece === piece);
  const kinds = ["general", "guard", "chariot", "horse", "elephant", "cannon", "soldier"];
  const characters = (side) => kinds.map((kind) => find(`${side}-${kind}`).character).join("");
  assert.equal(characters("cho"), "楚士車馬象包卒");
  assert.equal(characters("han"), "漢士車馬象包兵");
  for (const { piece, outline, colour } of seen) {
    assert.equal(outline, "path");
    assert.equal(colour.indexOf(Math.max(...colour)), piece.startsWith("cho") ? 1 : 0, piece);
  }
  assert.notEqual(find("cho-horse").rim, find("han-horse").rim, "more than colour parts the sides");
  assert.ok(find("cho-general").width > find("cho-chariot").width);
  assert.ok(find("cho-chariot").width > find("cho-soldier").width);
});

test("lime marks the mover and the selection, and yellow the last move", async () => {
  const player = await open({ game: new Game() });
  assert.equal(await player.style(".card.cho", "borderColor"), LIME);
  await player.tap("a7");
  assert.deepEqual(await player.marked(".selected"), []);
  await player.tap("a4", "a4");
  assert.deepEqual(await player.marked(".selected"), [], "a second tap puts the piece down");
  await player.tap("a4", "b1");
  assert.deepEqual(await player.marked(".selected"), ["b1"]);
  assert.match(await player.style(".selected", "boxShadow", "::after"), /157, 255, 31/);
  await player.tap("c3");
  assert.deepEqual(await player.marked(".selected"), []);
  assert.deepEqual(await player.marked(".last"), ["c3", "b1"]);
  assert.match(await player.style(".last", "boxShadow", "::after"), /255, 232, 31/);
  assert.equal(await player.style(".card.han", "borderColor"), LIME);
  assert.notEqual(await player.style(".card.cho", "borderColor"), LIME);
  assert.equal(await player.text(".count"), "1수");
});

test("selecting a piece changes nothing about any other point", async () => {
  const player = await open({ game: new Game() });
  const others = () =>
    player.page.$$eval(".point:not([data-square=b1], [data-square=e2])", (points) =>
      points.map((point) => {
        const looks = [null, "::before", "::after"].map((part) => {
          const { content, cursor, background, outline, filter } = getComputedStyle(point, part);
          return [content, cursor, background, outline, filter];
        });
        return point.parentElement.outerHTML + looks;
      }),
    );
  const before = await others();
  await player.tap("b1");
  await player.point("c3").hover();
  assert.deepEqual(await others(), before);
  assert.deepEqual(await player.marked('[tabindex="0"]'), ["b1"]);
  assert.equal(await player.text("[aria-live]"), "02 초 마 선택");
  assert.equal(await player.message(), "초 차례예요");
});

test("a wrong point blinks a red ring, and costs neither the turn nor the selection", async () => {
  const player = await open({ game: new Game(), frozen: true, reducedMotion: "no-preference" });
  await player.tap("b3", "b5");
  assert.equal(await player.message(), "그 자리로는 못 가요");
  assert.deepEqual(await player.marked(":has(.refused)"), ["b5"]);
  assert.equal(await player.style(".refused", "borderColor"), "rgb(240, 38, 27)");
  assert.equal(await player.style(".refused", "animationName"), "blink");
  assert.equal(await player.board(), boardOf(new Game()));
  await player.wait(3000);
  assert.deepEqual(await player.marked(":has(.refused)"), []);
  assert.equal(await player.message(), "초 차례예요");
  assert.deepEqual(await player.marked(".selected"), ["b3"]);
});

test("cards show the points on the board, and captures in order of value", async () => {
  const game = new Game({ fen: "3k5/9/9/9/9/r8/n8/p8/R8/5K3 w" });
  const player = await open({ game });
  await player.play("a2a3 d10d9 a3a4 d9d10 a4a5");
  assert.deepEqual(await player.page.locator(".score").allTextContents(), ["0점", "13점"]);
  assert.equal(await player.text(".card.cho .taken"), "車馬兵");
  assert.equal(await player.page.locator(".card.han .taken").count(), 0);
});

test("check makes the general glow and forbids nothing", async () => {
  const player = await open({ game: new Game() });
  await player.play(CHECK);
  assert.equal(await player.message(), "장군!");
  assert.deepEqual(await player.marked(".check"), ["e9"]);
  assert.match(await player.style(".check", "backgroundImage", "::before"), /240, 38, 27/);
  assert.ok(await player.button("한 수 쉬기").isEnabled());
  await player.play("i7h7");
  assert.equal(await player.board(), boardOf(gameAfter(`${CHECK} i7h7`)));
  assert.deepEqual(await player.marked(".check"), []);
});

test("a bikjang is called, and draws when it is left standing", async () => {
  const player = await open({ game: new Game() });
  await player.play(BIKJANG);
  assert.equal(await player.message(), "빅장!");
  await player.press("한 수 쉬기");
  assert.equal(await player.text(".headline"), "🤝무승부빅장을 풀지 않음");
  assert.match(await player.text(".tally"), /초 0승 0패 1무한 0승 0패 1무/);
});

test("check and bikjang are called together", async () => {
  const player = await open({ game: new Game({ fen: "4k4/9/9/8p/4N4/9/9/9/9/4K4 w" }) });
  await player.play("e6d8");
  assert.equal(await player.message(), "장군! 빅장!");
});

test("a forced pass is announced, counted, and undone with its cause", async () => {
  const player = await open({ game: new Game({ fen: HAN_STUCK }) });
  await player.play("d1e1");
  assert.equal(await player.message(), "한이 둘 수 없어 자동으로 쉬었어요");
  assert.equal(await player.text(".count"), "2수");
  assert.deepEqual(await player.marked(".last"), ["d1", "e1"]);
  await player.press("무르기");
  assert.equal(await player.text(".count"), "0수");
});

test("the game is drawn when neither side can move", async () => {
  const fen = "3ccc3/3ckc3/3ccc3/9/9/9/9/2N1C4/3C1C3/2CKC4 w";
  const player = await open({ game: new Game({ fen }) });
  await player.play("c3e2");
  assert.equal(await player.text(".headline"), "🤝무승부양쪽 다 둘 수 없음");
});

test("touches play a game to a captured general, and the last presses nothing else", async () => {
  const player = await (await open(PHONE)).start();
  for (const square of WIN.match(/[a-i]\d+/g)) await player.point(square).tap();
  assert.equal(await player.text(".headline"), "🏆초 승리궁을 잡음");
  assert.equal(await player.board(), boardOf(gameAfter(WIN)));
});

test("a thumb that slides a little still taps, and a drag moves a piece", async () => {
  const player = await open({ ...PHONE, game: new Game() });
  const input = await player.page.context().newCDPSession(player.page);
  async function stroke(square, right, down) {
    const { x, y, width, height } = await player.point(square).boundingBox();
    const at = (part) => [
      { x: x + width * (0.5 + right * part), y: y + height * (0.5 + down * part) },
    ];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(1) });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await stroke("a4", 0.45, 0);
  await stroke("b4", 0.45, 0);
  await stroke("h10", -1, 2);
  await stroke("a1", 1, -3);
  assert.equal(await player.board(), boardOf(gameAfter("a4b4 h10g8")));
});

test("pieces slide, unless motion is reduced, and no tap waits for them", async () => {
  function holdAnimations() {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      animate.apply(this, args).pause();
    };
  }
  const player = await open({
    game: new Game(),
    prepare: holdAnimations,
    reducedMotion: "no-preference",
  });
  const sliding = () =>
    player.page.$$eval(".piece", (all) => all.flatMap((piece) => piece.getAnimations()).length);
  await player.play("a4a5 a7a6 a5a6");
  assert.equal(await player.board(), boardOf(gameAfter("a4a5 a7a6 a5a6")));
  assert.equal(await sliding(), 1);
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.play("i7i6");
  assert.equal(await sliding(), 1);
});

test("the keyboard alone plays, and each move is spoken", async () => {
  const player = await open();
  const keys = async (names) => {
    for (const name of names.split(" ")) await player.page.keyboard.press(name);
  };
  await keys("Tab Tab Tab Enter Tab Enter");
  assert.match((await chosen(player))[0], /상마상마/);
  await keys("Shift+Tab Enter");
  await player.button("이대로 시작").press("Enter");
  await keys("Tab Tab Tab Tab Tab");
  assert.deepEqual(await player.marked(":focus"), ["e2"]);
  await player.point("e2").blur();
  await keys("ArrowUp Enter Escape");
  assert.deepEqual(await player.marked(":focus"), ["e2"]);
  assert.deepEqual(await player.marked(".selected"), []);
  await keys("ArrowUp ArrowUp Home ArrowLeft Enter ArrowRight Space");
  assert.equal(await player.text("[aria-live]"), "초 졸, 71에서 72");
  await keys("PageUp End Enter ArrowDown Enter");
  assert.equal(await player.board(), boardOf(gameAfter("a4b4 i10i9")));
  assert.equal(await player.point("i9").getAttribute("aria-label"), "29 한 차");
});
