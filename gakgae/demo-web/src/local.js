// One phone, handed round: the game lives in the page, and a cover falls between turns.

import { Game } from "gakgae";
import { confirmFirst, notify, openMenu } from "./dialogs.js";
import { motionIsReduced } from "./dom.js";
import { openGuide, openLog } from "./guide.js";
import { forgetGame, saveGame } from "./storage.js";
import { Table } from "./table/table.js";
import { displayNames, text } from "./text/index.js";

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
    handOver: () => this.#cover(),
    help: openGuide,
    menu: () => this.#menu(),
  });
  element = this.#table.element;
  /** @type {import("./table/table.js").TableModel["stage"]} */
  #stage = "covered";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #deals = 0;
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
    if (isNew) this.#save();
  }

  draw() {
    this.#table.show({
      game: this.#deals,
      view: this.#game.view(this.#viewer),
      names: displayNames(this.#names),
      presence: this.#names.map(() => "here"),
      stage: this.#stage,
      sharedPhone: true,
      canAct: true,
      endings: [
        { label: "home", press: () => this.#quit() },
        { label: "again", press: () => this.#again(), primary: true },
      ],
    });
  }

  /** @param {import("./table/table.js").TableModel["stage"]} stage */
  #enter(stage) {
    clearTimeout(this.#timer);
    this.#stage = stage;
    this.draw();
  }

  #cover() {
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
    if (wait === 0) return this.#cover();
    this.#enter("handing-over");
    this.#timer = setTimeout(() => this.#cover(), wait);
  }

  #save() {
    if (saveGame({ game: this.#game, names: this.#names }) || this.#warned) return;
    this.#warned = true;
    notify(text.notSaved);
  }

  #stop() {
    this.#game.stop();
    this.#save();
    this.#cover();
  }

  #again() {
    this.#game = newGame(this.#names.length);
    this.#deals++;
    this.#save();
    this.#cover();
  }

  #quit() {
    forgetGame();
    this.#app.goHome();
  }

  #menu() {
    const { events, phase } = this.#game.view(this.#viewer);
    const stop = {
      label: text.stop,
      press: () => confirmFirst(text.stop, text.stopAsk, () => this.#stop()),
    };
    openMenu([
      { label: text.log, press: () => openLog(events, displayNames(this.#names)) },
      { label: text.otherLanguage, press: this.#app.switchLanguage },
      ...(phase === "over" ? [] : [stop]),
    ]);
  }
}
