// REPLAY is replay.c, compiled against dist/c. On Linux it runs under valgrind.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";

const read = (file) => fs.readFileSync(new URL(`../../../tests/${file}`, import.meta.url), "utf8");
const TYPES = { play: 1, discard: 2, take: 3, special: 4, pass: 5 };

/** Runs [command, expected answer] pairs. */
function replay(script) {
  const input = script.map(([command]) => `${command}\n`).join("");
  const valgrind = ["valgrind", "--quiet", "--error-exitcode=99", "--leak-check=full"];
  const [program, ...args] = [
    ...(process.platform === "linux" ? valgrind : []),
    process.env.REPLAY,
  ];
  const answers = execFileSync(program, args, { input, encoding: "utf8" }).trim().split("\n");
  assert.equal(answers.length, script.length);
  script.forEach(([, expected], i) => assert.deepEqual(JSON.parse(answers[i]), expected));
}

function command({ view, stop, withdraw, action, seat, events, error }) {
  if (view) return [`view ${view.seat}`, view];
  if (stop) return ["stop", events];
  if (withdraw !== undefined) return [`withdraw ${withdraw}`, error ?? events];
  const { type, start = 0, count = 0, at = 0, index = 0, reserve = -1 } = action;
  const numbers = [seat, TYPES[type], start, count, at, index, reserve];
  return [`apply ${numbers.join(" ")}`, error ?? events];
}

test("the shared games replay", () => {
  const cases = read("cases/games.jsonl").trim().split("\n");
  assert.equal(cases.length, 24);
  const script = cases.flatMap((line) => {
    const { options, steps, save } = JSON.parse(line);
    const { players, firstSeat, finish, seed, deck } = options;
    const source = seed ?? deck.map((card) => ({ walk: 8, feed: 9 })[card] ?? card).join("");
    return [
      [`new ${players} ${firstSeat} ${Number(finish === "first-out")} ${source}`, []],
      ...steps.map(command),
      ["save", save],
      [`load ${JSON.stringify(save)}`, []],
      command(steps.at(-1)),
    ];
  });
  replay(script);
});

test("the sample of each version loads and is written back as version 2", () => {
  const script = [1, 2].flatMap((version) => {
    const save = read(`samples/save-v${version}.json`).trim();
    return [
      [`load ${save}`, []],
      ["json 0", JSON.parse(read(`samples/save-v${version}.view.json`))],
      ["save", { withdrawals: [], ...JSON.parse(save), version: 2 }],
    ];
  });
  replay(script);
});
