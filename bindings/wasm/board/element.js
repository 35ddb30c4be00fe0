// <janggi-board>: a tap goes to the host's Game, and what comes back is drawn. types.d.ts documents it.

/** @import { Game, HistoryEntry, JanggiError, Side, Snapshot, Square } from "janggi" */
/** @import * as api from "./types.js" */
import { checked } from "./annotations.js";
import { set } from "./dom.js";
import { piecesOf } from "./fen.js";
import { listenToBoard } from "./input.js";
import { LABELS, View } from "./view.js";
import { ENGLISH, KOREAN, callOf, languageOf, pieceName, spokenMove } from "./words.js";

/** A host may set these before the element is defined. */
const PROPERTIES = /** @type {const} */ ([
  "fen",
  "orientation",
  "coordinates",
  "viewOnly",
  "faceToFace",
  "game",
  "marks",
  "arrows",
]);

/** The attributes that take one of a few words. */
const CHOICES = { orientation: ["cho", "han"], coordinates: Object.keys(LABELS) };

/** A server has no elements, and must still be able to import this. */
const Base = globalThis.HTMLElement ?? class {};

/**
 * The last thing that a player chose to do, which a forced pass is not.
 * @param {Game} game
 */
function lastActionIn(game) {
  let ply = game.ply();
  while (game.historyEntry(ply)?.forced) ply--;
  return { ply, entry: game.historyEntry(ply) };
}

/**
 * All of the element but its place in the document, which a subclass gives it in `mount`.
 * @implements {api.JanggiBoard}
 */
export class Board extends Base {
  static observedAttributes = ["fen", ...Object.keys(CHOICES), "view-only", "face-to-face", "lang"];

  /** @type {View | null} Made when the element first joins a document. */
  #view = null;
  #listening = new AbortController();
  /** @type {Game | null} */
  #game = null;
  /** @type {{ game: Game, snapshot: Snapshot } | null} The game as it was last drawn. */
  #drawn = null;
  /** @type {Square | null} */
  #selected = null;
  /** @type {readonly api.Mark[]} */
  #marks = Object.freeze([]);
  /** @type {readonly api.Arrow[]} */
  #arrows = Object.freeze([]);
  /** @type {Snapshot["board"]} The pieces of the `fen` attribute. */
  #diagram = {};
  /** @type {Map<string, string>} What is wrong with each attribute. */
  #faults = new Map();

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
    if (!this.#view) {
      this.#takeEarlyProperties();
      this.#view = new View();
      this.mount(this.#view.element);
    }
    this.#listening = new AbortController();
    const handler = {
      playable: () => this.#playable(),
      tap: (/** @type {Square} */ square) => this.#tap(square),
      lift: (/** @type {Square} */ square) => this.#lift(square),
      drop: (/** @type {Square} */ square) => this.#moveTo(square, false),
      cancel: () => this.#select(null),
    };
    listenToBoard(this.#view, handler, this.#listening.signal);
    this.update();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  /** Until it is deleted, such a property hides the accessor. */
  #takeEarlyProperties() {
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      delete this[name];
      try {
        Object.assign(this, { [name]: value });
      } catch (error) {
        reportError(error);
      }
    }
  }

  /**
   * @param {string} name
   * @param {string | null} old
   * @param {string | null} value
   */
  attributeChangedCallback(name, old, value) {
    if (value === old) return;
    this.#faults.delete(name);
    try {
      if (name === "fen") {
        this.#diagram = {};
        if (value) this.#diagram = piecesOf(value);
      }
      const choices = CHOICES[/** @type {keyof typeof CHOICES} */ (name)];
      if (choices && value && !choices.includes(value)) {
        throw new RangeError(`it must be ${choices.join(" or ")}`);
      }
    } catch (error) {
      const fault = `invalid ${name}: ${/** @type {Error} */ (error).message}`;
      this.#faults.set(name, fault);
      console.error(`janggi-board: ${fault}`, this);
    }
    this.update();
  }

  get fen() {
    return this.getAttribute("fen");
  }

  set fen(fen) {
    set(this, { fen });
  }

  /** @returns {Side} */
  get orientation() {
    return this.getAttribute("orientation") === "han" ? "han" : "cho";
  }

  set orientation(orientation) {
    set(this, { orientation });
  }

  /** @returns {api.Coordinates | null} */
  get coordinates() {
    const given = this.getAttribute("coordinates");
    return given === "korean" || given === "latin" ? given : null;
  }

  set coordinates(coordinates) {
    set(this, { coordinates });
  }

  get viewOnly() {
    return this.hasAttribute("view-only");
  }

  set viewOnly(on) {
    set(this, { "view-only": Boolean(on) });
  }

  get faceToFace() {
    return this.hasAttribute("face-to-face");
  }

  set faceToFace(on) {
    set(this, { "face-to-face": Boolean(on) });
  }

