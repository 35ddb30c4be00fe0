// What a game and a replay both show: the board, two cards, the status line and the latest moves.

/** @import { HistoryEntry, Side, Snapshot } from "janggi" */
/** @import { Status } from "#viewer/status.js" */
import { formatSquare } from "janggi";
import { piecePicture } from "#board/pieces.js";
import { statusOf } from "#viewer/status.js";
import { fill, html, set, write } from "../elements.js";
import { words } from "../text/language.js";
import { createBoard } from "./board.js";

const LOGGED_PLIES = 24;
const TAKEN_IN_ONE_ROW = 7;

/**
 * @param {HTMLElement} card
 * @param {Side} side
 * @param {Snapshot} snapshot
 * @param {string | undefined} player The name that a record gives.
 * @param {boolean} moving
 */
function drawCard(card, side, { score, captured }, player, moving) {
  const other = side === "cho" ? "han" : "cho";
  const names = captured[side].map((kind) => words().kind(other, kind));
  const taken = html(
    "div",
    { class: "taken", role: "img", "aria-label": `${words().taken}: ${names.join(", ")}` },
    ...captured[side].map((kind) => html("span", {}, piecePicture({ side: other, kind }))),
  );
  taken.classList.toggle("crowded", names.length > TAKEN_IN_ONE_ROW);
  set(card, { "aria-label": words().sides[side], "aria-current": moving && "true" });
  fill(
    card,
    piecePicture({ side, kind: "general" }),
    html(
      "div",
      { class: "who" },
      html("b", {}, player || words().sides[side]),
      html("span", { class: "score" }, words().points(score[side])),
    ),
    names.length > 0 && taken,
  );
}

/**
 * @param {HistoryEntry} entry
 * @param {number} ply
 */
function logLine({ side, piece, from, to, captured, check }, ply) {
  const notation = words().coordinates === "korean" ? "hangul" : "coordinates";
  const [start, end] = [from, to].map((square) => square && formatSquare(square, notation));
  const text =
    piece && `${start} ${captured ? "×" : "–"} ${end}${check ? words().loggedCheck : ""}`;
  return html(
    "li",
    { class: side },
    html("span", { class: "ply" }, String(ply)),
    piece && piecePicture({ side, kind: piece }),
    text ?? words().loggedPass,
  );
}

export class Table {
  board = createBoard();
  cards = {
    han: html("div", { class: "card han", role: "group" }),
    cho: html("div", { class: "card cho", role: "group" }),
  };
  count = html("span", { class: "count" });
  message = html("span", { class: "message", role: "status" });
  /** Room for the way back to a replaced game, where no finger on the board slips onto it. */
  wayBack = html("div", { class: "way-back" });
  /** A replay's own parts: one beside the message, one in the bar, and one under the status line. */
  offer = html("span", { class: "offer" });
  heading = html("div", { class: "heading" });
  study = html("div", { class: "study" });
  log = html("ol", { class: "log", "aria-hidden": "true" });
  overlay = html("div", { class: "overlay" });
  stage = html("div", { class: "stage" }, this.board, this.overlay);
  controls = html("div", { class: "controls" });
  element = html(
    "div",
    { class: "table", hidden: true },
    this.wayBack,
    this.cards.han,
    this.stage,
    html(
      "div",
      { class: "middle" },
      this.log,
      html("div", { class: "status" }, this.count, this.message, this.offer),
      this.study,
      html("div", { class: "spacer" }),
    ),
    this.cards.cho,
    this.controls,
  );

  constructor() {
    new ResizeObserver(() => this.measure()).observe(this.stage);
  }

  /** Tells the styles how much room the result has, since older browsers have no container units. */
  measure() {
    const { height } = this.stage.getBoundingClientRect();
    this.stage.style.setProperty("--stage-height", `${height}px`);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {HistoryEntry[]} history The plies that led to it.
   * @param {Partial<Record<Side, string>>} [players]
   * @param {Side | null} [mover]
   */
  draw(snapshot, history, players = {}, mover = snapshot.outcome ? null : snapshot.turn) {
    drawCard(this.cards.han, "han", snapshot, players.han, mover === "han");
    drawCard(this.cards.cho, "cho", snapshot, players.cho, mover === "cho");
    write(this.count, words().count(snapshot.ply));
    // The log has a column for each side, so it starts on an odd ply.
    const skipped = 2 * Math.ceil(Math.max(0, history.length - LOGGED_PLIES) / 2);
    const lines = history.slice(skipped).map((entry, index) => logLine(entry, skipped + index + 1));
    fill(this.log, ...lines);
  }

  /** @param {Snapshot} snapshot */
  sayStatus(snapshot) {
    this.say(statusOf(words(), snapshot));
  }

  /**
   * @param {Status} status
   * @param {Side} [reader] The one player who is meant. Face to face, it turns toward Han.
   */
  say({ text, urgent }, reader) {
    write(this.message, text);
    this.message.classList.toggle("urgent", urgent);
    this.message.classList.toggle("to-han", reader === "han");
  }

  /** Takes away whatever the last screen added. */
  clear() {
    const { wayBack, heading, study, offer, overlay, controls } = this;
    for (const part of [wayBack, heading, study, offer, overlay, controls]) fill(part);
    this.element.classList.remove("facing");
    this.board.game = null;
    this.board.marks = this.board.arrows = [];
    const { coordinates } = words();
    set(this.board, { coordinates, inert: false, "view-only": false, "face-to-face": false });
  }
}
