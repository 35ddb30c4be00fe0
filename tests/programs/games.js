// Games to hand to other programs: seeded random ones, and the real ones where they are at hand.

import fs from "node:fs";
import { Game, readRecords, recordToGame } from "janggi";
import { generator } from "../differential/compare.js";

export const PRESETS = "friendly free points traditional modern casual association kakao".split(
  " ",
);

/** Starts with few pieces, where generals soon face, and checks, mates and passes are common. */
const STARTS = [
  undefined,
  "3ak4/4a4/1c7/2p3n2/9/9/2P3B2/7C1/4A4/R2K5 w",
  "r4k3/9/9/9/9/9/9/9/3K5/8R b - - 7 30",
];

/** Yields one game at its start and again after each action. */
export function* randomPlay(rules, seed, plies) {
  const [game, below] = [new Game({ rules, fen: STARTS[seed % STARTS.length] }), generator(seed)];
  yield game;
  while (!game.outcome() && game.ply() < plies) {
    const actions = game.legalActions().sort();
    game.play(game.canPass() && below(8) === 0 ? "pass" : actions[below(actions.length)]);
    yield game;
  }
}

export function randomGame(rules, seed, plies) {
  return [...randomPlay(rules, seed, plies)][0];
}

const REAL = "../shared/records";
export const skipReal = !fs.existsSync(REAL) && `the real games need ${REAL}`;

/** The real games that `points` or `modern` allows. */
export function realRecords() {
  const allows = (record, rules) => {
    try {
      return Boolean(recordToGame(record, { rules }));
    } catch {
      return false;
    }
  };
  return ["gib", "pgn"]
    .flatMap((kind) => fs.readdirSync(`${REAL}/${kind}`).map((name) => `${REAL}/${kind}/${name}`))
    .flatMap((file) => readRecords(fs.readFileSync(file)))
    .filter((record) => allows(record, "points") || allows(record, "modern"));
}
