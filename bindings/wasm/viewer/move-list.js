// A game as a book prints it: the moves, each comment after its move, and side lines set in.

/** @import { TreeNode } from "janggi" */
/** @import { Child } from "../board/dom.js" */
/** @import { Coordinates } from "../board/types.js" */
/** @import { Words } from "./words.js" */
import { fill, html, set } from "../board/dom.js";
import { ICONS, button, icon } from "./controls.js";
import { choicesAt, lineFrom } from "./lines.js";
import { proseOf, signsOf } from "./notes.js";

/** Room that is kept below the current move, for the fade at the list's lower edge. */
const MARGIN = 20;

export class MoveList {
  /** @type {Map<TreeNode, { entry: HTMLElement, comment: HTMLElement | null }>} */
  parts = new Map();
  /** @type {{ entry: HTMLElement, comment: HTMLElement | null } | undefined} */
  current;
  /** @type {Coordinates} */
  coordinates = "korean";
  /** Plies from Cho's first move to the root, which may be a position in the middle of a game. */
  before = 0;

  /**
   * @param {Words} words
   * @param {(node: TreeNode) => void} onPick
   */
  constructor(words, onPick) {
    this.words = words;
    this.onPick = onPick;
    this.text = html("div", { class: "moves", role: "group", "aria-label": words.moveList });
    this.more = button(
      { class: "read-on", hidden: true },
      () => this.text.scrollBy(0, Math.max(this.text.clientHeight - 2.5 * MARGIN, MARGIN)),
      words.readOn,
      icon(ICONS.down),
    );
    this.element = html("div", { class: "move-list" }, this.text, this.more);
    this.text.addEventListener("scroll", () => this.offerMore(), { passive: true });
    new ResizeObserver(() => this.reveal()).observe(this.text);
  }

  /**
   * @param {TreeNode} root
   * @param {Coordinates} coordinates
   * @param {Child[]} above
   * @param {Child} below
   */
  write(root, coordinates, above, below) {
    const game = root.game();
    this.coordinates = coordinates;
    this.before = 2 * (game.fullmoveNumber() - 1) + Number(game.turn() === "han");
    const start = this.entry(root, "start", this.words.startingPosition);
    const [first] = root.children;
    const line = html("div", { class: "line" }, start, this.parts.get(root)?.comment);
    if (first) this.addLine(line, first);
    fill(this.text, ...above, line, below);
  }

  /** @param {TreeNode} node The number that SAN gives its move. */
  pairOf(node) {
    return (this.before + node.ply + 1) >> 1;
  }

  /**
   * @param {TreeNode} node
   * @param {string} kind
   * @param {Child[]} label
   */
  entry(node, kind, ...label) {
    const entry = button(
      { class: `move ${kind}`, tabindex: -1 },
      () => this.onPick(node),
      ...label,
    );
    const prose = proseOf(node.comments);
    this.parts.set(node, { entry, comment: prose ? html("p", { class: "note" }, prose) : null });
    return entry;
  }

  /**
   * @param {HTMLElement} element
   * @param {TreeNode} first
   */
  addLine(element, first) {
    const korean = this.coordinates === "korean";
    const opening = proseOf(first.startingComments);
    if (opening) element.append(html("p", { class: "note" }, opening));

    for (const node of lineFrom(first)) {
      // SAN numbers the plies in pairs, and GIB one by one.
      const side = (this.before + node.ply) % 2 ? "cho" : "han";
      const pair = `${this.pairOf(node)}${side === "cho" ? "." : "…"}`;
      const entry = this.entry(
        node,
        side,
        html("span", { class: "number" }, korean ? `${node.ply}. ` : `${pair} `),
        // SAN writes a pass as a move of the general.
        !korean && node.move === "pass"
          ? this.words.loggedPass
          : node.text(korean ? "hangul" : "san"),
        node.glyphs.length > 0 && html("b", {}, signsOf(node.glyphs)),
      );
      element.append(entry, this.parts.get(node)?.comment ?? "");
      const [main, ...others] = choicesAt(node);
      for (const other of node === main ? others : []) {
        const aside = { class: "line aside", role: "group", "aria-label": this.words.sideLine };
        this.addLine(element.appendChild(html("div", aside)), other);
      }
    }
  }

  /** @param {TreeNode} node The list is one stop for Tab, at this move. */
  show(node) {
    const hadFocus = this.text.querySelector(".move:focus");
    if (this.current) set(this.current.entry, { "aria-current": false, tabindex: -1 });
    this.current = this.parts.get(node);
    if (this.current) set(this.current.entry, { "aria-current": "true", tabindex: 0 });
    if (hadFocus) this.current?.entry.focus({ preventScroll: true });
    this.reveal();
  }

  /** Where the current move begins and its comment ends, from the top of what is seen. */
  extent() {
    const { entry = this.text, comment = null } = this.current ?? {};
    const { top } = this.text.getBoundingClientRect();
    return {
      top: entry.getBoundingClientRect().top - top,
      bottom: (comment ?? entry).getBoundingClientRect().bottom - top,
    };
  }

  /** Brings the current move into view, with as much of its comment as fits. */
  reveal() {
    const { top, bottom } = this.extent();
    const spare = this.text.clientHeight - MARGIN - (bottom - top);
    // What stands above the start is about the whole game.
    if (this.current?.entry.matches(".start")) this.text.scrollTop = 0;
    else if (top < 0 || top > spare) this.text.scrollTop += top - Math.max(2, spare / 3);
    this.offerMore();
  }

  /** A comment that is cut off must not look finished. */
  offerMore() {
    const { top, bottom } = this.extent();
    const { clientHeight } = this.text;
    const begun = top < clientHeight || this.current?.entry.matches(".start");
    this.more.hidden = !(this.current?.comment && begun && bottom > clientHeight - MARGIN / 2);
  }
}
