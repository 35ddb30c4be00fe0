// The game on this device, the one that it replaced, and the day's results.

/** @import { Outcome } from "janggi" */
/** @import { Formations } from "./device/settings.js" */
import { Game } from "janggi";
import { FORMATIONS, settings } from "./device/settings.js";
import { load, store } from "./device/storage.js";

export const GAME_KEY = "janggi.game";

/** An unfinished game can be brought back until the other has gone on for this many plies. */
const RESTORABLE_PLIES = 4;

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
   * The game that a new one replaced, kept in case that was an accident.
   * @type {Game | null}
   */
  previous = null;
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
    this.previous = saved.previous ? revive(saved.previous) : null;
    this.restoredAt = Number(saved.restoredAt) || 0;
    return true;
  }

  inProgress() {
    return this.game !== null && !this.game.outcome();
  }

  /** @param {Formations} [formations] The remembered ones, if left out. */
  begin({ han, cho } = settings) {
    // A second new game, begun while looking for the lost one, must not take its place.
    const kept = this.canRestore() ? (this.previous?.ply() ?? 0) : 0;
    if (this.game && this.game.ply() > kept) this.previous = this.game;
    this.game = new Game({ han, cho });
    this.restoredAt = 0;
    this.save();
  }

  canRestore() {
    if (!this.previous || !this.game || this.game.outcome()) return false;
    return this.game.ply() - this.restoredAt < (this.previous.outcome() ? 1 : RESTORABLE_PLIES);
  }

  /** The two games change places. One without a move is not worth keeping. */
  restore() {
    [this.game, this.previous] = [this.previous, this.game?.ply() ? this.game : null];
    this.restoredAt = this.game?.ply() ?? 0;
    this.save();
  }

  /** @param {Outcome} outcome */
  count({ winner }) {
    this.tally[winner ?? "draw"]++;
    this.lastCounted = JSON.stringify(this.game);
    this.previous = null;
  }

  /** False for a game that ended before a reload, or in another tab. */
  isCounted() {
    return JSON.stringify(this.game) === this.lastCounted;
  }

  save() {
    const { game, previous, restoredAt } = this;
    this.unsaved = !store(GAME_KEY, { game, previous, restoredAt });
    if (!this.unsaved) return;
    this.onCannotSave?.();
    this.onCannotSave = null;
  }
}
