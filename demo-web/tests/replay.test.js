// Studying a record: its side lines and comments, its faults, and a file of many games.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { GameTree, gameToRecord, readRecords, writeRecords } from "janggi";
import { REPOSITORY, WIN, boardOf, gameAfter, sample, samplePath, usePage } from "./page.js";

const open = usePage();
const REAL = path.join(REPOSITORY, "../shared/records/pgn");
const STUDY = samplePath("study.pgn");
const { startFen } = readRecords(sample("study.pgn"))[0];
const studyAfter = (moves) => boardOf(gameAfter(moves, { fen: startFen }));

const file = (text) => ({ name: "game.gib", mimeType: "text/plain", buffer: Buffer.from(text) });
const gib = (records) => writeRecords(records, { format: "gib" });
const won = (tags = []) => ({ ...gameToRecord(gameAfter(WIN)), tags });

async function reading(given, options) {
  const player = await open(options);
  await player.openFile(given);
  await player.page.locator(".moves, .games").waitFor();
  return player;
}

const move = (player, hasText) => player.page.locator(".move", { hasText });

async function reload(player, selector = ".moves") {
  await player.reload();
  await player.page.locator(selector).waitFor();
}

async function checkAllIsListed(source) {
  const nodes = [GameTree.fromRecord(readRecords(fs.readFileSync(source))[0]).root];
  for (const node of nodes) nodes.push(...node.children);
  const { page } = await reading(source);
  assert.equal(await page.locator(".move").count(), nodes.length);
  const asides = nodes.filter((node) => node.parent && node.parent.children[0] !== node);
  assert.equal(await page.locator(".aside").count(), asides.length);
  const listed = await page.locator(".moves").textContent();
  for (const comment of nodes.flatMap((node) => [...node.startingComments, ...node.comments])) {
    assert.ok(listed.includes(comment.split("[%")[0].trim()), comment);
  }
  assert.doesNotMatch(listed, /\[%/);
}

test("every move, side line and comment of a study is listed", () => checkAllIsListed(STUDY));

test("so are those of the real studies", { skip: !fs.existsSync(REAL) }, async () => {
  const studies = fs.readdirSync(REAL).filter((name) => name.startsWith("study-"));
  assert.equal(studies.length, 2);
  for (const name of studies) await checkAllIsListed(path.join(REAL, name));
});

test("a tap enters a side line, with its glyph and arrow, and a reload stays there", async () => {
  const player = await reading(STUDY);
  assert.deepEqual(await player.marked(":has(.circle)"), ["e3"]);
  await move(player, "01차41병??").click();
  for (const again of [false, true]) {
    if (again) await reload(player);
    assert.equal(await player.board(), studyAfter("a4b4 i7h7 a1a7"));
    assert.equal(await player.page.locator(".annotations path").count(), 1);
  }
  await player.press("다음 수");
  assert.equal(await player.board(), studyAfter("a4b4 i7h7 a1a7 a10a7"));
  await player.press("본 수순으로");
  assert.equal(await player.board(), studyAfter("a4b4 b10c8"));
  await player.page.keyboard.press("ArrowDown");
  assert.equal(await player.board(), studyAfter("a4b4 i7h7"));
});

test("points are named as the comments name them, and the event and date are shown", async () => {
  const player = await reading(STUDY);
  const firstFile = () => player.page.locator(".files span").first().getAttribute("data-label");
  assert.equal(await firstFile(), "1");
  assert.equal(await player.text(".caption"), "면포를 놓는 순서2026.03.14");
  await player.press("좌표");
  assert.equal(await firstFile(), "a");
  assert.ok(await move(player, "Rxa7??").isVisible());
});

test("a comment that does not fit says so, and can be read to its end", async () => {
  const player = await reading(STUDY, { viewport: { width: 320, height: 568 } });
  await move(player, "88포85!").click();
  let presses = 0;
  for (; presses < 10 && (await player.button("더 읽기").isVisible()); presses++) {
    await player.press("더 읽기");
    await player.page.evaluate(() => new Promise(requestAnimationFrame));
  }
  assert.ok(presses > 0 && presses < 10, `${presses} presses`);
});

test("a file of 300 games keeps its search and place, through Back and a reload", async () => {
  const records = Array.from({ length: 300 }, (_, index) =>
    won([
      ["초대국자", `초${index}번`],
      ["한대국자", index % 2 ? "홀수" : "짝수"],
    ]),
  );
  const player = await reading(file(gib(records)));
  const { page } = player;
  const search = page.getByRole("searchbox");
  await search.fill("홀수 대 초251번");
  assert.equal(await page.locator(".game").count(), 1);
  await search.fill("홀수");
  await player.press("더 보기");
  await player.press("초251번");
  await player.press("다음 대국");
  await player.press("다음 수");
  await reload(player);
  assert.deepEqual(
    [await player.text(".card.cho b"), await player.text(".count")],
    ["초253번", "1수"],
  );
  await player.press("이전 대국");
  await page.goBack();
  assert.equal(await search.inputValue(), "홀수");
  const [row, list] = await Promise.all(
    [".game[aria-current]", ".games"].map((selector) => page.locator(selector).boundingBox()),
  );
  assert.match(await player.text(".game[aria-current]"), /초251번/);
  assert.ok(row.y >= list.y && row.y + row.height <= list.y + list.height + 1);
});

const pair = (cho, han) =>
  won([
    ["초대국자", cho],
    ["한대국자", han],
  ]);
const THREE = gib([pair("가", "나"), pair("김대호", "Lee Min-ho"), pair("김", "호")]);

test("two names are found whatever stands between them, and one name is not taken for two", async () => {
  const { page } = await reading(file(THREE));
  const searches = {
    "가 – 나": [
      "가-나",
      "가vs나",
      "나VS.가",
      "가 vs나",
      "가대나",
      "가:나",
      "가 - 나",
      "가vs",
      "가-",
    ],
    "김대호 – Lee Min-ho": ["김대호", "min-ho", "김대호대lee", "Min-ho-김대호"],
    "": ["가-호"],
  };
  for (const [found, typed] of Object.entries(searches)) {
    for (const search of typed) {
      await page.getByRole("searchbox").fill(search);
      assert.equal((await page.locator(".game b").allTextContents()).join(), found, search);
    }
  }
});

test("a file and its ply outlast the list, the title and a reload", async () => {
  const player = await reading(file(THREE));
  const { page } = player;
  const back = () => page.goBack().then(() => page.locator(".games").waitFor());
  const leave = () => back().then(() => page.goBack());
  const ways = [
    () => back().then(() => player.press("김대호")),
    () => back().then(() => player.press("닫기")),
    () => back().then(() => page.keyboard.press("Escape")),
    () => back().then(async () => (await reload(player, ".games"), player.press("김대호"))),
    () => player.press("다음 대국").then(() => player.press("이전 대국")),
    () => leave().then(() => player.press("보던 기보")),
    () => player.press("처음 화면").then(async () => (await player.reload()).press("보던 기보")),
  ];
  await player.press("김대호");
  await page.getByRole("slider").fill("3");
  for (const way of ways) {
    await way();
    await page.locator(".moves").waitFor();
    const seen = [await player.text(".card.cho b"), await player.text(".count")];
    assert.deepEqual(seen, ["김대호", "3수"], String(way));
  }
});

test("a list that is closed before any game was picked can be had again", async () => {
  const player = await reading(file(THREE));
  await player.press("닫기");
  await player.press("보던 기보");
  assert.equal(await player.page.locator(".game").count(), 3);
});

test("a shared link opens in a tab that shows one game of a file, or its list", async () => {
  for (const pick of [true, false]) {
    const player = await reading(file(THREE));
    if (pick) await player.press("김대호");
    const link = sample("link-v1.txt").trim();
    await player.goto(player.page.url() + link);
    await player.page.locator(".message", { hasText: "한이 기권함" }).waitFor();
    assert.equal(new URL(player.page.url()).hash, link);
  }
});

test("a file's damage is told above its list, and its damaged games can be listed alone", async () => {
  const whole = gib(Array.from({ length: 150 }, () => won()));
  const player = await reading(file(whole + gib([pair("잘린", "판")]).split(/ 4\. /)[0]));
  assert.equal(await player.text(".picker [role=alert]"), "손상된 대국 1국");
  await player.press("모아 보기");
  assert.deepEqual(await player.page.locator(".game b").allTextContents(), ["잘린 – 판"]);
});

test("a result with no winner is given in the record's words", async () => {
  const unfinished = gib([gameToRecord(gameAfter("a4b4"))]).replace(/\[대국결과 .*\r?\n/, "");
  for (const [words, said] of [["미상"], ["무효"], ["", "기보의 끝이에요"]]) {
    const player = await reading(file(`[대국결과 "${words}"]\n${unfinished}`));
    await player.press("맨 끝으로");
    assert.equal(await player.message(), said ?? words);
  }
});

test("a file that was cut off does not pass as a whole game", async () => {
  const player = await reading(file(gib([won()]).split(/ 4\. /)[0]));
  assert.match(await player.text(".faults[role=alert]"), /7수 중 3수만/);
  await player.press("맨 끝으로");
  assert.match(await player.message(), /7수 중 3수만/);
});

test("nor does a PGN that states its result and has lost its end", async () => {
  const player = await reading(file(sample("two-games.pgn").split("3. Rd9")[0]));
  await player.press("맨 끝으로");
  assert.equal(await player.message(), "초 완승 · 잘린 기보일 수 있어요");
});

test("saving a damaged record says what is lost", async () => {
  const player = await reading(file(sample("study.pgn").replace("Ng3", "Ng4")));
  await player.press("PGN 저장");
  assert.match(await player.text(".toast"), /2수까지만 저장/);
});

test("a shared link offers to resume the receiver's game in progress", async () => {
  const player = await open({ game: gameAfter("i4h4"), hash: sample("link-v1.txt").trim() });
  assert.equal(await player.button("둘이서 시작").count(), 0);
  await player.page.locator(".lead").click();
  assert.equal(await player.board(), boardOf(gameAfter("i4h4")));
});

test("version 1 of a kept place opens", async () => {
  const place = sample("replay-v1.json");
  const prepare = `() => (sessionStorage["janggi.replay"] = ${JSON.stringify(place)})`;
  const player = await open({ hash: JSON.parse(place).link, prepare });
  assert.equal(await player.text(".count"), "2수");
  assert.equal(await player.page.locator(".files span").first().getAttribute("data-label"), "a");
});
