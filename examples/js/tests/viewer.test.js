// <janggi-record> as a blog has it. demo-web/tests cover the rest of the replay, which the page shares.
// SCREENSHOTS=FOLDER also saves a picture of each state.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { readRecords, recordToGame, writeRecords } from "janggi";
import { refuseSyncWasm, serveFolder } from "../../../xtask/js/browser.js";
import { useDriver } from "../../../xtask/js/driver.js";
import { inProject, pageOf, read, run, seriousViolations, write } from "./project.js";

const SCRIPT = '<script src="/node_modules/janggi/viewer.min.js"></script>';
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
const GAMES = readRecords(fs.readFileSync(inProject("blog/games.gib")));
const STUDY = /<janggi-record ply="1">([^]*?)</.exec(read("blog/index.html"))[1];
const WHOLE = writeRecords([GAMES[1]], { format: "gib" });
const CUT = WHOLE.split(/\s6\. /)[0];

const driver = useDriver(inProject());
let page;

const tag = (attributes, text = "") => `<janggi-record ${attributes}>${text}</janggi-record>`;
const settled = () => page.locator(".steps:empty:visible").first().waitFor({ state: "detached" });

async function visit(address, options) {
  const prepare = (tab) => tab.addInitScript(refuseSyncWasm);
  page = await driver.open({ hash: `blog/${address}`, prepare, ...options });
  await settled();
  return page.locator("janggi-record").first();
}

function open(body, script = SCRIPT) {
  write("blog/host.html", pageOf(script + body));
  return visit("host.html");
}

const property = (viewer, name) => viewer.evaluate((element, key) => element[key], name);
const assign = (viewer, values) =>
  viewer.evaluate((it, all) => void Object.assign(it, all), values);
const press = (viewer, name) => viewer.getByRole("button", { name }).click();

