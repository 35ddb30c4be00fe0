// A room as its player sees it: the lobby, the table, or the wait for either.

import { portrait } from "../art/emblems.js";
import { closeMenus, confirmFirst, notify, openMenu } from "../dialogs.js";
import { art, button, h, redraw } from "../dom.js";
import { openGuide, openLog } from "../guide.js";
import { Table } from "../table/table.js";
import { displayNames, reason, text } from "../text/index.js";
import { RoomClient } from "./client.js";
import { Lobby } from "./lobby.js";

/** @import { View } from "gakgae" */
/** @import { App } from "../main.js" */
/** @import { Entry, Room } from "./client.js" */

/** After this long without an answer, the player is told that their tap was not lost. */
const SLOW_MS = 1500;

/** @param {Room} room */
const namesIn = (room) => displayNames(room.players.map(({ name }) => name));

export class RoomScreen {
  #body = h("div");
  #banner = h("div", { class: "banner", role: "status" });
  element = h("div", {}, this.#body, this.#banner);
  #waiting = h("main", { class: "waiting" });
  #lobby = new Lobby();
  #table = new Table({
    act: (action) => this.#client.request("act", { action }),
    help: openGuide,
    menu: () => this.#menu(),
    stop: () => this.#askToStop(),
  });
  /** The request that has waited too long. @type {RoomClient["pending"]} */
  #slow = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #slowTimer;
  /** @type {Room | null} */
  #drawn = null;
  #client;
  #app;

  /**
   * @param {App} app @param {Entry} entry
   * @param {(problem: string) => void} [turnedAway] Given when the screen should show only once it has a seat.
   */
  constructor(app, entry, turnedAway) {
    this.#app = app;
    this.#client = new RoomClient(entry, {
      changed: () => (this.element.isConnected ? this.draw() : app.show(this)),
      refused: (code) =>
        this.#drawn?.phase === "playing" ? this.#table.refuse(code) : notify(reason(code)),
      ended: (problem) =>
        turnedAway && !this.element.isConnected
          ? turnedAway(problem)
          : app.goHome({ rooms: true, problem }),
    });
  }

  draw() {
    const { room, status, obstacle } = this.#client;
    const seated = room && status !== "replaced" ? room : null;
    const screen = !seated
      ? this.#waiting
      : seated.view
        ? this.#table.element
        : this.#lobby.element;
    if (screen.parentNode !== this.#body) this.#body.replaceChildren(screen);
    if (!seated) this.#drawWaiting();
    else if (seated.view) this.#drawTable(seated, seated.view);
    else this.#lobby.show(seated, this.#client, this.#app.switchLanguage);

    const crowded = obstacle === "too-many-connections";
    const delay = status === "connecting" ? text.reconnecting : this.#isSlow() && text.sending;
    const trouble = crowded ? reason(obstacle) : seated && delay;
    redraw(this.#banner, trouble, () => [trouble && h("p", {}, trouble)]);
    this.#callAttention(seated);
  }

  #isSlow() {
    const { pending } = this.#client;
    clearTimeout(this.#slowTimer);
    if (!pending) return false;
    if (pending === this.#slow) return true;
    this.#slowTimer = setTimeout(() => {
      this.#slow = pending;
      if (this.element.isConnected) this.draw();
    }, SLOW_MS);
    return false;
  }

  /** Tells a player who is looking elsewhere that they are wanted. @param {Room | null} room */
  #callAttention(room) {
    const before = this.#drawn;
    this.#drawn = room;
    const myTurn = (/** @type {Room | null} */ state) =>
      Boolean(state?.view && state.view.turn === state.view.seat);
    document.title = myTurn(room) ? `${text.myTurn} · ${text.title}` : text.title;
    if (myTurn(room) && !myTurn(before) && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.([70, 50, 70]);
    if (room && before && room.host === room.you && before.host !== room.you) notify(text.nowHost);
    if (room?.phase !== before?.phase) closeMenus();
  }

  #drawWaiting() {
    const client = this.#client;
    const replaced = client.status === "replaced";
    const resume = () => {
      client.connect();
      this.draw();
    };
    redraw(this.#waiting, replaced, () => [
      h(
        "div",
        { class: "panel" },
        art(portrait(), "pack"),
        h("h1", {}, replaced ? text.replaced : text.resuming),
        replaced && button({ class: "button gold" }, resume, text.playHere),
        button(
          { class: "button" },
          () => (replaced ? client.leave() : this.#askToLeave()),
          replaced ? text.home : text.leave,
        ),
      ),
    ]);
  }

  /** @param {Room} room @param {View} view */
  #drawTable(room, view) {
    const client = this.#client;
    this.#table.show({
      game: room.game,
      view,
      names: namesIn(room),
      presence: room.players.map(({ presence }) => presence),
      stage: "open",
      sharedPhone: false,
      hosting: room.you === room.host,
      canAct: client.status === "online" && !client.pending,
      endings:
        room.you === room.host
          ? [
              { label: "reopen", press: () => client.request("reopen") },
              { label: "again", press: () => client.request("rematch"), primary: true },
            ]
          : [{ label: "leave", press: () => this.#askToLeave() }],
    });
  }

  #askToLeave() {
    confirmFirst(text.leave, text.leaveAsk, () => this.#client.leave());
  }

  #askToStop() {
    confirmFirst(text.stop, text.stopAsk, () => this.#client.request("stop"));
  }

  #menu() {
    const client = this.#client;
    const { room } = client;
    if (!room) return;
    const stop = { label: text.stop, press: () => this.#askToStop() };
    openMenu([
      { label: text.log, press: () => openLog(client.room?.view?.events ?? [], namesIn(room)) },
      { label: text.otherLanguage, press: this.#app.switchLanguage },
      ...(room.phase === "playing" && room.you === room.host ? [stop] : []),
      { label: text.leave, press: () => this.#askToLeave() },
    ]);
  }
}
