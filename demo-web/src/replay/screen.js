// Steps through a game and its side lines: the players' own, one from a link, or one from a file.

/** @import { Game, GameRecord, TreeNode } from "janggi" */
/** @import { App, Screen } from "../app.js" */
/** @import { Collection } from "./collection.js" */
/** @import { Place } from "./place.js" */
import { GameTree, formatSquare, gameToRecord } from "janggi";
import { icon } from "../art/icons.js";
import { playClick } from "../device/sound.js";
import { button, fill, html, set, write } from "../elements.js";
import { words } from "../text/language.js";
import { factLine, faultBox, heading, tools } from "./controls.js";
import { endingOf, playersOf } from "./facts.js";
import { choicesAt, follow, lineThrough, pathTo, turnsTo } from "./lines.js";
import { MoveList } from "./move-list.js";
import { commentaryOf, commentsOf, coordinatesIn, drawingsOf, proseOf } from "./notes.js";
import { keepPlace } from "./place.js";

/**
 * @typedef {object} Replay
 * @property {GameRecord} record
 * @property {Collection} [collection] The file that it is from.
 * @property {Game} [game] Without a file, the game that was played.
 * @property {boolean} [own] Whether that is the game on this device.
 */

/**
 * @param {Game} game
 * @param {boolean} own
 * @returns {Replay}
 */
export const replayOf = (game, own) => ({ record: gameToRecord(game), game, own });

/** A replay as it is read, which outlasts a change of language. */
class Reading {
  /**
   * @param {Replay} replay
   * @param {Place} place
   */
  constructor(replay, place) {
    this.replay = replay;
    this.root = GameTree.fromRecord(replay.record).root;
    this.end = follow(this.root, { ply: Infinity });
    // A record is read from its start. A game that was just played or shared opens on its result.
    this.node = replay.game && place.ply === undefined ? this.end : follow(this.root, place);
    const commentary = commentaryOf(this.root);
    this.annotated = commentary !== "" || replay.record.notes.some((note) => note.variations[0]);
    this.commented = coordinatesIn(commentary);
    /** The reader's own choice of coordinates. */
    this.chosen = /** @type {const} */ (["korean", "latin"]).find((is) => is === place.coordinates);
  }

  coordinates() {
    return this.chosen ?? this.commented ?? words().coordinates;
  }

  /** The game at the node. One that was played keeps its rules, and its resignation. */
  game() {
    const { node, replay } = this;
    if (!replay.game) return node.game();
    return node === this.end ? replay.game : replay.game.at(node.ply);
  }

  keep() {
    const { collection, own } = this.replay;
    const source = collection?.place() ?? (own ? { own } : { link: location.hash });
    keepPlace({ ...source, ...pathTo(this.node), coordinates: this.chosen });
  }
}

class ReplayScreen {
  slider = html("input", { type: "range", min: 0, "aria-label": words().steps });
  /** Leads to the next choice at this move, or out of a side line. */
  detour = button({ class: "chip" }, () => this.go(this.detourTarget()));
  /** Comments are spoken as their moves are reached. */
  speech = html("div", { class: "speech", role: "log" });

  /**
   * @param {App} app
   * @param {Reading} reading
   * @param {AbortSignal} signal
   */
  constructor(app, reading, signal) {
    const { table } = app;
    const { record, collection } = reading.replay;
    const text = words();
    this.table = table;
    this.reading = reading;
    /** The line that the slider runs along. */
    this.line = lineThrough(reading.node);
    const coordinates = reading.coordinates();
    const ending = collection && endingOf(record);
    this.list = new MoveList(reading.root, {
      coordinates,
      above: [faultBox(record), this.coordinateSwitch(app), collection && factLine(record)],
      below: ending?.text && html("p", { class: ending.early ? "faults" : "ending" }, ending.text),
      onPick: (node) => this.go(node),
      signal,
    });
    /** @type {[name: "first" | "back" | "forward" | "last", key: string, ply: () => number][]} */
    const steps = [
      ["first", "Home", () => 0],
      ["back", "ArrowLeft", () => reading.node.ply - 1],
      ["forward", "ArrowRight", () => reading.node.ply + 1],
      ["last", "End", () => this.line.length - 1],
    ];
    /** @type {Record<string, (() => void) | undefined>} */
    this.keys = {
      ArrowDown: () => this.go(this.choice(1)),
      ArrowUp: () => this.go(this.choice(-1)),
    };
    this.buttons = steps.map(([name, key, ply]) => {
      const step = (this.keys[key] = () => this.go(this.line[ply()]));
      return button({ class: "step-button", "aria-label": text[name] }, step, icon(name));
    });
    // The line must not change under a finger that is on the slider.
    this.slider.addEventListener("input", () => this.show(this.line[this.slider.valueAsNumber]));
    this.slider.addEventListener("change", () => this.go(reading.node));
    addEventListener("keydown", (event) => this.onKey(event), { signal });

    const [backward, forward] = [this.buttons.slice(0, 2), this.buttons.slice(2)];
    const stepper = html("div", { class: "stepper" }, ...backward, this.slider, ...forward);
    set(table.board, { coordinates, "view-only": true });
    set(app.element, { "data-annotated": reading.annotated });
    fill(table.heading, ...(collection ? heading(app, record, collection) : []));
    fill(table.study, this.list.element, this.speech);
    fill(table.controls, stepper, tools(app, reading.replay));
    this.draw();
  }

