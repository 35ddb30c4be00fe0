// What a host sets on a board: its attributes and properties, each checked as it is set.

/** @import { Game, Side, Snapshot } from "janggi" */
/** @import { Arrow, Coordinates, Mark, Movable } from "./types.js" */
import { checked } from "./annotations.js";
import { set } from "./dom.js";
import { piecesOf } from "./fen.js";

/** @type {Record<string, string[] | undefined>} The attributes that take one of a few words. */
const CHOICES = {
  orientation: ["cho", "han"],
  coordinates: ["korean", "latin"],
  movable: ["both", "cho", "han", "none"],
};

/** The attributes that are on or off. */
const SWITCHES = ["view-only", "face-to-face", "show-moves", "drawable", "editable"];

const ATTRIBUTES = ["fen", ...Object.keys(CHOICES), ...SWITCHES];

const PROPERTIES = [...ATTRIBUTES, "game", "marks", "arrows"].map((name) =>
  name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
);

/** A server has no elements, and must still be able to import this. */
const Base = globalThis.HTMLElement ?? class {};

export class Settings extends Base {
  static observedAttributes = [...ATTRIBUTES, "lang"];

  /** @type {Game | null} */
  #game = null;
  /** @type {readonly Mark[]} */
  #marks = Object.freeze([]);
  /** @type {readonly Arrow[]} */
  #arrows = Object.freeze([]);
  /** @type {Snapshot["board"]} The pieces of the `fen` attribute. */
  diagram = {};
  /** @type {Map<string, string>} What is wrong with each attribute. */
  faults = new Map();

  /** A subclass draws the board here. */
  update() {}

  /** A subclass draws only the marks and the arrows here. */
  annotate() {}

  /** A property that was set before the element was defined hides its accessor until deleted. */
  connectedCallback() {
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      try {
        Reflect.set(this, name, value);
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
    this.faults.delete(name);
    try {
      if (name === "fen") {
        this.diagram = {};
        if (value) this.diagram = piecesOf(value);
      }
      const choices = CHOICES[name];
      if (choices && value && !choices.includes(value)) {
        throw new RangeError(`it must be ${choices.join(" or ")}`);
      }
    } catch (error) {
      const fault = `invalid ${name}: ${/** @type {Error} */ (error).message}`;
      this.faults.set(name, fault);
      console.error(`janggi-board: ${fault}`, this);
    }
    this.update();
  }

  /** @param {string} name Svelte and Vue write "false" for a switch that is off. */
  #isOn(name) {
    return (this.getAttribute(name) ?? "false") !== "false";
  }

  /**
   * @param {string} name
   * @param {boolean | string} on A template gives a bare attribute as an empty string.
   */
  #turn(name, on) {
    set(this, { [name]: on === "" || (Boolean(on) && on !== "false") });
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

  /** @returns {Coordinates | null} */
  get coordinates() {
    const given = this.getAttribute("coordinates");
    return given === "korean" || given === "latin" ? given : null;
  }

  set coordinates(coordinates) {
    set(this, { coordinates });
  }

  /** @returns {Movable} A misspelt side must not hand a player both armies. */
  get movable() {
    const given = this.getAttribute("movable") || "both";
    return CHOICES.movable?.includes(given) ? /** @type {Movable} */ (given) : "none";
  }

  set movable(movable) {
    this.setAttribute("movable", movable ?? "both");
  }

  get viewOnly() {
    return this.#isOn("view-only");
  }

  set viewOnly(on) {
    this.#turn("view-only", on);
  }

  get faceToFace() {
    return this.#isOn("face-to-face");
  }

  set faceToFace(on) {
    this.#turn("face-to-face", on);
  }

  get showMoves() {
    return this.#isOn("show-moves");
  }

  set showMoves(on) {
    this.#turn("show-moves", on);
  }

  get drawable() {
    return this.#isOn("drawable");
  }

  set drawable(on) {
    this.#turn("drawable", on);
  }

  get editable() {
    return this.#isOn("editable");
  }

  set editable(on) {
    this.#turn("editable", on);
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
    this.annotate();
  }

  get arrows() {
    return this.#arrows;
  }

  set arrows(arrows) {
    this.#arrows = checked("arrows", arrows, ["from", "to"]);
    this.annotate();
  }
}
