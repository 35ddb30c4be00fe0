// Plays steered games in this library and in ffish.js, and compares them after every ply.

import assert from "node:assert/strict";
import { Game } from "janggi";

export const VARIANTS = ["janggi", "janggitraditional", "janggimodern", "janggicasual"];
const FORMATIONS = ["HEHE", "EHEH", "HEEH", "EHHE"];
const RESULTS = { "1-0": "cho", "0-1": "han", "1/2-1/2": "draw", "*": null };

/** Whole numbers below a bound, from a seed. */
export function generator(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

const winnerOf = (outcome) => outcome && (outcome.winner ?? "draw");

function generalOf(game, side) {
  const isGeneral = ([, piece]) => piece.kind === "general" && piece.side === side;
  return Object.entries(game.snapshot().board).find(isGeneral)[0];
}

export function push(game, board, move) {
  assert.ok(board.push(move === "pass" ? generalOf(game, game.turn()).repeat(2) : move));
  game.play(move);
}

export function ourView(game) {
  return {
    fen: game.fen(),
    actions: game.legalActions().sort(),
    check: game.inCheck(),
    bikjang: game.isBikjang(),
    immediate: winnerOf(game.outcome()),
    withClaims: winnerOf(game.outcome() ?? game.claimable()),
  };
}

export function theirView(board) {
  const moves = board.legalMoves().split(" ").filter(Boolean);
  return {
    fen: board.fen(),
    actions: moves.map((move) => (/^(\w\d+)\1$/.test(move) ? "pass" : move)).sort(),
    check: board.isCheck(),
    bikjang: board.isBikjang(),
    immediate: RESULTS[board.result(false)],
    withClaims: RESULTS[board.result(true)],
  };
}

/** The documented quirk, if any, that explains why the results differ. */
function quirk(game, ours, theirs) {
  const isBare = !/[rcnbp]/i.test(ours.fen.split(" ")[0]);
  if (isBare && ours.immediate === null && theirs.immediate === "draw") return "bare generals";
  const own = game.history().filter((entry) => entry.side !== game.turn());
  const shuttle = own.filter((entry) => entry.piece).map((entry) => entry.move);
  const isA1 = own[0]?.from === "a1" && shuttle.length === 4 && own.at(-1).to === "a1";
  return game.rules().moveRepetition && isA1 && theirs.withClaims === game.turn() ? "a1" : null;
}

/** A start from the opening, or a thin one in which generals meet and checks are frequent. */
function chooseStart(rules, random) {
  const opening = new Game({ cho: FORMATIONS[random(4)], han: FORMATIONS[random(4)] });
  if (random(4) === 0) return opening.fen();
  for (let ply = random(160); ply > 0 && !opening.outcome(); ply--) {
    const moves = opening.legalActions();
    opening.play(moves[random(moves.length)]);
  }
  const keep = 2 + random(8);
  const board = opening
    .fen()
    .split(" ")[0]
    .replace(/[rcnbpa]/gi, (letter) => (random(10) < keep ? letter : "1"))
    .replace(/\d+/g, (digits) => [...digits].reduce((sum, digit) => sum + Number(digit), 0));
  const fen = `${board} ${"wb"[random(2)]} - - ${[0, 0, 0, 80, 180][random(5)]} 1`;
  try {
    return new Game({ fen, rules }).fen();
  } catch {
    return chooseStart(rules, random);
  }
}

/** `taste` holds for a whole game, so that some games repeat, some chase and some trade. */
function chooseMove(game, actions, taste, random) {
  const after = (test) => (move) => {
    const entry = game.play(move);
    const passes = test(entry);
    game.undo();
    return passes;
  };
  const earlier = [1, 3].map((back) => game.historyEntry(Math.max(game.ply() - back, 0)));
  const last = earlier.find((entry) => entry?.piece);
  const goesBack = (move) => last && move === last.to + last.from;
  const checks = after((entry) => entry.check);
  const wishes = [
    [goesBack],
    [(move) => goesBack(move) && checks(move), checks, goesBack],
    [after((entry) => entry.bikjang && entry.piece), goesBack],
    [after((entry) => entry.captured), checks],
    [(move) => move === "pass"],
    [],
  ][random(4) ? taste : random(6)];
  for (const wish of [...wishes, (move) => move !== "pass"]) {
    const wanted = actions.filter(wish);
    if (wanted.length) return wanted[random(wanted.length)];
  }
  return "pass";
}

/** Throws at the first difference that no quirk explains. Returns how often each thing was seen. */
export function compare(ffish, { plies, seed }) {
  const random = generator(seed);
  const seen = { games: 0, plies: 0 };
  const count = (name) => name && (seen[name] = (seen[name] ?? 0) + 1);
  while (seen.plies < plies) {
    const rules = VARIANTS[seen.games++ % 4];
    const fen = chooseStart(rules, random);
    const [game, board, taste] = [new Game({ rules, fen }), new ffish.Board(rules, fen), random(4)];
    for (let left = 20 + random(100); ; left--) {
      const [ours, theirs] = [ourView(game), theirView(board)];
      if (ours.immediate !== theirs.immediate || ours.withClaims !== theirs.withClaims) {
        const known = quirk(game, ours, theirs);
        if (known)
          Object.assign(theirs, { immediate: ours.immediate, withClaims: ours.withClaims });
        count(known && `quirk: ${known}`);
      }
      if (JSON.stringify(ours) !== JSON.stringify(theirs)) {
        console.error(`${rules} from ${fen} after ${game.moves().join(" ")}`);
        assert.deepEqual(ours, theirs);
      }
      count(ours.check && "in check");
      count(ours.bikjang && "in bikjang");
      count((game.outcome() ?? game.claimable())?.reason);
      if (ours.immediate || left === 0) break;
      const move = chooseMove(game, ours.actions, taste, random);
      push(game, board, move);
      count(move === "pass" && "passes");
      count("plies");
    }
    board.delete();
  }
  return seen;
}
