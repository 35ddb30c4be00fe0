// <janggi-record>: finds its record, and shows the place that its attributes name.
// types.d.ts documents it.

/** @import { GameRecord, JanggiError, Side } from "janggi" */
/** @import { Coordinates } from "../board/types.js" */
/** @import * as api from "./types.js" */
import { describeError, readRecords, ready } from "janggi";
import { fill, set } from "../board/dom.js";
import { styledShadow } from "../board/shadow.js";
import { languageOf } from "../board/words.js";
import controlStyles from "./controls.css";
import { isForeign } from "./facts.js";
import { Frame, gamePicker } from "./frame.js";
import { Reading } from "./reading.js";
import replayStyles from "./replay.css";
import { bytesAt, parsed, textIn } from "./source.js";
import viewerStyles from "./viewer.css";
import { ENGLISH, KOREAN } from "./words.js";

/** A host may set these before the element is defined. */
const PROPERTIES = /** @type {const} */ ([
  "src",
  "encoding",
  "game",
  "ply",
  "path",
  "orientation",
  "coordinates",
]);

/** A server has no elements, and must still be able to import this. */
const Base = globalThis.HTMLElement ?? class {};

/** @param {string} text NaN unless it is a whole number. */
const wholeNumber = (text) => (/^\s*\d+\s*$/.test(text) ? Number(text) : NaN);

/** @implements {api.JanggiRecord} */
export class JanggiRecord extends Base {
  static observedAttributes = [...PROPERTIES, "lang"];

  /** @type {Frame | null} Made when the element first joins a document. */
  #frame = null;
  #loading = new AbortController();
  /** @type {string | null} The element's own text, if that is what was read. */
  #text = null;
  /** @type {GameRecord[] | null} */
  #records = null;
  /** @type {Reading | null} */
  #reading = null;
  /** @type {"ply" | "path"} Of these two attributes, the one that was set last. */
  #placedBy = "ply";

