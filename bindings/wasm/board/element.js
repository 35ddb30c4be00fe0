// <janggi-board>: a gesture goes to the host's Game, and what comes back is drawn.
// types.d.ts documents it.

/** @import { Game, HistoryEntry, JanggiError, Snapshot, Square } from "janggi" */
/** @import * as api from "./types.js" */
import { set } from "./dom.js";
import { listenToDrawing } from "./drawing.js";
import { Gesture } from "./gesture.js";
import { listenToKeys } from "./keys.js";
import { listenToPointers } from "./pointers.js";
import { Settings } from "./settings.js";
import { View } from "./view.js";
import { Voice, callOf, languageOf } from "./words.js";

/**
 * The last thing that a player chose to do, which a forced pass is not.
 * @param {Game} game
 */
function lastActionIn(game) {
  let ply = game.ply();
  while (game.historyEntry(ply)?.forced) ply--;
  return game.historyEntry(ply);
}

/**
 * All of the element but its place in the document, which a subclass gives it in `mount`.
 * @implements {api.JanggiBoard}
 */
export class Board extends Settings {
  /** @type {View | null} Made when the element first joins a document. */
  #view = null;
  #listening = new AbortController();
  /** @type {{ game: Game | null, snapshot?: Snapshot, fen: string | null }} What was last drawn. */
  #drawn = { game: null, fen: null };

  /** The two points of a drag that is being played. Its piece is already there, and does not slide. */
  #dropping = "";

  #gesture = new Gesture({
    squareAt: (spot) => this.#view?.squareAt(spot) ?? null,
    distance: (one, other) => Math.hypot(...(this.#view?.cellsBetween(one, other) ?? [])),
    carry: (from, spot) => this.#view?.carry(from, spot),
    mayLift: (square) => this.#mayLift(square),
    tap: (square) => this.#tap(square),
    select: (square) => this.#selected(square),
    move: (from, to, dragged) => this.#move(from, to, dragged),
  });

  /** @param {HTMLElement} content Everything that the board draws. */
  mount(content) {
    this.replaceChildren(content);
  }

  /**
   * What a screen reader is told.
   * @param {string} action What was done on the board.
   * @param {string} news A call, a pass or a refusal, which a status line might say instead.
   */
  spoken(action, news) {
    return [action, news].filter(Boolean).join(", ");
  }

  connectedCallback() {
    super.connectedCallback();
    if (!this.#view) {
      this.#view = new View();
      this.mount(this.#view.element);
    }
    const [view, { signal }] = [this.#view, (this.#listening = new AbortController())];
    /** @param {Square} square */
    const remove = (square) => this.#move(square, null, false);
    /** @param {api.Drawings} drawings */
    const drew = (drawings) => {
      Object.assign(this, drawings);
      this.#emit("draw", { marks: this.marks, arrows: this.arrows });
    };
    listenToPointers(view, this.#gesture, signal);
    listenToKeys(view, this.#gesture, remove, signal);
    listenToDrawing(view, this, drew, signal);
    this.update();
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#gesture.reset();
  }

  get selected() {
    return this.#gesture.selected;
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#view?.stop.focus(options);
  }

  annotate() {
    this.#view?.annotate(this.marks, this.arrows);
  }

  #voice() {
    return new Voice(languageOf(this), this.coordinates);
  }

  #fen() {
    return this.game?.fen() ?? this.fen;
  }

  /** Whether pieces are moved here at all, though it may be the opponent's turn. */
  #inPlay() {
    return !this.viewOnly && (this.game ? !this.game.outcome() : this.editable);
  }

  /** @param {Square} square */
  #pieceAt(square) {
    return this.game ? this.game.pieceAt(square) : this.diagram[square];
  }

  /** @param {Square} square */
  #mayLift(square) {
    const { game, movable } = this;
    const side = this.#pieceAt(square)?.side;
    if (!side || !this.#inPlay() || (game && side !== game.turn())) return false;
    return movable === "both" || movable === side;
  }

