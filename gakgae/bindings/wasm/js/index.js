import * as wasm from "../generated/gakgae.js";
import { memory, replyTo } from "./core.js";
import * as decode from "./decode.js";
import * as encode from "./encode.js";
import { invalid } from "./errors.js";
import { load } from "./load.js";

export { ready } from "../generated/loader.js";

/** @import * as api from "../index.js" */

const OPTIONS = ["players", "deck", "seed", "firstSeat", "finish"];

/**
 * All of a game, on the JavaScript heap. Deck, actions and events are kept encoded.
 * @typedef {object} State
 * @property {{ players: number, firstSeat: number, finish: api.Finish }} setup
 * @property {number[]} deck
 * @property {Uint8Array} table
 * @property {number[]} actions
 * @property {api.Withdrawal[]} withdrawals
 * @property {number[]} events
 * @property {boolean} stopped
 */

/** @type {(game: Game, call: () => boolean) => decode.Reply} */
function ask(game, call) {
  memory().table.set(game._state.table);
  return replyTo(call());
}

/** @type {(game: Game, call: () => boolean) => api.GameEvent[]} */
function change(game, call) {
  const reply = ask(game, call);
  const { table, mailbox } = memory();
  const events = decode.list(reply, decode.event);
  game._state.table = table.slice();
  game._state.events.push(...mailbox.subarray(1, reply.at));
  return events;
}

/** @param {unknown} seed */
function shuffled(seed) {
  const bytes = encode.seed(seed);
  memory().mailbox.set(bytes);
  wasm.shuffle();
  return decode.list(replyTo(true), decode.number);
}

/** @implements {api.Game} */
export class Game {
  /** @param {api.GameOptions} options */
  constructor(options) {
    const given = encode.object(options, "the options");
    const stray = Object.keys(given).find((name) => !OPTIONS.includes(name));
    if (stray !== undefined) {
      throw invalid(`unknown option "${stray.slice(0, 40)}"; the names are ${OPTIONS.join(", ")}`);
    }
    const { firstSeat: first = 0, finish = "all-places" } = given;
    const players = encode.whole(given.players, "players", "from 2 to 5");
    const firstSeat = encode.whole(first, "firstSeat");
    if (finish !== "all-places" && finish !== "first-out") {
      throw invalid('finish must be "all-places" or "first-out"');
    }
    if (given.deck !== undefined && given.seed !== undefined) {
      throw invalid("give a deck or a seed, not both");
    }
    const deck = given.deck === undefined ? shuffled(given.seed) : encode.deck(given.deck);
    memory().mailbox.set(deck);
    replyTo(wasm.deal(players, firstSeat, finish === "first-out", deck.length));
    /** Not a #private field, which Vue's proxies cannot reach. @type {State} */
    this._state = {
      setup: { players, firstSeat, finish },
      deck,
      table: memory().table.slice(),
      actions: [],
      withdrawals: [],
      events: [],
      stopped: false,
    };
  }

  /** @param {unknown} saved */
  static fromJSON(saved) {
    return load(saved, (setup) => new Game(setup));
  }

  players() {
    return this._state.setup.players;
  }

  turn() {
    return decode.status(ask(this, wasm.status)).turn;
  }

  legalActions() {
    return decode.list(ask(this, wasm.legal_actions), decode.action);
  }

  /**
   * @param {api.Action} action
   * @param {number} [seat]
   */
  apply(action, seat) {
    const numbers = encode.action(action);
    const actor = seat === undefined ? -1 : encode.whole(seat, "seat");
    const events = change(this, () => wasm.apply(...numbers, actor));
    this._state.actions.push(...numbers);
    return events;
  }

  /** @param {number} seat */
  view(seat) {
    const viewer = encode.whole(seat, "seat");
    const events = decode.all(this._state.events, decode.event);
    const reply = ask(this, () => wasm.view(viewer));
    return decode.view(reply, events);
  }

  /** @param {number} seat */
  withdraw(seat) {
    const leaver = encode.whole(seat, "seat");
    const events = change(this, () => wasm.withdraw(leaver));
    const after = decode.all(this._state.actions, decode.action).length;
    this._state.withdrawals = [...this._state.withdrawals, { seat: leaver, after }];
    return events;
  }

  stop() {
    change(this, wasm.stop);
    this._state.stopped = true;
  }

  standings() {
    return decode.status(ask(this, wasm.status)).standings;
  }

  winner() {
    return decode.status(ask(this, wasm.status)).winner;
  }

  /** @returns {Game} */
  clone() {
    const { actions, events } = this._state;
    const copy = Object.create(Game.prototype);
    // The rest of the state is replaced on a change, never written to.
    copy._state = { ...this._state, actions: [...actions], events: [...events] };
    return copy;
  }

  /** @returns {api.SavedGame} */
  toJSON() {
    const { setup, deck, actions, withdrawals, stopped } = this._state;
    return {
      format: "gakgae",
      version: 2,
      ...setup,
      deck: deck.map((code) => decode.CARDS[code - 1]),
      actions: decode.all(actions, decode.action),
      withdrawals: withdrawals.map((withdrawal) => ({ ...withdrawal })),
      stopped,
    };
  }
}