  /** @param {App} app */
  coordinateSwitch(app) {
    const korean = this.reading.coordinates() === "korean";
    const press = () => {
      this.reading.chosen = korean ? "latin" : "korean";
      app.redraw();
      document.getElementById("naming")?.focus({ preventScroll: true });
    };
    const sample = formatSquare("g7", korean ? "hangul" : "coordinates");
    return button({ id: "naming", class: "naming" }, press, words().naming(sample));
  }

  /** @param {1 | -1} way */
  choice(way) {
    const choices = choicesAt(this.reading.node);
    return choices.at((choices.indexOf(this.reading.node) + way) % choices.length);
  }

  detourTarget() {
    const { node } = this.reading;
    if (choicesAt(node).length > 1) return this.choice(1);
    const turn = turnsTo(node).at(-1);
    return turn && choicesAt(turn)[0];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, target, altKey, metaKey, defaultPrevented } = event;
    const elsewhere = target instanceof Element && target.closest("dialog, input");
    if (!this.keys[key] || elsewhere || defaultPrevented || altKey || metaKey) return;
    // With no other move to go to, these scroll a long comment.
    if (/Up|Down/.test(key) && choicesAt(this.reading.node).length === 1) return;
    event.preventDefault();
    this.keys[key]();
  }

  /** @param {TreeNode | undefined} node */
  go(node) {
    if (!node) return;
    this.line = lineThrough(node);
    this.show(node);
  }

  /** @param {TreeNode} node */
  show(node) {
    const isStep = node.parent === this.reading.node;
    this.reading.node = node;
    const { lastMove } = this.draw();
    write(this.speech, proseOf(commentsOf(node)));
    if (isStep && lastMove?.to) playClick(lastMove.captured !== null);
  }

  draw() {
    const { table, reading, slider } = this;
    const { node, replay } = reading;
    const text = words();
    const game = reading.game();
    const snapshot = game.snapshot();
    Object.assign(table.board, { game }, drawingsOf(node));
    table.draw(snapshot, game.history(), playersOf(replay.record));
    if (node === reading.end && replay.collection) {
      const ending = endingOf(replay.record);
      if (ending.text || !snapshot.outcome) table.say(ending.text || text.recordEnds, ending.early);
      for (const card of Object.values(table.cards)) set(card, { "aria-current": false });
    }

    const choices = choicesAt(node);
    const among = text.choice(choices.indexOf(node) + 1, choices.length);
    write(this.detour, choices.length > 1 ? among : text.toMainLine);
    if (!this.detourTarget()) fill(table.offer);
    else if (!this.detour.isConnected) fill(table.offer, this.detour);

    const last = this.line.length - 1;
    set(slider, { max: last, "aria-valuetext": text.count(node.ply) });
    slider.value = String(node.ply);
    // Unlike `disabled`, this keeps the focus on a button that has run out of moves.
    this.buttons.forEach((step, index) => {
      set(step, { "aria-disabled": node.ply === (index < 2 ? 0 : last) && "true" });
    });
    this.list.show(node);
    reading.keep();
    return snapshot;
  }
}

/**
 * @param {App} app
 * @param {Replay} replay
 * @param {Place} [place] Where the reader was before a reload.
 * @returns {Screen}
 */
export function replayScreen(app, replay, place = {}) {
  const reading = new Reading(replay, place);
  return (signal) => new ReplayScreen(app, reading, signal);
}
