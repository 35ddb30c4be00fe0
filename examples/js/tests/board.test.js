// <janggi-board> as a host's page has it. input.js has the touches and the mouse.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Game, boardFromFen } from "janggi";
import { openPage, pageOf, read, run, seriousViolations, write } from "./project.js";

const script = (name) => `<script src="node_modules/janggi/${name}.min.js"></script>`;
const BOTH = script("janggi") + script("board");
const START = new Game().fen();

async function open(body) {
  write("host.html", pageOf(body));
  return openPage("host.html");
}

/** A page whose boards each have a game, and log their events. */
async function playable(body) {
  const page = await open(BOTH + body);
  await page.evaluate(`
    log = [];
    boards = [...document.querySelectorAll("janggi-board")];
    [board] = boards;
    for (const each of boards) each.game = new janggi.Game();
    addEventListener("move", ({ detail }) => log.push(detail.move));
    addEventListener("refusal", ({ detail }) => log.push(detail.code));`);
  return page;
}

const point = (page, square, board = 0) => page.locator(`[data-square=${square}]`).nth(board);

async function tap(page, squares, board) {
  for (const square of squares.split(" ")) await point(page, square, board).click();
}

/** Runs in the page. */
function piecesOn(board) {
  const points = [...board.shadowRoot.querySelectorAll("[data-piece]")];
  return Object.fromEntries(points.map(({ dataset }) => [dataset.square, dataset.piece]));
}

test("the example is a playable board in ten lines", async () => {
  assert.ok(read("board.html").trim().split("\n").length <= 10);
  const page = await openPage("board.html");
  await page.locator("[data-piece]").first().waitFor();
  await tap(page, "b1 c3");
  assert.equal(await point(page, "c3").getAttribute("data-piece"), "cho-horse");
});

test("it is at most 25 KB gzipped, and comes with the font's licence", (t) => {
  const bytes = gzipSync(read("node_modules/janggi/board.min.js"), { level: 9 }).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 25_000, `${bytes} bytes`);
  assert.match(read("node_modules/janggi/OFL.txt"), /SIL OPEN FONT LICENSE/);
});

test("a server can import it, or require it", async () => {
  const show = "console.log(typeof board.JanggiBoard)";
  write("server.js", `import * as board from "janggi/board"; ${show}`);
  write("server.cjs", `const board = require("janggi/board"); ${show}`);
  for (const app of ["server.js", "server.cjs"]) assert.equal(await run("node", app), "function");
});

test("a diagram needs no wasm, and reads a FEN as the library does", async () => {
  const page = await open(`<script>delete WebAssembly</script>${script("board")}<janggi-board>`);
  const cases = path.join(process.env.REPOSITORY, "tests/cases/strict.jsonl");
  const fens = fs.readFileSync(cases, "utf8").trim().split("\n");
  const odd = [
    "9/9/9/9/9/9/9/9/9/9",
    "  4k4/9/9/9/9/9/9/9/9/REH6 w",
    "9/9",
    "4k5/9/9/9/9/9/9/9/9/9",
  ];
  odd.push("4q4/9/9/9/9/9/9/9/9/9", "45/9/9/9/9/9/9/9/9/9", "09/9/9/9/9/9/9/9/9/9");
  const all = [...new Set(fens.slice(0, 60).map((line) => JSON.parse(line).fen)), ...odd];
  const drawn = await page.evaluate(`${JSON.stringify(all)}.map((fen) => {
    const board = Object.assign(document.querySelector("janggi-board"), { fen });
    return board.shadowRoot.querySelector(".complaint").textContent ? null : (${piecesOn})(board);
  })`);
  const expected = all.map((fen) => {
    try {
      const pieces = Object.entries(boardFromFen(fen));
      return Object.fromEntries(pieces.map(([at, { side, kind }]) => [at, `${side}-${kind}`]));
    } catch {
      return null;
    }
  });
  assert.deepEqual(drawn, expected);
});

