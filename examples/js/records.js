import { Game, formatMove, gameToRecord, parseMove, readRecords, writeRecords } from "janggi";

const game = new Game();
const korean = formatMove(game, "b1c3", "hangul");
game.play(parseMove(game, "Hc3"));
const gib = writeRecords([gameToRecord(game)], { format: "gib" });
console.log(`${korean} is ${readRecords(gib)[0].moves[0]}`);