/** The viewer's pieces are those of a record after so many plies. */
async function assertShows(viewer, record, ply) {
  const seen = await viewer
    .locator("[data-piece]")
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.square} ${dataset.piece}`));
  const { board } = recordToGame(record).at(ply).snapshot();
  const due = Object.entries(board).map(([square, { side, kind }]) => `${square} ${side}-${kind}`);
  assert.deepEqual(seen.sort(), due.sort());
}

test("the blog post shows a study and a game of a file, from one script", async () => {
  await visit("index.html");
  const [study, game] = await page.locator("janggi-record").all();
  await assertShows(game, GAMES[1], 12);
  assert.match(await game.locator(".players").textContent(), /초홍길동.*한성춘향/);

  assert.equal(await study.locator(".annotations path").count(), 1);
  assert.doesNotMatch(await study.locator(".moves").textContent(), /\[%/);
  await press(study, "49병48");
  await page.keyboard.press("ArrowRight");
  await assertShows(study, { ...readRecords(STUDY)[0], moves: ["h1g3", "i7h7", "h3e3"] }, 3);
  assert.equal(await property(game, "ply"), 12, "the keys go to one viewer");

  await game.locator("[data-square=e5]").click();
  await page.keyboard.press("Home");
  assert.deepEqual([await property(study, "ply"), await property(game, "ply")], [3, 0]);
  await page.locator("h1").click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await property(game, "ply"), 0, "and then to the page again");
});

test("a record reads the same after a blog's editor has been at it", async () => {
  const lines = WHOLE.trim().split(/\r?\n/);
  const forms = [
    lines.join("<br>"),
    lines.join("<br />\n"),
    lines.map((line) => `<p>${line.replaceAll(" ", "&nbsp;") || "&nbsp;"}</p>`).join(""),
    lines.map((line, at) => (at ? `<div><span>${line}</span></div>` : line)).join(""),
    `<!-- a remark --><pre>${WHOLE}</pre>`,
    `<script type="text/plain">${WHOLE}</script>`,
  ];
  await open(forms.map((form) => tag("", form)).join(""));
  for (const [at, viewer] of (await page.locator("janggi-record").all()).entries()) {
    const { moves, result, warnings } = await property(viewer, "record");
    assert.deepEqual([moves, result, warnings], [GAMES[1].moves, "cho", undefined], forms[at]);
  }
});

test("names and comments stay text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const record = {
    ...GAMES[0],
    tags: [["White", markup]],
    notes: [{ ply: 1, comments: [markup] }],
  };
  write("blog/markup.pgn", writeRecords([record, record], { format: "pgn" }));
  const viewer = await open(tag('src="markup.pgn"'));
  assert.equal(await viewer.locator("img").count(), 0);
  assert.equal(await viewer.locator(".note").textContent(), markup);
});

test("a host steers it by properties, set early or late, and hears its events", async () => {
  const early = `<script>
    log = [];
    const viewer = document.querySelector("janggi-record");
    Object.assign(viewer, { src: "games.gib", game: 2, ply: "last" });
    for (const type of ["load", "step", "error"])
      viewer.addEventListener(type, ({ detail }) => log.push(type + (detail?.ply ?? "")));
  </script>`;
  const viewer = await open(tag("") + early + SCRIPT, "");
  await assertShows(viewer, GAMES[1], GAMES[1].moves.length);
  await assign(viewer, { ply: 2 });
  await press(viewer, "Next move");
  await assign(viewer, { ply: 2, game: 1 });
  await assertShows(viewer, GAMES[0], 2);
  driver.excuse('game="3"');
  await assign(viewer, { game: 3 });
  await assign(viewer, { game: null, src: null, textContent: STUDY });
  await viewer.locator(".aside .move").first().click();
  const sideLine = await property(viewer, "path");
  await assign(viewer, { ply: 0, path: sideLine, lang: "ko", orientation: "han" });
  await assign(viewer, { textContent: STUDY });
  assert.equal(await viewer.locator(".move[aria-current]").textContent(), "2. 49병48?!");
  assert.equal(await viewer.locator(".message").textContent(), "초 차례예요");
  assert.equal(await viewer.locator("[data-square]").first().getAttribute("data-square"), "i1");
  assert.equal(
    await page.evaluate("log.join(' ')"),
    "load step2 step3 step2 load error load load step2 step0 step2",
  );
});

test("a slow file does not replace the one that was asked for after it", async () => {
  const viewer = await open(tag("", STUDY));
  const asked = new Promise((resolve) => page.route("**/slow.gib", resolve, { times: 1 }));
  const { height } = await viewer.boundingBox();
  await assign(viewer, { src: "slow.gib" });
  const slow = await asked;
  assert.ok(height - (await viewer.boundingBox()).height < 40, "it keeps its room meanwhile");
  await assign(viewer, { src: "games.gib" });
  await settled();
  await slow.fulfill({ body: STUDY });
  await viewer.getByRole("combobox").selectOption({ index: 1 });
  assert.deepEqual(await property(viewer, "record"), GAMES[1]);
});

const SETUPS = '[초차림 "마상마상"]\n[한차림 "마상마상"]\n';
const ended = (result, cho = "") =>
  `${SETUPS}[초대국자 "${cho}"]\n[대국결과 "${result}"]\n\n1. 79졸78 2. 41병42 3. 71졸72 4. 49병48`;

test("the scores, the result and the count agree with the record and its list", async () => {
  const cases = [
    ["ko", "한 점수승", "초72점한73.5점", "4수한 점수승"],
    ["en", "한 점수승", "Cho72 ptsHan73.5 pts", "Move 2Han wins on points"],
    ["en", "초 시간승", "Cho72 ptsHan72 pts", "Move 2Cho wins on time"],
    ["en", "초 승", "Cho72 ptsHan72 pts", "Move 2Cho wins"],
  ];
  await open(cases.map(([lang, end]) => tag(`lang="${lang}" ply="last"`, ended(end))).join(""));
  for (const [at, viewer] of (await page.locator("janggi-record").all()).entries()) {
    const seen = await viewer.locator(".players, .status").allTextContents();
    assert.deepEqual(seen, cases[at].slice(2));
  }
  const viewer = page.locator("janggi-record").last();
  assert.equal(await viewer.locator(".number").last().textContent(), "2… ");
  await press(viewer, "Coordinates");
  assert.equal(await viewer.locator(".count").textContent(), "4 moves");
});

const DAMAGED = STUDY.replace("Ce3!", "Ce4");
const STATES = {
  study: [tag('lang="ko" ply="1"', STUDY)],
  "side line, in English": [tag('path="2.1-2" coordinates="latin" orientation="han"', STUDY)],
  "file of games": [tag('lang="ko" src="games.gib" ply="last"')],
  "won on points, in English": [tag('ply="last"', ended("한 점수승", "Hwang Moon-soo"))],
  "cut off": [tag('lang="ko" ply="last"', CUT), /\d+수 중 5수만/],
  damaged: [tag('ply="2"', DAMAGED), /damaged after 2 half-moves.*Ce4/],
  "no such ply": [tag('ply="40"', STUDY), /ply="40" names no move. The game has 4 half-moves/],
  "no such game": [tag('src="games.gib" game="0"'), /game="0" names no game.* 1 to 2/],
  "no such file": [tag('lang="ko" src="gone.gib"'), /불러오지 못했어요.*gone.gib: HTTP 404/],
  "no record": [tag(""), /not a Janggi record.*empty/],
  chess: [tag("", '[Event "x"]\n\n1. e4 e5 2. Nf3 Nc6 1-0'), /another game/],
};

/** Runs in the page. */
function layoutFaults(viewer) {
  const outer = viewer.getBoundingClientRect();
  const parts = viewer.shadowRoot.querySelectorAll(".record *:not(.moves *, .spoken, option)");
  const sticksOut = (part) => {
    const { left, right, bottom, width } = part.getBoundingClientRect();
    return width > 0 && (left < outer.left || right > outer.right || bottom > outer.bottom);
  };
  const faults = [...parts].filter(sticksOut).map((part) => `${part.className} sticks out`);
  for (const name of viewer.shadowRoot.querySelectorAll(".player span")) {
    if (name.scrollWidth > name.clientWidth) faults.push(`${name.textContent} is cut`);
  }
  return outer.right > innerWidth ? [...faults, "it is wider than the page"] : faults;
}

for (const [name, [body, warning]] of Object.entries(STATES)) {
  test(`${name}: says what is wrong, fits a phone and a desk, and axe finds nothing serious`, async () => {
    const hostile = `<html lang="en"><title>A post</title>
      <style>* { font: 30px serif; color: red; letter-spacing: 4px }</style>`;
    if (warning) driver.excuse("janggi-record:");
    if (body.includes("gone")) driver.excuse("gone.gib");
    const viewer = await open(hostile + body);
    const alerts = await viewer.getByRole("alert").allTextContents();
    assert.match(alerts.join(), warning ?? /^$/);
    const faults = (await seriousViolations(page)).map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}`,
    );
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [844, 390],
      [1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((go) => requestAnimationFrame(() => setTimeout(go))));
      faults.push(...(await viewer.evaluate(layoutFaults)).map((fault) => `${width}: ${fault}`));
      const folder = process.env.SCREENSHOTS;
      if (folder)
        await viewer.screenshot({ path: path.join(folder, `viewer ${name}-${width}.png`) });
    }
    assert.deepEqual(faults, []);
  });
}

