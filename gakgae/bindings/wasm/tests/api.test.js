import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import vm from "node:vm";
import * as gakgae from "gakgae";

const { Game } = gakgae;
const seed = "5eed".repeat(16);
const invalid = (message) => ({ name: "GakgaeError", code: "invalid-argument", message });

function finish(game) {
  while (game.turn() !== null) game.apply(game.legalActions()[0]);
  return JSON.stringify(game);
}

test("import, require and a script tag give the same Game, and only `ready` beside it", () => {
  const script = fs.readFileSync("node_modules/gakgae/gakgae.min.js", "utf8");
  const tag = vm.runInNewContext(`${script}; gakgae`, { atob });
  for (const exported of [gakgae, createRequire(import.meta.url)("gakgae"), tag]) {
    assert.deepEqual(Object.keys(exported), ["Game", "ready"]);
    const options = { players: 4, seed };
    assert.equal(finish(new exported.Game(options)), finish(new Game(options)));
  }
  assert.throws(() => new tag.Game({ players: 2 }), invalid(/no crypto/));
});

test("where nothing compiles synchronously, the error names ready(), and that call cures it", async () => {
  const host = vm.createContext({ atob });
  vm.runInContext("WebAssembly.Module = WebAssembly.Instance = () => {};", host);
  vm.runInContext(fs.readFileSync("node_modules/gakgae/gakgae.min.js", "utf8"), host);
  const save = finish(new Game({ players: 3, seed }));
  const open = () => host.gakgae.Game.fromJSON(save);
  assert.throws(open, { name: "Error", message: /await ready\(\)/ });
  await host.gakgae.ready();
  assert.equal(JSON.stringify(open()), save);
});

test("without a seed or a deck, every deal is new", () => {
  const decks = Array.from({ length: 20 }, () => `${new Game({ players: 2 }).toJSON().deck}`);
  assert.equal(new Set(decks).size, 20);
});

test("a malformed setup names its cause", () => {
  const { deck } = new Game({ players: 2, seed }).toJSON();
  for (const [options, message] of [
    [undefined, /options/],
    [{}, /players/],
    [{ players: "3" }, /players/],
    [{ players: 3, first_seat: 1 }, /unknown option "first_seat"/],
    [{ players: 2.5 }, /players/],
    [{ players: 2 ** 32 + 3 }, /2 to 5/],
    [{ players: 3, firstSeat: -1 }, /firstSeat/],
    [{ players: 3, firstSeat: 256 }, /first seat/],
    [{ players: 3, finish: "FirstOut" }, /first-out/],
    [{ players: 3, seed: 42 }, /64 hex/],
    [{ players: 3, seed: `${seed}\n` }, /64 hex/],
    [{ players: 3, seed, deck }, /not both/],
    [{ players: 3, deck: "1234" }, /array/],
    [{ players: 3, deck: Array(66) }, /deck\[0\]/],
    [{ players: 3, deck: deck.with(5, 8) }, /deck\[5\]/],
    [{ players: 3, deck: [...deck, 1] }, /66 cards/],
    [{ players: 3, deck: Array(1e6).fill(1) }, /66 cards/],
    [{ players: 3, deck: Array(66).fill(1) }, /nine of each/],
  ]) {
    assert.throws(() => new Game(options), invalid(message));
  }
});

test("a malformed action or seat is refused first, and no number wraps round", () => {
  const game = new Game({ players: 3, seed });
  const before = game.view(0);
  for (const huge of [256, 2 ** 32, 1e300]) {
    const play = { type: "play", start: huge, count: 1 };
    assert.throws(() => game.apply(play), { code: "out-of-range" });
    assert.throws(() => game.apply(game.legalActions()[0], huge), invalid(/seat/));
    assert.throws(() => game.view(huge), invalid(/seat/));
  }
  assert.deepEqual(game.view(0), before);
  game.stop();
  for (const action of [
    ...[undefined, null, "pass", {}, { type: "constructor" }, { type: "take" }],
    ...[-1, 0.5, "0", NaN, Infinity, 0n].map((index) => ({ type: "special", index })),
  ]) {
    assert.throws(() => game.apply(action), { code: "invalid-argument" });
  }
  for (const seat of [undefined, null, -1, "0", 3]) {
    assert.throws(() => game.view(seat), invalid(/seat/));
  }
  assert.throws(() => game.stop(), { code: "game-over" });
});

test("nothing that goes in or comes out is shared with the game", () => {
  const { deck } = new Game({ players: 2, seed }).toJSON();
  const game = new Game({ players: 2, deck });
  const action = game.legalActions()[0];
  const events = game.apply(action);
  const snapshot = () => JSON.stringify([game, game.view(0)]);
  const before = snapshot();
  const spoil = (value) => {
    for (const key of typeof value === "object" && value ? Object.keys(value) : []) {
      spoil(value[key]);
      value[key] = 0;
    }
  };
  spoil([deck, action, events, game.view(0), game.toJSON(), game.legalActions()]);
  finish(game.clone());
  assert.equal(snapshot(), before);
});

test("interleaved games do not disturb each other, even behind a proxy such as Vue's", () => {
  const reactive = (value) =>
    typeof value === "object" && value && !ArrayBuffer.isView(value)
      ? new Proxy(value, { get: (target, key) => reactive(target[key]) })
      : value;
  const deal = (players) => new Game({ players, seed });
  const games = [deal(2), reactive(deal(3)), deal(5)];
  for (let round = 0; round < 200; round++) {
    for (const game of games) if (game.turn() !== null) game.apply(game.legalActions()[0]);
  }
  assert.deepEqual(games.map(finish), [2, 3, 5].map(deal).map(finish));
  assert.deepEqual(structuredClone(games[1].view(1)), games[1].view(1));
});

test("a game needs no freeing, even inside one synchronous loop", () => {
  const script = `
    const { Game } = require("gakgae");
    const used = () => (gc(), gc(), process.memoryUsage().heapUsed + process.memoryUsage().external);
    const deal = (count) => { while (count--) new Game({ players: 5, seed: "${seed}" }).view(0); };
    deal(1000);
    const before = used();
    deal(20000);
    console.log(used() - before);`;
  const growth = execFileSync(process.execPath, ["--expose-gc", "-e", script]);
  assert.ok(Number(growth) < 2e6, `${growth} bytes were kept`);
});

test("the types are exact under strict TypeScript", () => {
  fs.writeFileSync(
    "use.mts",
    `import { Game, type Card, type GakgaeError } from "gakgae";
    const game = new Game({ players: 3, finish: "first-out" });
    export const hand: Card[] = game.view(0).hand;
    for (const event of game.apply({ type: "pass" }, 0)) if (event.type === "out") event.place + 1;
    export const weak = (error: GakgaeError) => error.code === "too-weak";
    // @ts-expect-error
    new Game({ players: 3, deck: [8] });
    // @ts-expect-error
    game.apply({ type: "play", start: 0 });
    // @ts-expect-error
    game.view(game.turn());`,
  );
  fs.copyFileSync("use.mts", "use.cts");
  const tsc = `${process.env.REPOSITORY}/node_modules/typescript/bin/tsc`;
  const flags = "--strict --noEmit --lib es2020 --module nodenext use.mts use.cts".split(" ");
  assert.equal(execFileSync(process.execPath, [tsc, ...flags], { encoding: "utf8" }), "");
});
