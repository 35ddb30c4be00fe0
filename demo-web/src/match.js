// The game on this device, those that it replaced, and the day's results.

/** @import { Outcome } from "janggi" */
/** @import { Formations } from "./device/settings.js" */
import { Game } from "janggi";
import { FORMATIONS, settings } from "./device/settings.js";
import { load, store } from "./device/storage.js";

export const GAME_KEY = "janggi.game";

/** An unfinished game can be brought back until the other has gone on for this many plies. */
const RESTORABLE_PLIES = 4;
const GAMES_KEPT = 3;

/**
 * @param {unknown} saved
 * @returns {Game | null} Null if it is absent or damaged.
 */
function revive(saved) {
  try {
    return Game.fromJSON(saved);
  } catch {
    return null;
  }
}

/**
 * @param {Game} game
 * @returns {Formations | undefined} Those that it began with, unless it began from a position.
 */
export function formationsOf(game) {
  const pairs = FORMATIONS.flatMap((han) => FORMATIONS.map((cho) => ({ han, cho })));
  return pairs.find((pair) => new Game(pair).fen() === game.startFen());
}

export class Match {
  /** @type {Game | null} */
  game = null;
  /**
   * The games that new ones replaced, in case that was an accident, in the order that they return.
   * @type {Game[]}
   */
  replaced = [];
  /** The ply at which the game took the board: 0, unless it was restored. */
  restoredAt = 0;
  /** Results since the page was opened. */
  tally = { cho: 0, han: 0, draw: 0 };
  /** The saved form of the last game in the tally. */
  lastCounted = "";
  /** Whether storage refused the last change, and so holds an older game than this. */
  unsaved = false;

  /** @param {() => void} onCannotSave Called the first time that storage refuses a game. */
  constructor(onCannotSave) {
    /** @type {(() => void) | null} */
    this.onCannotSave = onCannotSave;
  }

  /** @returns {boolean} False if something was stored that is not a game. */
  load() {
    if (this.unsaved) return true;
    const saved = load(GAME_KEY);
    if (typeof saved === "string") return saved === "absent";
    const game = revive(saved.game);
    if (!game) return false;
    this.game = game;
    this.replaced = [saved.previous, saved.earlier].flat().flatMap((each) => revive(each) ?? []);
    this.restoredAt = Number(saved.restoredAt) || 0;
    return true;
  }

  inProgress() {
    return this.game !== null && !this.game.outcome();
  }

  /** @param {Formations} [formations] The remembered ones, if left out. */
  begin({ han, cho } = settings) {
    // A second new game, begun while looking for the lost one, must not push that one out.
    const games = [...this.worthKeeping(), ...this.restorable()];
    const [latest, ...older] = games.filter((game) => !game.outcome());
    const unfinished = latest ? [latest, ...older.sort((a, b) => b.ply() - a.ply())] : [];
    const finished = games.filter((game) => game.outcome()).slice(0, 1);
    this.replaced = [...unfinished.slice(0, GAMES_KEPT), ...finished];
    this.game = new Game({ han, cho });
    this.restoredAt = 0;
    this.save();
  }

  /** The game on the board, unless it has no move. */
  worthKeeping() {
    return this.game?.ply() ? [this.game] : [];
  }

  /** The games that can be brought back now. Ending the one on the board loses none of them. */
  restorable() {
    const played = (this.game?.ply() ?? 0) - this.restoredAt;
    return this.replaced.filter((game) => played < (game.outcome() ? 1 : RESTORABLE_PLIES));
  }

  /** The next game takes the board, and the one that it displaces goes last. */
  restore() {
    const [next, ...rest] = this.restorable();
    if (!next) return;
    this.replaced = [...rest, ...this.worthKeeping()];
    this.game = next;
    this.restoredAt = next.ply();
    this.save();
  }

  /** @param {Outcome} outcome */
  count({ winner }) {
    this.tally[winner ?? "draw"]++;
    this.lastCounted = JSON.stringify(this.game);
  }

  /** False for a game that ended before a reload, or in another tab. */
  isCounted() {
    return JSON.stringify(this.game) === this.lastCounted;
  }

  save() {
    const { game, restoredAt } = this;
    const [previous = null, ...earlier] = this.replaced;
    this.unsaved = !store(GAME_KEY, { game, previous, earlier, restoredAt });
    if (!this.unsaved) return;
    this.onCannotSave?.();
    this.onCannotSave = null;
  }
}
