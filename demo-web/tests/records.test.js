import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { gameToRecord, readRecords, writeRecords } from "janggi";
import { WIN, boardOf, gameAfter, sample, samplePath, usePage } from "./page.js";

const open = usePage();
const file = (content) => ({
  name: "game.gib",
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});
const named = (name) => ({ ...gameToRecord(gameAfter(WIN)), tags: [["초대국자", name]] });

async function save(player, label) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(label)]);
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
}

test("the game just played is saved as GIB and as PGN, and each opens again", async () => {
  const game = gameAfter("a4b4 pass a1a7", { han: "EHEH", cho: "HEEH" });
  game.resign();
  const player = await open({ game });
  await player.press("지난 판 보기");
  const saved = { gib: await save(player, "GIB 저장"), pgn: await save(player, "PGN 저장") };
  assert.match(new TextDecoder("euc-kr").decode(saved.gib.bytes), /\[대국결과 "초/);
  for (const [format, { name, bytes }] of Object.entries(saved)) {
    assert.match(name, new RegExp(`^janggi-\\d{8}-\\d{6}\\.${format}$`));
    const [{ startFen, moves, result }] = readRecords(bytes);
    assert.deepEqual([startFen, moves, result], [game.startFen(), game.moves(), "cho"]);
    await player.openFile(file(bytes));
    await player.page.locator(".count", { hasText: "0수" }).waitFor();
    await player.press("맨 끝으로");
    assert.equal(await player.board(), boardOf(game));
    assert.match(await player.message(), /^초 .*승/);
  }
});

test("each save has a name of its own, and says so", async () => {
  const player = await open({ game: gameAfter(WIN), frozen: true });
  await player.press("지난 판 보기");
  const names = new Set();
  for (let time = 0; time < 3; time++) {
    const { name } = await save(player, "GIB 저장");
    assert.equal(await player.text(".toast"), `${name} 파일로 저장했어요. 글로 보기`);
    names.add(name);
    await player.wait(260);
  }
  assert.equal(names.size, 3);
});

test("a saved copy keeps the record's doubts and its move times", async () => {
  const cut = '[총수 "193"]\n[대국결과 "초 완승"]\n\n1. 71졸72 <12> 2. 41병42 <7> 3. 01차91\n';
  const kept = ({ warnings, notes }) => ({
    doubts: warnings.map(({ detail }) => detail).sort(),
    seconds: notes.flatMap(({ seconds }) => seconds ?? []),
  });
  const due = kept(readRecords(cut)[0]);
  assert.deepEqual([due.doubts.length, due.seconds], [2, [12, 7]]);
  for (const label of ["GIB 저장", "PGN 저장"]) {
    const player = await open();
    await player.openFile(file(cut));
    const { bytes } = await save(player, label);
    await player.press("글로 보기");
    for (const copy of [bytes, await player.page.getByRole("textbox").inputValue()]) {
      assert.deepEqual(kept(readRecords(copy)[0]), due, label);
    }
    const next = await open();
    await next.openFile(file(bytes));
    assert.match(await next.text(".faults[role=alert]"), /193수 중 3수만/, label);
  }
});

test("a game is picked from a file, with its names and comments as plain text", async () => {
  const player = await open({ game: gameAfter("i4h4") });
  await player.press("처음 화면");
  await player.openFile(samplePath("two-games.pgn"));
  await player.press("<b>둘째 초</b>");
  assert.equal(await player.text(".card.cho b"), "<b>둘째 초</b>");
  await player.press("대국 목록");
  await player.page.getByRole("searchbox").fill("첫째");
  await player.page.locator(".game").click();
  await player.press("다음 수");
  assert.equal(await player.text(".move[aria-current] + .note"), "차를 <i>먼저</i> 올린다.");
  await player.press("맨 끝으로");
  assert.equal(await player.board(), boardOf(gameAfter(WIN)));
  await player.page.locator(".lead").click();
  assert.equal(await player.board(), boardOf(gameAfter("i4h4")), "the player's own game is kept");
});

test("the last game of a long CP949 file can be reached", async () => {
  const records = Array.from({ length: 101 }, (_, index) => named(`똠${index}`));
  const player = await open();
  await player.openFile(file(writeRecords(records, { format: "gib", encoding: "cp949" })));
  await player.press("더 보기");
  await player.page.keyboard.press("Enter");
  assert.equal(await player.text(".card.cho b"), "똠100");
});

test("a name that CP949 lacks survives in a saved GIB", async () => {
  const player = await open();
  await player.openFile(file(writeRecords([named("🐯")], { format: "pgn" })));
  const { bytes } = await save(player, "GIB 저장");
  assert.match(bytes.toString(), /\[초대국자 "🐯"\]/);
});

test("a damaged game opens as far as its fault, and says why", async () => {
  const player = await open();
  await player.openFile(file(sample("two-games.pgn").replace("Rd2", "Rd5")));
  await player.press("손상됨");
  assert.match(
    await player.text(".faults[role=alert]"),
    /2수까지만 읽었어요\. \d+번째 줄, 3번째 수: 둘 수 없는 수예요\. 64 자리로 /,
  );
  await player.press("맨 끝으로");
  assert.equal(await player.board(), boardOf(gameAfter("a1a2 a7b7")));
});

test("a file that is no record, or too large, is refused with its cause", async (context) => {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "janggi-record-"));
  context.after(() => fs.rmSync(scratch, { recursive: true }));
  const player = await open();
  const refusals = [
    ["", /읽을 수 없는.*빈 파일/],
    [
      fs.readFileSync(new URL("../static/icon-192.png", import.meta.url)),
      /읽을 수 없는.*글로 된 파일이 아니어서/,
    ],
    ['[Event "x"]\n\n1. e4 e5 2. Nf3 Nc6 1-0', /장기가 아닌/],
    [Buffer.alloc(2 ** 24 + 1), /16 MB/],
  ];
  for (const [content, cause] of refusals) {
    const refused = path.join(scratch, `${content.length}.gib`);
    fs.writeFileSync(refused, content);
    await player.openFile(refused);
    await player.page.getByText(cause).waitFor();
  }
  assert.ok(await player.button("둘이서 시작").isVisible());
});
