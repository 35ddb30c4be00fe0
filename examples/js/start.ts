import { Game, type HistoryEntry } from "janggi";

const game = new Game();
const entry: HistoryEntry = game.play("b1c3");
console.log(entry.piece, game.fen());
