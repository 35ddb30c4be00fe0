// One phone, handed round: the game lives in the page, and a cover falls between turns.

import { Game } from "gakgae";
import { ask, confirmFirst, notify, openMenu } from "./dialogs.js";
import { motionIsReduced } from "./dom.js";
import { openGuide, openLog } from "./guide.js";
import { cleanName, displayNames } from "./names.js";
import {
  PLAYER_COUNTS,
  forgetGame,
  gameInProgress,
  loadGame,
  markTabLocal,
  releaseSeat,
  saveGame,
} from "./storage.js";
import { dropItems, isWithdrawn } from "./table/dropping.js";
import { Table } from "./table/table.js";
import { text } from "./text/index.js";

/** @import { Action, GakgaeError, GameEvent } from "gakgae" */
/** @import { App } from "./main.js" */

/** How long a player keeps their hand after their turn: time to see the cards land. */
const LINGER_MS = { drawn: 2400, special: 1300, other: 750 };

/** @param {number} players */
export const newGame = (players) =>
  new Game({ players, firstSeat: Math.floor(Math.random() * players) });

/** @param {GameEvent[]} events */
function linger(events) {
  if (events.some((event) => event.type === "pass" && event.drew)) return LINGER_MS.drawn;
  if (motionIsReduced()) return 0;
  return events.some(({ type }) => type === "walk" || type === "feed")
    ? LINGER_MS.special
    : LINGER_MS.other;
}

export class LocalScreen {
  #table = new Table({
    act: (action) => this.#act(action),
    lift: () => this.#enter("open"),
    cover: () => this.cover(),
    help: openGuide,
    menu: () => this.#menu(),
  });
  element = this.#table.element;
  /** @type {import("./table/table.js").TableModel["stage"]} */
  #stage = "covered";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #warned = false;
  #viewer;
  #app;
  #game;
  #names;

  /** @param {App} app @param {import("./storage.js").LocalGame} local @param {boolean} [isNew] Not yet stored. */
  constructor(app, { game, names }, isNew = false) {
    this.#app = app;
    this.#game = game;
    this.#names = names;
    this.#viewer = game.turn() ?? 0;
    markTabLocal();
    if (isNew) this.#save();
  }

  draw() {
    this.#table.show({
      game: 0,
      view: this.#game.view(this.#viewer),
      names: displayNames(this.#names),
      presence: this.#names.map(() => "here"),
      stage: this.#stage,
      sharedPhone: true,
      canAct: true,
      endings: [
        { label: "home", press: () => this.#quit() },
        { label: "again", press: () => this.#playAgain(), primary: true },
      ],
    });
  }

  /** @param {import("./table/table.js").TableModel["stage"]} stage */
  #enter(stage) {
    clearTimeout(this.#timer);
    this.#stage = stage;
    this.draw();
  }

  /** Two tabs share one stored game. The idle one follows, or it could take the other's turns back. */
  followStorage() {
    const stored = loadGame();
    if (!stored || stored === "unreadable") return;
    if (JSON.stringify(stored.game) !== JSON.stringify(this.#game))
      this.#app.show(new LocalScreen(this.#app, stored));
  }

  /** Hides the hand, until the player on turn asks to see theirs. */
  cover() {
    this.#viewer = this.#game.turn() ?? this.#viewer;
    this.#enter("covered");
  }

  /** @param {Action} action */
  #act(action) {
    let events;
    try {
      events = this.#game.apply(action, this.#viewer);
    } catch (error) {
      this.#table.refuse(/** @type {GakgaeError} */ (error).code);
      return;
    }
    this.#save();
    const turn = this.#game.turn();
    if (turn === this.#viewer || turn === null) return this.draw();
    const wait = linger(events);
    if (wait === 0) return this.cover();
    this.#enter("handing-over");
    this.#timer = setTimeout(() => this.cover(), wait);
  }

  #save() {
    if (saveGame({ game: this.#game, names: this.#names }) || this.#warned) return;
    this.#warned = true;
    notify(text.notSaved);
  }

  /** @param {() => void} change One that is nobody's turn, such as a stop. */
  #intervene(change) {
    change();
    this.#save();
    this.cover();
  }

  /** Deals to those who stayed, unless they are too few. */
  #playAgain() {
    const view = this.#game.view(this.#viewer);
    const everybody = () => this.#app.playLocally(this.#names);
    const gone = displayNames(this.#names).filter((_, seat) => isWithdrawn(view, seat));
    if (gone.length === 0) return everybody();
    // A player without a name keeps their number, or they would take that of the one who left.
    const stayed = this.#names
      .map((name, seat) => cleanName(name) || text.player(seat + 1))
      .filter((_, seat) => !isWithdrawn(view, seat));
    if (stayed.length >= PLAYER_COUNTS[0]) return this.#app.playLocally(stayed);
    ask(text.tooFewLeft, text.dealBackAsk(gone), [
      { label: text.dealBack, press: everybody, kind: "gold" },
    ]);
  }

  #quit() {
    if (!gameInProgress()) forgetGame();
    releaseSeat();
    this.#app.goHome();
  }

  #menu() {
    const view = this.#game.view(this.#viewer);
    const names = displayNames(this.#names);
    const stop = {
      label: text.stop,
      press: () =>
        confirmFirst(text.stop, text.stopAsk, () => this.#intervene(() => this.#game.stop())),
    };
    openMenu([
      { label: text.log, press: () => openLog(view.events, names) },
      { label: text.otherLanguage, press: this.#app.switchLanguage },
      ...dropItems(view, names, (seat) => this.#intervene(() => this.#game.withdraw(seat))),
      ...(view.phase === "over" ? [] : [stop]),
    ]);
  }
}
