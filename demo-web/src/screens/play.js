// A game in progress. Each tap goes to the library, and the snapshot that comes back is drawn.

/** @import { Game, Square } from "janggi" */
/** @import { App } from "../app.js" */
import { remember, settings } from "../device/settings.js";
import { playClick } from "../device/sound.js";
import { keepAwake } from "../device/wake-lock.js";
import { button, fill, html, set } from "../elements.js";
import { callOf, pieceName, spokenMove, words } from "../text/language.js";
import { listenToBoard } from "../view/board-input.js";
import { announce } from "../view/notices.js";
import { lastActionIn } from "../view/table.js";
import { Tool } from "../view/tools.js";
import { showResult } from "./result.js";

const RESIGN_MS = 2500;
const REMARK_MS = 2500;

export class Play {
  /** @type {Square | null} */
  selected = null;
  resigning = false;
  /** Ends the remark that stands in place of the status line, and a resignation's offer with it. */
  timer = 0;

  /**
   * @param {App} app
   * @param {Game} game
   * @param {AbortSignal} signal Aborted when another screen takes over.
   */
  constructor(app, game, signal) {
    this.app = app;
    this.game = game;
    this.table = app.table;
    const text = words();
    this.tools = {
      undo: new Tool("undo", text.undo, () => this.undo()),
      pass: new Tool("pass", text.pass, () => this.play("pass")),
      newGame: new Tool("fresh", text.newGame, () => app.newGame()),
      resign: new Tool("resign", text.resign, () => this.resign()),
      face: new Tool("face", text.faceToFace, () => this.turnAround()),
    };
    const buttons = Object.values(this.tools).map((tool) => tool.element);
    fill(
      this.table.controls,
      html("div", { class: "tools", role: "group", "aria-label": text.tools }, ...buttons),
      html("p", { id: "board-keys", hidden: true }, text.boardKeys),
    );
    set(this.table.board.grid, { "aria-describedby": "board-keys" });
    listenToBoard(this.table.board, this, signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      keepAwake(false);
      set(this.table.board.grid, { "aria-describedby": null });
    });
    this.drawFacing();
    this.draw();
  }

  draw() {
    const { app, table, tools } = this;
    const snapshot = this.game.snapshot();
    table.draw(snapshot, this.game.history());
    this.select(null);
    const playing = !snapshot.outcome;
    tools.undo.enable(playing && snapshot.canUndo);
    tools.pass.enable(playing && snapshot.canPass);
    tools.resign.enable(playing);
    const restore = () => app.restoreGame();
    const label = app.match.previous?.outcome() ? words().lastResult : words().restore;
    fill(table.offer, app.match.canRestore() && button({ class: "chip" }, restore, label));
    keepAwake(playing);
    table.board.element.toggleAttribute("inert", !playing);
    if (snapshot.outcome) showResult(app, this.game, snapshot.outcome);
  }

  drawFacing() {
    this.table.element.classList.toggle("facing", settings.faceToFace);
    set(this.tools.face.element, { "aria-pressed": String(settings.faceToFace) });
  }

  turnAround() {
    remember({ faceToFace: !settings.faceToFace });
    this.drawFacing();
  }

  /**
   * Stands in for the status line for a moment.
   * @param {string} text
   * @param {boolean} urgent
   * @param {number} [duration]
   */
  remark(text, urgent, duration = REMARK_MS) {
    this.endRemark();
    this.table.say(text, urgent);
    this.timer = setTimeout(() => this.endRemark(), duration);
  }

  endRemark() {
    clearTimeout(this.timer);
    this.offerResignation(false);
    this.table.board.refuse(null);
    this.table.sayStatus(this.game.snapshot());
  }

  /** @param {Square | null} square */
  select(square) {
    this.selected = square;
    this.table.board.select(square);
    this.endRemark();
    const piece = square && this.game.pieceAt(square);
    if (square && piece) announce(words().selected(pieceName(piece), square));
  }

  /** @param {Square} square */
  isMovers(square) {
    return !this.game.outcome() && this.game.pieceAt(square)?.side === this.game.turn();
  }

  /** @param {Square} square */
  tap(square) {
    if (this.game.outcome()) return;
    if (this.isMovers(square)) this.select(square === this.selected ? null : square);
    else if (this.selected) this.moveTo(square, true);
    else if (this.game.pieceAt(square)) this.remark(words().chooseOwn(this.game.turn()), false);
  }

  /** @param {Square} square */
  lift(square) {
    if (this.isMovers(square)) this.select(square);
    return this.selected === square;
  }

  /** @param {Square} square */
  drop(square) {
    this.moveTo(square, false);
  }

  cancel() {
    this.select(null);
  }

  /**
   * @param {Square} to
   * @param {boolean} slides A dragged piece is already there.
   */
  moveTo(to, slides) {
    const from = this.selected;
    if (!from) return;
    if (!this.game.isLegal(`${from}${to}`)) {
      this.remark(words().refused, true);
      this.table.board.refuse(to);
      return;
    }
    // With a move between them, two presses of a tool are not a double tap.
    for (const tool of Object.values(this.tools)) tool.pressedAt = -Infinity;
    if (this.play({ from, to }) && slides) this.table.board.slide(from, to);
  }

  /**
   * @param {"pass" | { from: Square, to: Square }} move A legal one.
   * @returns {boolean} Whether it was played.
   */
  play(move) {
    let entry;
    try {
      entry = this.game.play(move);
    } catch (error) {
      if (/** @type {{ code?: string }} */ (error).code !== "limit-exceeded") throw error;
      this.remark(words().tooLong, true);
      return false;
    }
    announce(spokenMove(entry));
    this.changed();
    if (entry.to) playClick(entry.captured !== null);
    this.table.board.shout(callOf(this.game.snapshot()));
    return true;
  }

  undo() {
    const entry = lastActionIn(this.game.history());
    this.game.undo();
    announce(words().undone);
    this.changed();
    this.table.board.shout("");
    if (entry?.from && entry.to) this.table.board.slide(entry.to, entry.from);
  }

  resign() {
    if (this.resigning) {
      this.game.resign();
      this.changed();
    } else {
      this.remark(words().resignWarning(this.game.turn()), true, RESIGN_MS);
      this.offerResignation(true);
    }
  }

  /** @param {boolean} offered */
  offerResignation(offered) {
    this.resigning = offered;
    this.tools.resign.rename(offered ? words().confirmResign : words().resign);
    this.tools.resign.element.classList.toggle("armed", offered);
  }

  changed() {
    const outcome = this.game.outcome();
    if (outcome) this.app.match.count(outcome);
    this.app.match.save();
    this.draw();
  }
}
