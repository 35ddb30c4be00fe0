// What <janggi-record> shows around a replay: the game's facts, its players, and a board.

/** @import { GameRecord, Side } from "janggi" */
/** @import { Child } from "../board/dom.js" */
/** @import { Reading } from "./reading.js" */
/** @import { Shown } from "./replay.js" */
/** @import { Words } from "./words.js" */
import { fill, html, set } from "../board/dom.js";
import { ICONS, button, icon, write } from "./controls.js";
import { factLine, faultBox, faultsAmong, occasionOf, playersOf, titleOf } from "./facts.js";
import { Replay } from "./replay.js";

/**
 * The choice among a file's games.
 * @param {Words} words
 * @param {GameRecord[]} records
 * @param {number} index
 * @param {(index: number) => void} onPick
 */
export function gamePicker(words, records, index, onPick) {
  const select = html("select", { "aria-label": words.pickGame });
  records.forEach((record, at) => {
    const { players, fault } = titleOf(words, record);
    const parts = [players, occasionOf(record).date, fault].filter(Boolean);
    select.append(html("option", { selected: at === index }, `${at + 1}. ${parts.join(" · ")}`));
  });
  select.addEventListener("change", () => onPick(select.selectedIndex));
  return html("div", { class: "picker" }, select, faultsAmong(words, records));
}

export class Frame {
  board = html("janggi-board", { "view-only": true });
  /** Stays while the games change, and so keeps the focus. */
  picker = html("div");
  complaint = html("div", { class: "faults complaint", role: "alert", hidden: true });
  head = html("div");
  players = html("div", { class: "players" });
  steps = html("div", { class: "steps" });
  beside = html("div", { class: "beside" });
  columns = html(
    "div",
    { class: "columns" },
    html("div", { class: "table" }, this.players, this.board, this.steps),
    this.beside,
  );
  element = html(
    "div",
    { class: "record", role: "group", tabindex: -1 },
    this.picker,
    this.complaint,
    this.head,
    this.columns,
  );
  /** @type {Replay | null} */
  replay = null;

  constructor() {
    // The keys belong to the viewer that was touched last, and otherwise to the page around it.
    this.element.addEventListener("keydown", (event) => this.replay?.onKey(event));
    this.element.addEventListener("click", () => {
      if (!this.element.matches(":focus-within")) this.element.focus({ preventScroll: true });
    });
  }

  /**
   * Keeps the size of a replay, so that the page does not jump when the record arrives.
   * @param {Words} words
   */
  wait(words) {
    this.clear(words);
    fill(this.picker);
    fill(this.beside, html("p", { class: "status", role: "status" }, words.loading));
  }

  /**
   * @param {Words} words
   * @param {string} cause
   */
  fail(words, cause) {
    this.clear(words);
    this.columns.hidden = true;
    this.complain(cause);
  }

  /** @param {string} text */
  complain(text) {
    write(this.complaint, text);
    this.complaint.hidden = !text;
  }

  /** @param {Words} words */
  clear(words) {
    set(this.element, { lang: words.language, "aria-label": words.viewer });
    for (const part of [this.head, this.players, this.steps, this.beside]) fill(part);
    Object.assign(this.board, { game: null, arrows: [], marks: [] });
    this.complain("");
    this.columns.hidden = false;
    this.replay = null;
  }

  /**
   * @param {Words} words
   * @param {Reading} reading
   * @param {() => void} onStep
   */
  show(words, reading, onStep) {
    this.clear(words);
    const { board, players } = this;
    const names = playersOf(reading.record);
    const counter = html("span", { class: "count" });
    const message = html("span", { class: "message", role: "status" });

    /** @param {Shown} shown */
    function onShow({ snapshot, count, status, mover, from }) {
      /** @type {(side: Side) => Child} */
      const player = (side) =>
        html(
          "p",
          { class: `player ${side}`, "aria-current": side === mover && "true" },
          html("b", {}, words.sides[side]),
          html("span", {}, names[side] !== words.sides[side] && names[side]),
          words.points(snapshot.score[side]),
        );
      fill(players, player("cho"), player("han"));
      write(counter, count);
      write(message, status.text);
      message.classList.toggle("urgent", status.urgent);
      if (from !== reading.node) onStep();
    }

    const replay = (this.replay = new Replay(reading, { board, words, onShow }));
    const flip = () => (board.orientation = board.orientation === "cho" ? "han" : "cho");
    const flipper = { class: "step-button", "aria-label": words.flip };
    // A warning stands outside the list, where no move that the post opens at can scroll it away.
    fill(this.head, factLine(words, reading.record), faultBox(words, reading.record));
    fill(this.steps, replay.stepper, button(flipper, flip, icon(ICONS.turn)));
    const status = html("div", { class: "status" }, counter, message, replay.detour);
    fill(this.beside, status, replay.list.element, replay.speech);
    replay.start();
  }
}
