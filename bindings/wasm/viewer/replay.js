// Steps through a game and its side lines on a board. The host lays out the parts.

/** @import { Game, Side, Snapshot, TreeNode } from "janggi" */
/** @import { Child } from "../board/dom.js" */
/** @import { JanggiBoard } from "../board/types.js" */
/** @import { Reading } from "./reading.js" */
/** @import { Status } from "./status.js" */
/** @import { Words } from "./words.js" */
import { formatSquare } from "janggi";
import { html, set } from "../board/dom.js";
import { ICONS, button, icon, write } from "./controls.js";
import { endingOf } from "./facts.js";
import { choicesAt, lineThrough, turnsTo } from "./lines.js";
import { MoveList } from "./move-list.js";
import { commentsOf, proseOf } from "./notes.js";
import { statusOf } from "./status.js";

/**
 * What the host draws around the board.
 * @typedef {object} Shown
 * @property {Game} game
 * @property {Snapshot} snapshot Its score has Han's bonus in a game that was decided on points.
 * @property {string} count How far the game has come.
 * @property {Status} status
 * @property {Side | null} mover Null once the game or its record has ended.
 * @property {TreeNode} from The node that was showing before.
 */

/**
 * @typedef {object} Host
 * @property {JanggiBoard} board
 * @property {Words} words
 * @property {(shown: Shown) => void} onShow
 * @property {Child} [warnings] These two scroll with the list, above its moves.
 * @property {Child} [facts]
 */

export class Replay {
  /** Leads to the next choice at this move, or out of a side line. */
  detour = button({ class: "chip" }, () => this.go(this.detourTarget()));
  naming = button({ class: "naming" }, () => this.switchCoordinates());
  /** Comments are spoken as their moves are reached. */
  speech = html("div", { class: "spoken", role: "log" });

  /**
   * Nothing is drawn before `start`, so that the host can first give the parts their places.
   * @param {Reading} reading
   * @param {Host} host
   */
  constructor(reading, host) {
    const { words } = host;
    this.reading = reading;
    this.host = host;
    /** The line that the slider runs along. */
    this.line = lineThrough(reading.node);
    this.ending = reading.played ? null : endingOf(words, reading.record);
    this.list = new MoveList(words, (node) => this.go(node));
    this.slider = html("input", { type: "range", min: 0, "aria-label": words.steps });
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
      return button({ class: "step-button", "aria-label": words[name] }, step, icon(ICONS[name]));
    });
    // The line must not change under a finger that is on the slider.
    this.slider.addEventListener("input", () => this.show(this.line[this.slider.valueAsNumber]));
    this.slider.addEventListener("change", () => this.go(reading.node));
    const [backward, forward] = [this.buttons.slice(0, 2), this.buttons.slice(2)];
    this.stepper = html("div", { class: "stepper" }, ...backward, this.slider, ...forward);
  }

  coordinates() {
    return this.reading.chosen ?? this.reading.commented ?? this.host.words.coordinates;
  }

  /** Writes the list of moves, and shows the reader's place. */
  start() {
    const { board, words, warnings, facts } = this.host;
    const { ending, reading } = this;
    const coordinates = this.coordinates();
    const sample = formatSquare("g7", coordinates === "korean" ? "hangul" : "coordinates");
    write(this.naming, words.naming(sample));
    const below =
      ending?.text && html("p", { class: ending.urgent ? "faults" : "ending" }, ending.text);
    this.list.write(reading.tree.root, coordinates, [warnings, this.naming, facts], below);
    set(board, { coordinates, "view-only": true });
    this.draw(reading.node);
  }

  switchCoordinates() {
    this.reading.chosen = this.coordinates() === "korean" ? "latin" : "korean";
    this.start();
    this.naming.focus({ preventScroll: true });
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
    const elsewhere = target instanceof Element && target.closest("dialog, input, select");
    if (!this.keys[key] || elsewhere || defaultPrevented || altKey || metaKey) return;
    // With no other move to go to, these scroll a long comment.
    if (/Up|Down/.test(key) && choicesAt(this.reading.node).length === 1) return;
    event.preventDefault();
    this.keys[key]();
  }

  /** @param {TreeNode | null | undefined} node */
  go(node) {
    if (!node) return;
    this.line = lineThrough(node);
    this.show(node);
  }

  /** @param {TreeNode} node */
  show(node) {
    const from = this.reading.node;
    this.reading.node = node;
    write(this.speech, proseOf(commentsOf(node)));
    this.draw(from);
  }

  /** @param {TreeNode} from */
  draw(from) {
    const { reading, slider } = this;
    const { board, words, onShow } = this.host;
    const { node } = reading;
    const game = reading.game();
    Object.assign(board, { game, arrows: node.arrows, marks: node.marks });

    const choices = choicesAt(node);
    const among = words.choice(choices.indexOf(node) + 1, choices.length);
    this.detour.hidden = !this.detourTarget();
    write(this.detour, this.detour.hidden ? "" : choices.length > 1 ? among : words.toMainLine);

    const paired = this.coordinates() === "latin" && node.ply > 0;
    const count = (paired && words.pair?.(this.list.pairOf(node))) || words.count(node.ply);
    const last = this.line.length - 1;
    set(slider, { max: last, "aria-valuetext": count });
    slider.value = String(node.ply);
    // Unlike `disabled`, this keeps the focus on a button that has run out of moves.
    this.buttons.forEach((step, index) => {
      set(step, { "aria-disabled": node.ply === (index < 2 ? 0 : last) && "true" });
    });
    this.list.show(node);

    const plain = game.snapshot();
    const { cho, han } = plain.score;
    const snapshot = {
      ...plain,
      score: plain.outcome?.points ?? { cho, han: han + reading.bonus },
    };
    const ending = node === reading.end ? this.ending : null;
    let status = statusOf(words, snapshot);
    if (ending?.text) status = ending;
    else if (ending && !snapshot.outcome) status = { text: words.recordEnds, urgent: false };
    const mover = ending || snapshot.outcome ? null : snapshot.turn;
    onShow({ game, snapshot, count, status, mover, from });
  }
}