  connectedCallback() {
    if (this.#frame) return;
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      // Until it is deleted, such a property hides the accessor.
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
    this.#frame = new Frame();
    set(this.#frame.board, { nonce: this.nonce || null, orientation: this.#given("orientation") });
    styledShadow(this, controlStyles + replayStyles + viewerStyles).append(this.#frame.element);
    const changes = { childList: true, characterData: true, subtree: true };
    // A framework may write the same text again, which must not cost the reader's place.
    const follow = () => this.src || textIn(this) === this.#text || this.#load();
    new MutationObserver(follow).observe(this, changes);
    this.#load();
  }

  /**
   * @param {string} name
   * @param {string | null} old
   * @param {string | null} value
   */
  attributeChangedCallback(name, old, value) {
    if (name === "ply" || name === "path") {
      if (value) this.#placedBy = name;
      else this.#placedBy = name === "ply" ? "path" : "ply";
      // The reader may have stepped away, so the same value again is still a move.
      return this.#goToPlace();
    }
    if (!this.#frame) return;
    if (name === "orientation") return void set(this.#frame.board, { orientation: value });
    if (value === old) return;
    if (name === "src" || name === "encoding") this.#load();
    else if (name === "game") this.#openFile();
    else this.#draw(name === "coordinates");
  }

  /** @param {string} name An attribute that is empty counts as absent. */
  #given(name) {
    return this.getAttribute(name) || null;
  }

  get src() {
    return this.#given("src");
  }

  set src(src) {
    set(this, { src });
  }

  get encoding() {
    return this.#given("encoding");
  }

  set encoding(encoding) {
    set(this, { encoding });
  }

  get game() {
    const { record } = this;
    return record && this.#records ? this.#records.indexOf(record) + 1 : null;
  }

  set game(game) {
    set(this, { game });
  }

  /** @returns {number | null} */
  get ply() {
    return this.#reading?.node.ply ?? null;
  }

  /** @param {number | "last" | null} ply */
  set ply(ply) {
    this.#place("ply", ply);
  }

  get path() {
    return this.#reading?.node.path ?? null;
  }

  set path(path) {
    this.#place("path", path);
  }

  /** @returns {Side} */
  get orientation() {
    return this.#frame?.board.orientation ?? (this.#given("orientation") === "han" ? "han" : "cho");
  }

  set orientation(orientation) {
    this.#place("orientation", orientation);
  }

  /** @returns {Coordinates | null} */
  get coordinates() {
    const given = this.#given("coordinates");
    return given === "korean" || given === "latin" ? given : null;
  }

  set coordinates(coordinates) {
    set(this, { coordinates });
  }

  get record() {
    return this.#reading?.record ?? null;
  }

  /**
   * Sets an attribute even to the value that it has, for what the reader can change.
   * @param {string} name
   * @param {string | number | null | undefined} value
   */
  #place(name, value) {
    if ((value ?? null) === null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  #words() {
    return languageOf(this) === "ko" ? KOREAN : ENGLISH;
  }

  async #load() {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    this.#text = this.#records = this.#reading = null;
    this.#frame?.wait(this.#words());
    const { src, encoding } = this;
    try {
      const [bytes] = await Promise.all([src && bytesAt(src, signal), ready(), src || parsed()]);
      if (signal.aborted) return;
      this.#records = readRecords(
        bytes || (this.#text = textIn(this)),
        encoding ? { encoding } : {},
      );
    } catch (thrown) {
      if (signal.aborted) return;
      const [error, words] = [/** @type {JanggiError} */ (thrown), this.#words()];
      if (!error.detail) return this.#fail(words.cannotLoad(error.message));
      return this.#fail(words.unreadableFile(describeError(error, words.language)));
    }
    this.#openFile();
  }

  /** @param {string} message */
  #fail(message) {
    this.#reading = null;
    this.#frame?.fail(this.#words(), message);
    console.error(`janggi-record: ${message}`, this);
    this.dispatchEvent(new CustomEvent("error", { detail: { message } }));
  }

  #openFile() {
    const [records, given] = [this.#records, this.#given("game")];
    if (!records) return;
    const index = given ? wholeNumber(given) - 1 : 0;
    this.#offerGames(index);
    if (records[index]) this.#openGame(records[index], true);
    else this.#fail(this.#words().noSuchGame(String(given), records.length));
  }

  /** @param {number} index A post that names its game shows that game alone. */
  #offerGames(index) {
    const records = this.#records ?? [];
    const pick = (/** @type {number} */ picked) => this.#openGame(records[picked], false);
    const open = records.length > 1 && !this.#given("game");
    if (this.#frame)
      fill(this.#frame.picker, open && gamePicker(this.#words(), records, index, pick));
  }

  /**
   * @param {GameRecord} record
   * @param {boolean} named Whether the attributes are about this game, and not the reader's pick.
   */
  #openGame(record, named) {
    if (isForeign(record)) return this.#fail(this.#words().otherGame);
    const reading = (this.#reading = new Reading(record));
    reading.chosen = this.coordinates ?? undefined;
    const { node, fault } = named ? this.#placeIn(reading) : { node: reading.node, fault: "" };
    reading.node = node;
    this.#frame?.show(this.#words(), reading, () => this.#stepped());
    this.#complain(fault);
    this.dispatchEvent(new CustomEvent("load"));
  }

  /** @param {boolean} renamed Whether the host has asked for other coordinates. */
  #draw(renamed) {
    const reading = this.#reading;
    if (!reading) return;
    if (renamed) reading.chosen = this.coordinates ?? undefined;
    else this.#offerGames(Number(this.game) - 1);
    this.#frame?.show(this.#words(), reading, () => this.#stepped());
    this.#complain("");
  }

  #stepped() {
    const detail = { ply: this.ply, path: this.path, fen: this.#reading?.node.fen };
    this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true }));
  }

  /**
   * The node that the attributes name. Where the game has none, its start or end with the reason.
   * @param {Reading} reading
   */
  #placeIn({ tree, end }) {
    const given = this.#given(this.#placedBy);
    if (!given) return { node: tree.root, fault: "" };
    const ply = given === "last" ? end.ply : wholeNumber(given);
    const node = this.#placedBy === "path" ? tree.at(given) : [tree.root, ...tree.mainline()][ply];
    if (node) return { node, fault: "" };
    const fault = this.#words().noSuchPlace(`${this.#placedBy}="${given}"`, end.ply);
    return { node: ply > end.ply ? end : tree.root, fault };
  }

  #goToPlace() {
    if (!this.#reading) return;
    const { node, fault } = this.#placeIn(this.#reading);
    this.#frame?.replay?.go(node);
    this.#complain(fault);
  }

  /** @param {string} fault What is wrong with the place. A wrong word for coordinates is added. */
  #complain(fault) {
    const wrong = this.#given("coordinates") && !this.coordinates;
    const text = fault || (wrong ? "invalid coordinates: it must be korean or latin" : "");
    this.#frame?.complain(text);
    if (text) console.error(`janggi-record: ${text}`, this);
  }
}
