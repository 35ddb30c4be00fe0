/** @jest-environment jsdom */
/* global expect, test */

const { Game, gameToRecord, readRecords, writeRecords } = require("janggi");

test("a game is written as text, and read back", () => {
  const game = new Game({ cho: "마상상마" });
  game.play("b1c3");
  const record = { ...gameToRecord(game), tags: [["Event", "똠방 대회 🏆"]] };
  for (const format of ["gib", "pgn"]) {
    const [read] = readRecords(writeRecords([record], { format }));
    expect(read.moves).toEqual(["b1c3"]);
    expect(read.tags.map(([, value]) => value)).toContain("똠방 대회 🏆");
  }
});

test("CP949 is refused by name, since jsdom has no TextDecoder", () => {
  const options = { format: "gib", encoding: "cp949" };
  expect(() => writeRecords([gameToRecord(new Game())], options)).toThrow(/CP949/);
});
