// One measurement in a new process: node worker.js TASK LIBRARY [ARGUMENT...]. Prints a number.

import fs from "node:fs";
import { createRequire } from "node:module";

/** @typedef {import("janggi").Game} Game */

/**
 * The calls that every library has.
 * @typedef {object} Library
 * @property {(fen: string) => any} start
 * @property {(game: any) => any[]} moves
 * @property {(game: any, move: any) => unknown} play
 * @property {(game: any) => boolean} isOver
 * @property {(game: any) => void} drop
 */

const START = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1";
const require = createRequire(import.meta.url);
const [task, name, argument, gameCount] = process.argv.slice(2);

/** @returns {Promise<Library>} */
async function load() {
  if (name === "janggi") {
    const { Game } = require("janggi");
    return {
      start: (fen) => new Game({ rules: "casual", fen }),
      moves: (game) => game.legalMoves(),
      play: (game, move) => game.play(move),
      isOver: (game) => game.outcome() !== null,
      drop: () => {},
    };
  }
  if (name === "chessops") {
    const { Chess } = await import("chessops");
    return {
      start: () => Chess.default(),
      /** @param {import("chessops").Chess} game */
      moves(game) {
        const moves = [];
        for (const [from, targets] of game.allDests()) {
          for (const to of targets) moves.push({ from, to });
        }
        return moves;
      },
      play(game, { from, to }) {
        const promotes = game.board.pawn.has(from) && (to < 8 || to >= 56);
        game.play({ from, to, promotion: promotes ? "queen" : undefined });
      },
      isOver: (game) => game.isEnd(),
      drop: () => {},
    };
  }
  Object.assign(globalThis, { fetch: undefined });
  const ffish = require(name);
  await new Promise((resolve) => (ffish.onRuntimeInitialized = resolve));
  return {
    start: (fen) => new ffish.Board("janggicasual", fen),
    moves: (board) => board.legalMoves().split(" "),
    play: (board, move) => {
      if (!board.push(move)) throw new Error(`ffish refused ${move}`);
    },
    isOver: (board) => board.isGameOver(),
    drop: (board) => board.delete(),
  };
}

let seed = 1;
/** @param {string[]} moves */
function pick(moves) {
  seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
  return moves.length ? moves[((seed >>> 16) * moves.length) >>> 16] : "pass";
}

/**
 * The rate of `work`, which returns how much it did, over two seconds after one of warming up.
 * @param {() => number} work
 */
function perSecond(work) {
  let rate = 0;
  for (const milliseconds of [1000, 2000]) {
    let done = 0;
    const started = performance.now();
    while (performance.now() - started < milliseconds) done += work();
    rate = (1000 * done) / (performance.now() - started);
  }
  return rate;
}

/**
 * @param {Library} library
 * @param {number} limit
 */
function randomGame(library, limit) {
  const game = library.start(START);
  /** @type {string[]} */
  const played = [];
  while (played.length < limit && !library.isOver(game)) {
    const move = pick(library.moves(game));
    library.play(game, move);
    played.push(move);
  }
  library.drop(game);
  return played;
}

/** @type {Record<string, () => Promise<number>>} */
const tasks = {
  async startup() {
    const started = performance.now();
    const library = await load();
    library.moves(library.start(START));
    return performance.now() - started;
  },

  async random() {
    const library = await load();
    return perSecond(() => randomGame(library, 200).length);
  },

  async push() {
    const library = await load();
    /** @type {{ fen: string, moves: string[] }[]} */
    const records = JSON.parse(fs.readFileSync(argument, "utf8"));
    let next = 0;
    return perSecond(() => {
      const { fen, moves } = records[next++ % records.length];
      const game = library.start(fen);
      for (const move of moves) library.play(game, move);
      library.drop(game);
      return moves.length;
    });
  },

  /** Plies a second for one call, which also starts the wasm. Every record is kept. */
  async read() {
    /** @type {import("janggi")} */
    const { readRecords } = require("janggi");
    const started = performance.now();
    const records = readRecords(fs.readFileSync(argument));
    const seconds = (performance.now() - started) / 1000;
    return records.reduce((plies, { moves }) => plies + moves.length, 0) / seconds;
  },

  async memory() {
    const library = await load();
    const scripts = Array.from({ length: 50 }, () => randomGame(library, 40));
    const resident = () => {
      globalThis.gc?.();
      return process.memoryUsage.rss();
    };
    const before = resident();
    const games = Array.from({ length: Number(argument) }, (_, index) => {
      const game = library.start(START);
      for (const move of scripts[index % scripts.length]) library.play(game, move);
      return game;
    });
    return (resident() - before) / games.length;
  },

  /** Nanoseconds for a ply with its queries and its undo, among games of this length. */
  async length() {
    const { Game } = require("janggi");
    const long = new Game({ rules: "association", fen: "3k3nr/9/9/9/9/9/9/9/9/RN3K3 w" });
    while (long.ply() < Number(argument)) {
      const { captured, check, bikjang } = long.play(pick(long.legalActions()));
      if (captured || check || bikjang || long.outcome()) long.undo();
    }
    const games = Array.from({ length: Number(gameCount) }, () => long.clone());
    const moves = long.legalMoves();
    const rate = perSecond(() => {
      for (let turn = 0; turn < 1000; turn++) {
        const game = games[turn % games.length];
        game.play(pick(moves));
        if (!game.outcome()) game.claimable();
        game.undo();
      }
      return 1000;
    });
    return 1e9 / rate;
  },
};

console.log(await tasks[task]());