test("taps and drags go to the game, and the host hears of moves and refusals", async () => {
  const page = await playable("<janggi-board></janggi-board>");
  await tap(page, "b1 d2 c3");
  await point(page, "a7").dragTo(point(page, "b7"));
  assert.deepEqual(await page.evaluate("log"), ["illegal-move", "b1c3", "a7b7"]);
  await page.evaluate("board.game.undo(), board.update(), board.viewOnly = true");
  assert.equal(await point(page, "a7").getAttribute("data-piece"), "han-soldier");
  await tap(page, "a7 b7");
  assert.deepEqual(await page.evaluate("board.game.moves()"), ["b1c3"]);
});

test("picking up a piece asks for no move, and changes no other point", async () => {
  const page = await playable("<janggi-board></janggi-board>");
  await page.evaluate(`for (const name of Object.getOwnPropertyNames(janggi.Game.prototype)) {
    if (/legal/i.test(name)) board.game[name] = () => log.push(name);
  }`);
  const others = () =>
    page.$$eval(".point:not([data-square=b1], [data-square=e2])", (all) =>
      all.map((each) => each.outerHTML),
    );
  const before = await others();
  await tap(page, "b1");
  assert.equal(await page.evaluate("board.selected"), "b1");
  assert.deepEqual(await others(), before);
  assert.deepEqual(await page.evaluate("log"), []);
});

test("boards share a page, with either side below, and each plays its own game", async () => {
  const page = await playable(`<janggi-board coordinates="latin"></janggi-board>
    <janggi-board coordinates="korean" orientation="han" face-to-face></janggi-board>`);
  await tap(page, "b1", 0);
  await tap(page, "a4 b4", 1);
  await tap(page, "c3", 0);
  assert.deepEqual(await page.evaluate("boards.map((b) => b.game.moves())"), [["b1c3"], ["a4b4"]]);
  const corners = await page.$$eval("janggi-board", (boards) =>
    boards.map(({ shadowRoot }) => [
      shadowRoot.querySelector(".point").dataset.square,
      shadowRoot.querySelector(".files span").dataset.label,
      shadowRoot.querySelector(".ranks span").dataset.label,
    ]),
  );
  assert.deepEqual(corners, [
    ["a10", "a", "10"],
    ["i1", "9", "0"],
  ]);
});

test("a host's styles change nothing but the theme, and the board's leave the host alone", async () => {
  const diagram = `<janggi-board fen="${START}" coordinates="korean"></janggi-board>`;
  const page = await open(`${script("board")}${diagram}<p class="board point piece">text</p>`);
  const picture = () => page.locator("janggi-board").screenshot();
  const plain = await picture();
  assert.equal(
    await page.locator("p.board").evaluate((p) => getComputedStyle(p).position),
    "static",
  );
  await page.addStyleTag({
    content: `body { font: italic 40px serif; color: red; letter-spacing: 9px; text-transform: uppercase }
      button, svg, .point, .piece { display: none !important } janggi-board { direction: rtl }`,
  });
  assert.ok(plain.equals(await picture()));
  await page.addStyleTag({ content: "body { --janggi-cho: rgb(0, 0, 255) }" });
  const ink = page.locator("janggi-board .piece.cho").first();
  assert.equal(await ink.evaluate((piece) => getComputedStyle(piece).color), "rgb(0, 0, 255)");
});

test("a host draws marks and arrows, and a bad one is refused by name", async () => {
  const page = await playable("<janggi-board></janggi-board>");
  await page.evaluate(`board.marks = [{ square: "e2", color: "red" }];
    board.arrows = [{ from: "b1", to: "c3" }]`);
  await assert.rejects(page.evaluate('board.marks = [{ square: "j1" }]'), /marks\[0\]\.square/);
  await assert.rejects(page.evaluate("board.game = {}"), /must be a Game/);
  assert.equal(await point(page, "e2").locator(".circle").count(), 1);
  assert.equal(await page.locator(".annotations path").count(), 1);
});

test("a game that is set before the element is defined, or moved about, still plays", async () => {
  const page = await open(`${script("janggi")}<janggi-board></janggi-board><script>
    const board = document.querySelector("janggi-board");
    board.game = new janggi.Game();
    </script>${script("board")}${script("board")}`);
  await page.evaluate("board.remove(), document.body.append(board)");
  await tap(page, "b1 c3");
  assert.deepEqual(await page.evaluate("board.game.moves()"), ["b1c3"]);
});