  get game() {
    return this.#game;
  }

  set game(game) {
    // A Game is told by its methods, since it may come from any build of the package.
    if ((game ?? null) !== null && typeof game?.snapshot !== "function") {
      throw new TypeError("janggi-board: game must be a Game, or null");
    }
    this.#game = game ?? null;
    this.update();
  }

  get marks() {
    return this.#marks;
  }

  set marks(marks) {
    this.#marks = checked("marks", marks, ["square"]);
    this.#view?.annotate(this.#marks, this.#arrows);
  }

  get arrows() {
    return this.#arrows;
  }

  set arrows(arrows) {
    this.#arrows = checked("arrows", arrows, ["from", "to"]);
    this.#view?.annotate(this.#marks, this.#arrows);
  }

  get selected() {
    return this.#selected;
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#view?.stop.focus(options);
  }

  update() {
    this.#draw(true);
  }

  #words() {
    return languageOf(this) === "ko" ? KOREAN : ENGLISH;
  }

  #playable() {
    return this.#game !== null && !this.viewOnly && !this.#game.outcome();
  }

  /** @param {boolean} slides A dragged piece is already there. */
  #draw(slides) {
    const [view, game, before, words] = [this.#view, this.#game, this.#drawn, this.#words()];
    if (!view) return;
    const snapshot = game?.snapshot();
    const action = game && lastActionIn(game);
    const inCheck = snapshot?.inCheck && !snapshot.outcome ? snapshot.turn : null;
    this.#drawn = game && snapshot ? { game, snapshot } : null;

    set(view.element, { lang: languageOf(this) });
    view.arrange(this.orientation, this.coordinates, this.faceToFace);
    view.describe(words, this.#playable());
    view.annotate(this.#marks, this.#arrows);
    view.complain([...this.#faults.values()].join("; "));
    const step = view.draw(words, snapshot?.board ?? this.#diagram, action?.entry ?? null, inCheck);
    if (step && slides) view.slide(...step);

    const moved = snapshot?.fen !== before?.snapshot.fen;
    if (moved) view.shout("");
    if (moved && before && snapshot && action) {
      if (game === before.game && snapshot.ply < before.snapshot.ply) this.#say(words.undone);
      else this.#tell(snapshot, action.entry, action.ply === before.snapshot.ply + 1);
    }
    if (moved || game !== before?.game || !this.#playable()) this.#select(null);
  }

  /**
   * Speaks a new position, and flashes its call to the players.
   * @param {Snapshot} snapshot
   * @param {HistoryEntry | null} action
   * @param {boolean} justPlayed
   */
  #tell(snapshot, action, justPlayed) {
    const words = this.#words();
    const { lastMove, turn } = snapshot;
    const call = callOf(words, snapshot);
    const pass = lastMove?.move === "pass" && words.passed(lastMove.side);
    this.#say(spokenMove(words, action), [pass, call].filter(Boolean).join(", "));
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
    const cancelable = type === "tap";
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable }));
  }

  /** @param {Square | null} square */
  #select(square) {
    this.#view?.refuse(null);
    if (square === this.#selected) return;
    this.#selected = square;
    this.#view?.select(square);
    const [piece, words] = [square && this.#game?.pieceAt(square), this.#words()];
    if (square && piece) this.#say(words.selected(pieceName(words, piece), square));
    this.#emit("selection", { square });
  }

  /** @param {Square} square */
  #isMovers(square) {
    return this.#playable() && this.#game?.pieceAt(square)?.side === this.#game?.turn();
  }

  /** @returns {boolean} Whether the host changed the game and left the board to find out. */
  #wasStale() {
    const stale = this.#game?.fen() !== this.#drawn?.snapshot.fen;
    if (stale) this.update();
    return stale;
  }

  /** @param {Square} square */
  #tap(square) {
    this.#wasStale();
    if (!this.#emit("tap", { square })) return;
    if (this.#isMovers(square)) this.#select(square === this.#selected ? null : square);
    else this.#moveTo(square, true);
  }

  /** @param {Square} square */
  #lift(square) {
    this.#wasStale();
    if (this.#isMovers(square)) this.#select(square);
    return this.#selected === square;
  }

  /**
   * @param {Square} to
   * @param {boolean} slides
   */
  #moveTo(to, slides) {
    if (this.#wasStale() || !this.#game || !this.#selected) return;
    let entry;
    try {
      entry = this.#game.play({ from: this.#selected, to });
    } catch (thrown) {
      const error = /** @type {JanggiError} */ (thrown);
      if (error.name !== "JanggiError") throw error;
      this.#view?.refuse(to);
      this.#say("", this.#words().refused);
      this.#emit("refusal", error);
      return;
    }
    this.#draw(slides);
    this.#emit("move", entry);
  }
}
