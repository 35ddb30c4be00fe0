// The page's side of docs/protocol.md: takes a seat, and keeps it through lost connections.

import { forgetSeat, joinToken, releaseSeat, saveSeat } from "../storage.js";
import { stayAwake } from "./awake.js";
import { leaveLater } from "./farewell.js";
import { Link, NOT_A_SEAT, SEAT_IS_GONE, retryDelay } from "./link.js";

/** @import { View } from "gakgae" */
/** @import { Seat } from "../storage.js" */
/**
 * @typedef {{ id: number, name: string, presence: "here" | "away" | "left", overdue?: boolean,
 *   excused?: boolean }} Player
 */
/** @typedef {{ url: string, qr: string[], localOnly: boolean }} Invitation */
/**
 * @typedef {{ code: string, revision: number, phase: "lobby" | "playing" | "over", game: number,
 *   you: number, host: number, players: Player[], waiting?: Player[], view: View | null,
 *   eventsFrom: number }} Room
 */
/** A seat to resume, a code to join, or null to create. @typedef {Seat | { code: string | null, name: string }} Entry */
/**
 * @typedef {{ type: "joined", code: string, token?: string, invitation: Invitation }
 *   | ({ type: "state" } & Room)
 *   | { type: "ok", id?: number }
 *   | { type: "error", id?: number, code: string }
 *   | { type: "bye", code: string }} ServerMessage
 */
/**
 * `ended` gives the reason that there is no seat, or "" if the player chose so.
 * @typedef {{ changed: () => void, refused: (code: string) => void, ended: (code: string) => void }} RoomHandlers
 */

/** @typedef {{ type: string, id: number, revision?: number }} Request */

const GREETING_ID = 0;
/** What the repeat of a request is told when its first copy did the work. */
const ALREADY_DONE = ["unknown-player", "not-playing"];
/** How long a leave waits for its answer. A dead connection looks just like a live one. */
const LEAVE_MS = 800;

/** A host that does not answer may be a server that is down, so only an answer rules one out. */
export async function hasServer() {
  if (!location.protocol.startsWith("http")) return false;
  const response = await fetch("v1/info", { cache: "no-store" }).catch(() => null);
  if (!response || response.status >= 500) return true;
  return (await response.json().catch(() => null))?.name === "gakgae-server";
}

export class RoomClient {
  /** @type {"connecting" | "online" | "replaced"} */
  status = "connecting";
  /** @type {Room | null} */
  room = null;
  /** @type {Invitation | null} */
  invitation = null;
  /** Why the server last turned the connection away, or "". */
  obstacle = "";
  /** The requests that await their answers, oldest first. @type {Request[]} */
  unanswered = [];
  /** The requests up to this id may have reached the server twice. */
  #repeatedUpTo = GREETING_ID;
  /** @type {Link | null} */
  #link = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #failures = 0;
  /** The leave that awaits its answer. @type {{ id: number, timer: ReturnType<typeof setTimeout> } | null} */
  #leaving = null;
  #lastId = GREETING_ID;
  #listening = new AbortController();
  #entry;
  #handlers;