  update() {
    const [view, game, before, voice] = [this.#view, this.game, this.#drawn, this.#voice()];
    if (!view) return;
    const snapshot = game?.snapshot();
    const action = game && lastActionIn(game);
    this.#drawn = { game, snapshot, fen: this.#fen() };
    const moved = this.#drawn.fen !== before.fen;

    set(view.element, { lang: languageOf(this) });
    const turned = view.arrange(this.orientation, this.coordinates, this.faceToFace);
    view.describe(voice, this.#inPlay());
    view.complain([...this.faults.values()].join("; "));
    this.annotate();
    const step = view.draw(snapshot?.board ?? this.diagram);
    view.highlight(voice, action, snapshot);
    if (step && step.join() !== this.#dropping) view.slide(...step);

    if (moved) {
      view.shout("");
      view.refuse(null);
    }
    if (moved && before.snapshot && snapshot) {
      const plies = snapshot.ply - before.snapshot.ply;
      if (game === before.game && plies < 0) this.#say(voice.words.undone);
      else this.#tell(snapshot, action, plies > 0);
    }
    // A game that is only assigned anew, as a site does on each message, leaves the hand alone.
    if (moved || turned || (this.selected && !this.#mayLift(this.selected))) this.#gesture.reset();
    this.#showHand();
  }

  #showHand() {
    const { selected, game } = this;
    const moves = selected && game && this.showMoves ? game.legalMoves(selected) : [];
    const targets = moves.map((move) => move.slice(selected?.length));
    this.#view?.select(this.#voice(), selected, targets);
  }

  /**
   * Speaks a new position, and flashes its call to the players.
   * @param {Snapshot} snapshot
   * @param {HistoryEntry | null} action
   * @param {boolean} justPlayed
   */
  #tell(snapshot, action, justPlayed) {
    const voice = this.#voice();
    const { lastMove, turn } = snapshot;
    const call = callOf(voice.words, snapshot);
    const pass = lastMove?.move === "pass" && voice.words.passed(lastMove.side);
    this.#say(voice.move(action), [pass, call].filter(Boolean).join(", "));
    if (justPlayed && !this.viewOnly) this.#view?.shout(call, turn);
  }

  #say(action = "", news = "") {
    this.#view?.say(this.spoken(action, news));
  }

  /**
   * @template {keyof api.BoardEventMap} Type
   * @param {Type} type
   * @param {api.BoardEventMap[Type]["detail"]} detail
   * @returns {boolean} False if a listener cancelled it.
   */
  #emit(type, detail) {
    const cancelable = type === "tap" || type === "beforemove";
    // Further up, "drop" means a dropped file.
    const bubbles = type !== "drop";
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles, cancelable }));
  }

  /** @param {Square | null} square */
  #selected(square) {
    this.#view?.refuse(null);
    this.#showHand();
    const piece = square && this.#pieceAt(square);
    if (square && piece) this.#say(this.#voice().selection(piece, square));
    this.#emit("selection", { square });
  }

  /** @returns {boolean} Whether the host had changed the game, and left the board to find out. */
  #catchUp() {
    const stale = this.#fen() !== this.#drawn.fen;
    if (stale) this.update();
    return stale;
  }

  /** @param {Square} square */
  #tap(square) {
    this.#catchUp();
    return this.#emit("tap", { square });
  }

  /**
   * @param {Square} from
   * @param {Square | null} to Null off the board.
   * @param {boolean} dragged
   */
  #move(from, to, dragged) {
    if (this.#catchUp() || !this.#mayLift(from)) return;
    this.#dropping = dragged ? [from, to].join() : "";
    if (!this.game) {
      this.#gesture.reset();
      this.#emit("drop", { from, to });
    } else if (to) {
      this.#play(this.game, { from, to });
    }
    this.#dropping = "";
  }

  /**
   * @param {Game} game
   * @param {{ from: Square, to: Square }} move
   */
  #play(game, move) {
    const fen = game.fen();
    let entry;
    try {
      const allowed = this.#emit("beforemove", game.clone().play(move));
      // A listener may have played the move itself, or assigned another game.
      if (allowed && this.game?.fen() === fen) entry = this.game.play(move);
    } catch (thrown) {
      const error = /** @type {JanggiError} */ (thrown);
      if (error.name !== "JanggiError") throw error;
      this.#view?.refuse(move.to);
      this.#say("", this.#voice().words.refused);
      this.#emit("refusal", error);
      return;
    }
    this.update();
    if (entry) this.#emit("move", entry);
    else this.#gesture.reset();
  }
}
