// The game on this device, the one that it replaced, and the day's results.

/** @import { Outcome } from "janggi" */
import { Game } from "janggi";
import { settings } from "./device/settings.js";
import { load, store } from "./device/storage.js";

export const GAME_KEY = "janggi.game";

/** An unfinished game can be brought back until the new one has had this many plies. */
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

export class Match {
  /** @type {Game | null} */
  game = null;
  /**
   * The game that a new one replaced, kept in case that was an accident.
   * @type {Game | null}
   */
  previous = null;
  /** Results since the page was opened. */
  tally = { cho: 0, han: 0, draw: 0 };

  /** @param {() => void} onCannotSave Called the first time that storage refuses a game. */
  constructor(onCannotSave) {
    /** @type {(() => void) | null} */
    this.onCannotSave = onCannotSave;
  }

  /** @returns {boolean} False if something was stored that is not a game. */
  load() {
    const saved = load(GAME_KEY);
    if (typeof saved === "string") return saved === "absent";
    const game = revive(saved.game);
    if (!game) return false;
    this.game = game;
    this.previous = saved.previous ? revive(saved.previous) : null;
    return true;
  }

  inProgress() {
    return this.game !== null && !this.game.outcome();
  }

  /** Sets the board with the remembered formations. */
  begin() {
    // A second new game, begun while looking for the lost one, must not take its place.
    const kept = this.canRestore() ? (this.previous?.ply() ?? 0) : 0;
    if (this.game && this.game.ply() > kept) this.previous = this.game;
    this.game = new Game({ han: settings.han, cho: settings.cho });
    this.save();
  }

  canRestore() {
    if (!this.previous || !this.game || this.game.outcome()) return false;
    return this.game.ply() < (this.previous.outcome() ? 1 : RESTORABLE_PLIES);
  }

  restore() {
    [this.game, this.previous] = [this.previous, null];
    this.save();
  }

  /** @param {Outcome} outcome */
  count({ winner }) {
    this.tally[winner ?? "draw"]++;
    this.previous = null;
  }

  save() {
    if (store(GAME_KEY, { game: this.game, previous: this.previous })) return;
    this.onCannotSave?.();
    this.onCannotSave = null;
  }
}