  /** @param {Entry} entry @param {RoomHandlers} handlers */
  constructor(entry, handlers) {
    this.#entry = entry;
    this.#handlers = handlers;
    const { signal } = this.#listening;
    const wake = () => {
      if (document.hidden || this.status === "replaced") return;
      if (this.#link) this.#link.ping();
      else this.connect();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    stayAwake(signal);
    this.connect();
  }

  /** False while the server cannot be asked, or has yet to answer a request about this state. */
  get canAct() {
    const waits = this.unanswered.some(({ revision }) => revision === this.room?.revision);
    return this.status === "online" && !waits;
  }

  get code() {
    return this.#entry.code ?? "";
  }

  connect() {
    clearTimeout(this.#retry);
    this.#link?.close();
    this.status = "connecting";
    const entry = this.#entry;
    const greeting =
      "token" in entry
        ? { type: "resume", ...entry }
        : entry.code
          ? { type: "join", ...entry, newToken: joinToken(entry.code) }
          : { type: "create", name: entry.name };
    this.#link = new Link(
      entry.code,
      { id: GREETING_ID, ...greeting },
      { message: (message) => this.#receive(message), lost: () => this.#lose("") },
    );
  }

  /** @param {"start" | "remove" | "rename" | "act" | "withdraw" | "stop" | "rematch" | "reopen"} type @param {object} [fields] */
  request(type, fields = {}) {
    if (this.status !== "online" || !this.room) return this.#handlers.refused("unreachable");
    const revision = type === "remove" || type === "rename" ? {} : { revision: this.room.revision };
    const message = { type, id: ++this.#lastId, ...revision, ...fields };
    this.unanswered.push(message);
    this.#link?.send(message);
    this.#handlers.changed();
  }

  /** Gives up the seat, unless the server refuses. A seat that another window has is left to it. */
  leave() {
    if (this.status === "replaced") return this.#end("left");
    if (this.status !== "online") return this.#leaveUnheard();
    if (this.#leaving) return;
    const id = ++this.#lastId;
    this.#leaving = { id, timer: setTimeout(() => this.#leaveUnheard(), LEAVE_MS) };
    this.#link?.send({ type: "leave", id });
  }

  #leaveUnheard() {
    this.#end("left");
    if ("token" in this.#entry) leaveLater(this.#entry);
  }

  #stopLeaving() {
    clearTimeout(this.#leaving?.timer);
    this.#leaving = null;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "joined": {
        const token = message.token ?? ("token" in this.#entry ? this.#entry.token : "");
        this.#entry = { code: message.code, token };
        this.invitation = message.invitation;
        return saveSeat(this.#entry);
      }
      case "state":
        return this.#update(message);
      case "ok":
        return this.#answered(message.id);
      case "error": {
        const { id = Infinity, code } = message;
        if (id === GREETING_ID) return this.#turnAway(code);
        if (id === this.#leaving?.id) this.#stopLeaving();
        this.#answered(id);
        const done = code === "stale" || (id <= this.#repeatedUpTo && ALREADY_DONE.includes(code));
        if (!done) this.#handlers.refused(code);
        return;
      }
      case "bye":
        if (message.code !== "replaced") return this.#turnAway(message.code);
        this.#disconnect();
        this.status = "replaced";
        return this.#handlers.changed();
    }
  }

  /** @param {number | undefined} id */
  #answered(id) {
    this.unanswered = this.unanswered.filter((request) => request.id !== id);
    this.#handlers.changed();
  }

  /** @param {Room} room */
  #update(room) {
    const earlier = this.room?.view?.events.slice(0, room.eventsFrom) ?? [];
    this.room = {
      ...room,
      view: room.view && { ...room.view, events: earlier.concat(room.view.events) },
    };
    if (this.status !== "online") {
      // These may have been lost with their connection. None can take effect twice.
      this.unanswered.forEach((request) => this.#link?.send(request));
      this.#repeatedUpTo = this.#lastId;
    }
    [this.status, this.obstacle, this.#failures] = ["online", "", 0];
    this.#handlers.changed();
  }

  /** @param {string} code */
  #turnAway(code) {
    if (SEAT_IS_GONE.includes(code)) return this.#end(code);
    if ("token" in this.#entry) {
      if (NOT_A_SEAT.includes(code)) return this.#end("bad-token");
    } else if (code === "bad-message")
      return this.#end(this.#entry.code ? "unknown-room" : "bad-name");
    this.#lose(code);
  }

  /** @param {string} code */
  #lose(code) {
    if (this.#leaving) return this.#leaveUnheard();
    if (!("token" in this.#entry)) return this.#end(code || "unreachable");
    this.#disconnect();
    [this.status, this.obstacle] = ["connecting", code];
    this.#retry = setTimeout(() => this.connect(), retryDelay(this.#failures++));
    this.#handlers.changed();
  }

  #disconnect() {
    clearTimeout(this.#retry);
    this.#link?.close();
    this.#link = null;
  }

  /** @param {string} code */
  #end(code) {
    this.#disconnect();
    this.#stopLeaving();
    this.#listening.abort();
    if (this.status === "replaced") releaseSeat();
    else if ("token" in this.#entry) forgetSeat(this.#entry);
    this.#handlers.ended(code === "left" ? "" : code);
  }
}
