import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Game } from "janggi";
import { REPOSITORY, usePage } from "./page.js";

const open = usePage();
const FILE = path.join(REPOSITORY, "../shared/records/real-games.jsonl");
const skip = !fs.existsSync(FILE) && "the collection of real games is not beside the checkout";
const NAMES = { HEHE: "마상마상", EHEH: "상마상마", HEEH: "마상상마", EHHE: "상마마상" };
const PAIRS = Object.keys(NAMES).flatMap((han) => Object.keys(NAMES).map((cho) => ({ han, cho })));

test("ten real games are tapped through to their final boards", { skip }, async () => {
  const all = fs
    .readFileSync(FILE, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const playable = all
    .map((game) => ({
      ...game,
      pair: PAIRS.find((pair) => new Game(pair).fen() === game.startFen),
    }))
    .filter((game) => game.pair);
  // One long game with passes, and nine short ones: every tap costs a frame.
  const long = playable.find(({ moves }) => moves.includes("pass") && moves.length > 600);
  const games = [long, ...playable.filter(({ moves }) => moves.length < 300).slice(0, 9)];
  assert.equal(games.length, 10);

  const player = await (
    await open({ frozen: true, viewport: { width: 320, height: 568 } })
  ).start();
  for (const { pair, moves, finalBoard } of games) {
    await player.wait(300);
    await player.press("새 판");
    for (const [side, formation] of Object.entries(pair)) {
      await player.page
        .locator(`.step.${side}`)
        .getByRole("button", { name: NAMES[formation] })
        .click();
    }
    await player.press("이대로 시작");
    for (const run of moves.split(/(pass)/).filter((part) => part.trim())) {
      await player.wait(300);
      await (run === "pass" ? player.press("한 수 쉬기") : player.play(run));
    }
    assert.equal(await player.board(), finalBoard);
  }
});
