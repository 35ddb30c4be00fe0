// A room as its player sees it: the lobby, the table, or the wait for a connection.

import { portrait } from "../art/emblems.js";
import { closeMenus, notify, openMenu, openSheet } from "../dialogs.js";
import { art, button, h, redraw } from "../dom.js";
import { openGuide, openLog } from "../guide.js";
import { askToDrop, dropItems } from "../table/dropping.js";
import { Table } from "../table/table.js";
import { reason, text } from "../text/index.js";
import { RoomClient } from "./client.js";
import { namesIn, tidings } from "./company.js";
import { invitationCard } from "./invitation.js";
import { Lobby, placeRows } from "./lobby.js";
import { askToLeave, askToStop, deal } from "./questions.js";

/** @import { View } from "gakgae" */
/** @import { App } from "../main.js" */
/** @import { Entry, Request, Room } from "./client.js" */

/** After this long without an answer, the player is told that their tap was not lost. */
const SLOW_MS = 1500;
/** After these the room is still there, and the player may want to join it again. */
const MAY_REJOIN = ["removed", "bad-token"];

/** @param {Room | null} room */
const isMyTurn = (room) => Boolean(room?.view && room.view.turn === room.view.seat);

export class RoomScreen {
  #body = h("div");
  #banner = h("div", { class: "banner", role: "status" });
  element = h("div", {}, this.#body, this.#banner);
  #waiting = h("main", { class: "waiting" });
  #lobby = new Lobby();
  /** Who is in the room, on the sheet that invites more during a game. */
  #places = h("ul", { class: "seats" });
  #table = new Table({
    act: (action) => this.#client.request("act", { action }),
    help: openGuide,
    menu: () => this.#menu(),
    drop: (seat) => {
      if (this.#drawn) askToDrop(namesIn(this.#drawn)[seat], () => this.#drop(seat));
    },
  });
  /** The request that has waited too long. @type {Request | null} */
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
      refused: (code) => this.#refused(code),
      ended: (problem) =>
        turnedAway && !this.element.isConnected
          ? turnedAway(problem)
          : app.goHome({
              rooms: true,
              problem,
              code: MAY_REJOIN.includes(problem) ? this.#client.code : "",
            }),
    });
  }

  draw() {
    const { room, status, obstacle } = this.#client;
    const seated = room && status !== "replaced" ? room : null;
    const screen = seated?.view
      ? this.#table.element
      : seated
        ? this.#lobby.element
        : this.#waiting;
    if (screen.parentNode !== this.#body) this.#body.replaceChildren(screen);
    if (!seated) this.#drawWaiting();
    else if (seated.view) this.#drawTable(seated, seated.view);
    else this.#lobby.show(seated, this.#client, this.#app);

    const crowded = obstacle === "too-many-connections";
    const delay = status === "connecting" ? text.reconnecting : this.#isSlow() && text.sending;
    const trouble = crowded ? reason(obstacle) : seated && delay;
    redraw(this.#banner, trouble, () => [trouble && h("p", {}, trouble)]);
    this.#callAttention(seated);
  }

  /** @param {string} code */
  #refused(code) {
    if (code === "players-away") deal(this.#client);
    else if (isMyTurn(this.#drawn)) this.#table.refuse(code);
    else notify(reason(code));
  }

  #isSlow() {
    const [pending] = this.#client.unanswered;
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
    document.title = isMyTurn(room) ? `${text.myTurn} · ${text.title}` : text.title;
    if (isMyTurn(room) && !isMyTurn(before) && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.([70, 50, 70]);
    const news = room && before && tidings(before, room);
    if (news) notify(news);
    if (room?.phase !== before?.phase || room?.game !== before?.game) closeMenus();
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
          () => (replaced ? client.leave() : askToLeave(client)),
          replaced ? text.home : text.leave,
        ),
      ),
    ]);
  }

  /** @param {Room} room @param {View} view */
  #drawTable(room, view) {
    const client = this.#client;
    const { waiting = [] } = room;
    redraw(this.#places, [room.players, waiting, room.host], () =>
      placeRows(room, client, this.#app),
    );
    this.#table.show({
      game: room.game,
      view,
      names: namesIn(room),
      presence: room.players.map(({ presence }) => presence),
      stage: "open",
      sharedPhone: false,
      host: room.players.findIndex(({ id }) => id === room.host),
      // A room from a version 1 database may hold a player who left and was not withdrawn.
      overdue: room.players.map(({ overdue, presence }) => overdue || presence === "left"),
      waiting: namesIn(room, waiting).map((name, index) =>
        waiting[index].presence === "here" ? name : `${name} (${text.away})`,
      ),
      canAct: client.canAct,
      endings:
        room.you === room.host
          ? [
              { label: "reopen", press: () => client.request("reopen") },
              { label: "again", press: () => deal(client), primary: true },
            ]
          : [{ label: "leave", press: () => askToLeave(client) }],
    });
  }

  /** @param {number} seat */
  #drop(seat) {
    this.#client.request("withdraw", { player: this.#client.room?.players[seat].id });
  }

  #invite() {
    const { code, invitation } = this.#client;
    if (!invitation) return;
    openSheet(text.inviteMore, "short", () => [
      h("div", { class: "invitation" }, ...invitationCard(code, invitation)),
      this.#places,
    ]);
  }

  #menu() {
    const client = this.#client;
    const { room } = client;
    if (!room?.view) return;
    const forHost = [
      ...dropItems(room.view, namesIn(room), (seat) => this.#drop(seat), room.view.seat),
      { label: text.stop, press: () => askToStop(client) },
    ];
    openMenu([
      { label: text.log, press: () => openLog(client.room?.view?.events ?? [], namesIn(room)) },
      { label: text.inviteMore, press: () => this.#invite() },
      { label: text.otherLanguage, press: this.#app.switchLanguage },
      ...(room.phase === "playing" && room.you === room.host ? forHost : []),
      { label: text.leave, press: () => askToLeave(client) },
    ]);
  }
}
