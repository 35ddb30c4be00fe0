import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game } from "gakgae";

const folder = `${process.env.REPOSITORY}/gakgae/tests`;
const read = (file) => fs.readFileSync(`${folder}/${file}`, "utf8");
const { Model, dice, wildGuess } = await import(pathToFileURL(`${folder}/cases/model.js`));

test("the shared games replay", () => {
  const cases = read("cases/games.jsonl").trim().split("\n");
  assert.equal(cases.length, 24);
  for (const { options, steps, save } of cases.map((line) => JSON.parse(line))) {
    let game = new Game(options);
    for (const { view, stop, withdraw, action, seat, events, error } of steps) {
      const attempt = () => (action ? game.apply(action, seat) : game.withdraw(withdraw));
      if (view) {
        const seen = game.view(view.seat);
        assert.deepEqual({ ...seen, events: seen.events.length }, view);
        game = Game.fromJSON(JSON.parse(JSON.stringify(game)));
      } else if (stop) {
        game.stop();
        assert.deepEqual(game.view(0).events.slice(-events.length), events);
      } else if (error) {
        assert.throws(attempt, { name: "GakgaeError", code: error });
      } else {
        assert.deepEqual(attempt(), events);
      }
    }
    assert.equal(JSON.stringify(game), JSON.stringify(save));
  }
});

test("the shared games are what the model gives, and reach every event and refusal", () => {
  const text = execFileSync(process.execPath, [`${folder}/cases/generate.js`]).toString();
  assert.ok(text === read("cases/games.jsonl"), "games.jsonl is stale: see generate.js");
  assert.equal(new Set(text.match(/"error":"[a-z-]+"/g)).size, 10);
  assert.equal(new Set(text.match(/"type":"[a-z]+"/g)).size, 11);
});

test("on further games the package and the model agree at every step", () => {
  const roll = dice(2024);
  for (let number = 0; number < 150; number++) {
    const players = 2 + (number % 4);
    const seed = Array.from({ length: 64 }, () => roll(16).toString(16)).join("");
    const finish = number % 3 ? "all-places" : "first-out";
    const options = { players, seed, firstSeat: roll(players), finish };
    const [game, model] = [new Game(options), new Model(options)];
    while (model.turn !== null) {
      const legal = model.legalActions();
      assert.deepEqual([game.turn(), game.legalActions()], [model.turn, legal]);
      const sound = { action: legal[roll(legal.length)], seat: model.turn };
      const { action, seat } = roll(3) ? sound : wildGuess(model, roll);
      const code = model.refusal(action, seat);
      if (code) assert.throws(() => game.apply(action, seat), { code });
      else assert.deepEqual(game.apply(action, seat), model.apply(action));
      if (number >= 30 && roll(20) === 0) {
        const leaver = roll(players + 1);
        const code = model.withdrawalRefusal(leaver);
        if (code) assert.throws(() => game.withdraw(leaver), { code });
        else assert.deepEqual(game.withdraw(leaver), model.withdraw(leaver));
      }
      const viewer = roll(players * 8);
      if (viewer < players) assert.deepEqual(game.view(viewer), model.view(viewer));
    }
    const { standings, winner } = model.view(0);
    assert.deepEqual([game.standings(), game.winner()], [standings, winner]);
    assert.deepEqual(Game.fromJSON(JSON.stringify(game)).view(0), model.view(0));
  }
});

test("the sample of each version loads and is written back as version 2", () => {
  for (const version of [1, 2]) {
    const text = read(`samples/save-v${version}.json`);
    const game = Game.fromJSON(JSON.parse(text));
    assert.deepEqual(game.view(0), JSON.parse(read(`samples/save-v${version}.view.json`)));
    assert.deepEqual(game.toJSON(), { withdrawals: [], ...JSON.parse(text), version: 2 });
    assert.deepEqual(Game.fromJSON(`\ufeff${text}`).toJSON(), game.toJSON());
  }
});

test("a withdrawal reaches neither a clone nor a save that was taken", () => {
  const game = new Game({ players: 4 });
  game.withdraw(1);
  const copy = game.clone();
  game.toJSON().withdrawals[0].seat = 3;
  game.withdraw(2);
  assert.deepEqual(copy.toJSON().withdrawals, [{ seat: 1, after: 0 }]);
  for (const seat of [undefined, "0", -1, 0.5, 256]) {
    assert.throws(() => game.withdraw(seat), { code: "invalid-argument" });
  }
});

test("a bad save is refused with its cause", () => {
  const sample = read("samples/save-v1.json");
  const refused = (saved, says) =>
    assert.throws(
      () => Game.fromJSON(saved),
      (error) => error.code === "invalid-save" && error.message.includes(says),
    );
  for (const { sample: version = 1, field, value, says } of JSON.parse(
    read("cases/bad-saves.json"),
  )) {
    refused({ ...JSON.parse(read(`samples/save-v${version}.json`)), [field]: value }, says);
  }
  for (const saved of [undefined, null, 7, []]) refused(saved, "an object");
  refused(sample.slice(0, -9), "not JSON");
});