test("it is drawn under a policy that forbids inline styles", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="style-src 'none'">`;
  const page = await open(`${policy}${script("board")}<janggi-board fen="${START}">`);
  const { width } = await point(page, "a1").boundingBox();
  assert.ok(Math.abs(width - 49) < 1, `a point is ${width} px wide`);
});

test("the keyboard plays in the page's language, and axe finds nothing serious", async () => {
  const page = await playable(`<html lang="ko"><title>장기</title>
    <main><janggi-board></janggi-board><janggi-board view-only></janggi-board></main>`);
  for (const key of ["Tab", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate("log"), ["e2e3"]);
  assert.match(await page.locator(".speech").first().textContent(), /초 궁, 95에서 85/);
  assert.equal(await point(page, "c1").getAttribute("aria-label"), "03 초 상");
  await page.evaluate("board.coordinates = 'latin'");
  assert.equal(await point(page, "c1").getAttribute("aria-label"), "c1 초 상");
  await page.evaluate("board.game.pass(), board.showMoves = true");
  await tap(page, "b1");
  assert.deepEqual(await seriousViolations(page), []);
});

const marked = (page, selector) =>
  page.$$eval(`.point${selector}`, (all) => all.map(({ dataset }) => dataset.square));

test("show-moves puts a dot on each point that the piece in hand can reach", async () => {
  const page = await playable("<janggi-board show-moves></janggi-board>");
  await tap(page, "b1");
  assert.deepEqual(await marked(page, ".target"), ["a3", "c3"]);
  assert.equal(await point(page, "c3").getAttribute("aria-label"), "c3 empty, can be reached");
  await page.evaluate("board.showMoves = false");
  assert.deepEqual(await marked(page, ".target"), []);
  await page.evaluate("board.showMoves = true");
  await tap(page, "c3");
  assert.deepEqual(await marked(page, ".target"), []);
});

test("beforemove comes before a legal move, which its listener may refuse or play itself", async () => {
  const page = await playable("<janggi-board></janggi-board>");
  await page.evaluate(`board.addEventListener("beforemove", (event) => {
    const { move } = event.detail;
    log.push(move + " at " + board.game.ply());
    if (move === "b1a3") event.preventDefault();
    if (move === "a7b7") board.game.play(move);
    if (move === "a4b4") board.game = board.game.clone(), board.movable = "none";
  })`);
  await tap(page, "b1 b2 a3");
  assert.equal(await page.evaluate("board.selected"), null);
  await tap(page, "b1 c3 a7 b7 a4 b4");
  const expected = "illegal-move, b1a3 at 0, b1c3 at 0, b1c3, a7b7 at 1, a4b4 at 2, a4b4";
  assert.equal(await page.evaluate("log.join(', ')"), expected);
  assert.deepEqual(await page.evaluate("board.game.moves()"), ["b1c3", "a7b7", "a4b4"]);
});

test("a waiting board calls check and holds a finger, and a view-only board does neither", async () => {
  const page = await playable(`<janggi-board movable="cho"></janggi-board>
    <janggi-board movable="none"></janggi-board><janggi-board view-only></janggi-board>`);
  const seen = await page.evaluate(`boards.map((each) => {
    const game = new janggi.Game();
    for (const move of "a1a2 a7b7 a2d2 a10a4 d2d9".split(" ")) game.play(move);
    each.game = game;
    const find = (selector) => each.shadowRoot.querySelector(selector);
    const call = find("[data-call]");
    return [call && getComputedStyle(call).opacity, getComputedStyle(find(".check")).touchAction];
  })`);
  assert.deepEqual(seen, [
    ["1", "none"],
    ["1", "none"],
    [null, "auto"],
  ]);
});

test("a pass tags the general of its side until the next move", async () => {
  const page = await playable("<janggi-board></janggi-board>");
  for (const [move, tagged] of [
    ["pass", ["e2"]],
    ["pass", ["e9"]],
    ["a4b4", []],
  ]) {
    await page.evaluate(`board.game.play("${move}"), board.update()`);
    assert.deepEqual(await marked(page, ":has(.pass-tag)"), tagged);
  }
});

test("the tag of a pass leaves the general in view, and stays on the board", async () => {
  const looks = ['lang="ko"', 'lang="en"', 'lang="ko" orientation="han" face-to-face'];
  const boards = [200, 360].flatMap((width) =>
    looks.map((look) => `<janggi-board ${look} style="width: ${width}px"></janggi-board>`),
  );
  const page = await playable(boards.join(""));
  function measure(board) {
    const tag = board.shadowRoot.querySelector(".pass-tag");
    const [it, piece, all] = [tag, tag.parentNode, board].map((of) => of.getBoundingClientRect());
    const across = Math.min(it.right, piece.right) - Math.max(it.left, piece.left);
    const down = Math.min(it.bottom, piece.bottom) - Math.max(it.top, piece.top);
    const covered = (across * down) / (piece.width * piece.height);
    return { covered, inside: it.top > all.top && it.bottom < all.bottom };
  }
  for (const moves of ["e2e1 e9e10 pass", "pass"]) {
    await page.evaluate(`for (const each of boards) {
      for (const move of "${moves}".split(" ")) each.game.play(move);
      each.update();
    }`);
    for (const seen of await page.evaluate(`boards.map(${measure})`)) {
      assert.ok(seen.inside && seen.covered > 0 && seen.covered < 0.1, JSON.stringify(seen));
    }
  }
});

test('a switch that says "false" is off, and a misspelt side moves nothing', async () => {
  const page = await playable(`<janggi-board view-only="false"></janggi-board>
    <janggi-board movable="Cho"></janggi-board>`);
  await tap(page, "b1 c3", 0);
  await tap(page, "a4 b4", 1);
  assert.deepEqual(await page.evaluate("log"), ["b1c3"]);
  assert.match(await page.locator(".complaint").last().textContent(), /invalid movable/);
});

test("keys choose the colour of a drawing, and another colour replaces it", async () => {
  const page = await playable("<janggi-board drawable></janggi-board>");
  await page.evaluate(
    "addEventListener('draw', ({ detail }) => log.push(detail.marks.map((m) => m.color).join()))",
  );
  for (const modifiers of [[], ["Shift"], ["Alt"], ["Shift", "Alt"]]) {
    await point(page, "e5").click({ button: "right", modifiers });
  }
  await page.evaluate("board.drawable = false");
  await point(page, "a5").click({ button: "right" });
  assert.deepEqual(await page.evaluate("log"), ["green", "red", "blue", "yellow"]);
});

test("the arrow keys are the host's after a click, and always if it takes them first", async () => {
  const page = await playable("<janggi-board></janggi-board>");
  const listen = (capture) =>
    page.evaluate(`addEventListener("keydown", (event) => {
      if (event.key === "ArrowLeft" && !event.defaultPrevented) log.push("host"), event.preventDefault();
    }, ${capture})`);
  async function press(keys) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    return [...(await marked(page, ":focus")), ...(await page.evaluate("log.splice(0)"))];
  }
  await listen(false);
  assert.deepEqual(await press("Tab ArrowLeft"), ["d2"]);
  await tap(page, "e5");
  assert.deepEqual(await press("ArrowLeft ArrowLeft"), ["e5", "host", "host"]);
  assert.deepEqual(await press("ArrowUp ArrowLeft"), ["d6"]);
  await listen(true);
  assert.deepEqual(await press("ArrowLeft"), ["d6", "host"]);
});

test("with board.css, nothing on the page moves when the script arrives", async () => {
  const page = await open(`<style>.wide { width: 600px }</style>
    <link rel="stylesheet" href="node_modules/janggi/board.css">
    <janggi-board></janggi-board><janggi-board class="wide"></janggi-board>
    <div style="width: 180px"><janggi-board></janggi-board></div><janggi-board hidden></janggi-board>`);
  const boxes = () =>
    page.$$eval("janggi-board", (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await boxes();
  await page.addScriptTag({ url: "node_modules/janggi/board.min.js" });
  assert.equal(await page.locator(".point").count(), 4 * 90);
  assert.deepEqual(await boxes(), before);
});
