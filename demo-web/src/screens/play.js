// A game in progress. The board plays its moves, and the rest of the table follows.

/** @import { Game, JanggiError, Square } from "janggi" */
/** @import { App } from "../app.js" */
import { remember, settings } from "../device/settings.js";
import { playClick } from "../device/sound.js";
import { keepAwake } from "../device/wake-lock.js";
import { button, fill, html, set } from "../elements.js";
import { words } from "../text/language.js";
import { Tool } from "../view/tools.js";
import { showResult } from "./result.js";

const RESIGN_MS = 2500;
const REMARK_MS = 2500;
const NEWS_MS = 6000;

export class Play {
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
      undo: new Tool("undo", text.undo, () => this.undo(), { pause: 0 }),
      pass: new Tool("pass", text.pass, () => this.pass()),
      newGame: new Tool("fresh", text.newGame, () => app.newGame()),
      resign: new Tool("resign", text.resign, () => this.resign()),
      face: new Tool("turn", text.faceToFace, () => this.turnAround()),
    };
    const buttons = Object.values(this.tools).map((tool) => tool.element);
    fill(
      this.table.controls,
      html("div", { class: "tools", role: "group", "aria-label": text.tools }, ...buttons),
    );
    this.listenToBoard(signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      keepAwake(false);
      set(app.element, { "data-restorable": false });
    });
    this.drawFacing();
    this.draw(false);
  }

  /** @param {boolean} changed Whether a player has just changed the game. */
  draw(changed) {
    const { app, table, tools } = this;
    const snapshot = this.game.snapshot();
    table.draw(snapshot, this.game.history());
    table.board.game = this.game;
    this.endRemark();
    const playing = !snapshot.outcome;
    tools.undo.enable(playing && snapshot.canUndo);
    tools.pass.enable(playing && snapshot.canPass);
    tools.resign.enable(playing);
    const [replaced] = app.match.restorable();
    const label = replaced?.outcome() ? words().lastResult : words().restore;
    fill(table.wayBack, replaced && button({ class: "chip" }, () => app.restoreGame(), label));
    set(app.element, { "data-restorable": replaced !== undefined });
    keepAwake(playing);
    table.board.toggleAttribute("inert", !playing);
    if (snapshot.outcome) showResult(app, this.game, snapshot.outcome, changed);
  }

  drawFacing() {
    this.table.element.classList.toggle("facing", settings.faceToFace);
    this.table.board.faceToFace = settings.faceToFace;
    set(this.tools.face.element, { "aria-pressed": String(settings.faceToFace) });
  }

  turnAround() {
    remember({ faceToFace: !settings.faceToFace });
    this.drawFacing();
  }

  /**
   * Stands in for the status line for a moment, for the player to move.
   * @param {string} text
   * @param {boolean} urgent
   * @param {number} [duration]
   */
  remark(text, urgent, duration = REMARK_MS) {
    this.endRemark();
    this.table.say({ text, urgent }, this.game.turn());
    this.timer = setTimeout(() => this.endRemark(), duration);
  }

  /** @param {string} text Tells both players why this game is on the board. */
  announce(text) {
    if (this.game.outcome()) return;
    this.table.say({ text, urgent: false });
    this.timer = setTimeout(() => this.endRemark(), NEWS_MS);
  }

  endRemark() {
    clearTimeout(this.timer);
    this.offerResignation(false);
    this.table.sayStatus(this.game.snapshot());
  }

  /** @param {AbortSignal} signal */
  listenToBoard(signal) {
    const { board } = this.table;
    /** @param {KeyboardEvent} event An arrow leads to the board while no control has the focus. */
    function enter({ key, target }) {
      const isIdle = target instanceof Element && target.matches("body, main");
      if (isIdle && key.startsWith("Arrow")) board.focus();
    }
    addEventListener("keydown", enter, { signal });
    board.addEventListener("tap", ({ detail }) => this.tapped(detail.square), { signal });
    board.addEventListener("selection", () => this.endRemark(), { signal });
    board.addEventListener("refusal", ({ detail }) => this.refused(detail), { signal });
    board.addEventListener("move", ({ detail }) => this.moved(detail.captured !== null), {
      signal,
    });
  }

  /** @param {Square} square */
  tapped(square) {
    const [piece, turn] = [this.game.pieceAt(square), this.game.turn()];
    if (this.game.outcome() || this.table.board.selected) return;
    if (piece && piece.side !== turn) this.remark(words().chooseOwn(turn), false);
  }

  /** @param {JanggiError} error */
  refused({ code }) {
    this.remark(code === "limit-exceeded" ? words().tooLong : words().refused, true);
  }

  /** @param {boolean} captured */
  moved(captured) {
    // With a move between them, two presses of a tool are not a double tap.
    for (const tool of Object.values(this.tools)) tool.pressedAt = -Infinity;
    this.changed();
    playClick(captured);
  }

  pass() {
    try {
      this.game.pass();
    } catch (error) {
      return this.refused(/** @type {JanggiError} */ (error));
    }
    // On the button, the next player's Enter would pass again.
    this.table.board.focus({ preventScroll: true });
    this.changed();
  }

  undo() {
    this.game.undo();
    this.changed();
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
    this.draw(true);
  }
}