test("it runs under a strict Content-Security-Policy", async (t) => {
  const strict = await serveFolder(inProject(), { headers: { "Content-Security-Policy": POLICY } });
  t.after(strict.close);
  write("blog/strict.html", pageOf(SCRIPT + tag('src="games.gib" game="1"')));
  await assertShows(await visit("strict.html", { url: strict.url }), GAMES[0], 0);
  const radius = await page.locator(".record").evaluate((it) => getComputedStyle(it).borderRadius);
  assert.equal(radius, "14px");
});

test("the import works in a bundle and on a server, and adds at most 20 KB to the library", async (t) => {
  function bundled(source) {
    const stdin = { contents: source, resolveDir: inProject() };
    return buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles[0].text;
  }
  const weight = (code) => gzipSync(code, { level: 9 }).length;
  const library =
    'import * as janggi from "janggi"; import "janggi/board"; window.janggi = janggi;';
  const withViewer = bundled(`${library} import "janggi/viewer";`);
  const added = weight(withViewer) - weight(bundled(library));
  const [script, alone, board] = ["viewer", "janggi", "board"].map((name) =>
    weight(read(`node_modules/janggi/${name}.min.js`)),
  );
  t.diagnostic(`it adds ${added} bytes to a bundle, and its script is ${script} in all`);
  assert.ok(added <= 20_000 && script - alone - board <= 20_000);

  write("blog/bundle.js", withViewer);
  const viewer = await open(tag('ply="3"', WHOLE), '<script src="bundle.js"></script>');
  await assertShows(viewer, GAMES[1], 3);
  const server =
    'require("janggi/viewer"); import("janggi/viewer").then((it) => console.log(it.JanggiRecord.name))';
  assert.match(await run("node", "-e", server), /JanggiRecord/);
});
