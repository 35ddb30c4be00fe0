// Draws a position on 90 points. It is never told where a piece may go, so it cannot give a hint.

/** @import { HistoryEntry, Side, Snapshot, Square } from "janggi" */
/** @import { Arrow, Coordinates, Mark } from "./types.js" */
/** @import { KOREAN } from "./words.js" */
import { arrowShape, tinted } from "./annotations.js";
import { fill, html, set, svg } from "./dom.js";
import { piecePicture } from "./pieces.js";
import { COLUMNS, ROWS, SQUARES } from "./squares.js";
import { STRETCHED, boardSurface } from "./wood.js";
import { pieceName } from "./words.js";

const SLIDE = { duration: 150, easing: "cubic-bezier(.25,.7,.3,1)" };
const REFUSAL_MS = 2500;

/** The names of the files from Cho's left, and of the ranks from Han's edge. */
export const LABELS = {
  korean: { files: [..."123456789"], ranks: [..."1234567890"] },
  latin: { files: [..."abcdefghi"], ranks: ["10", ..."987654321"] },
};

const motionAllowed = () =>
  globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches === false;

export class View {
  points = SQUARES.map((square) =>
    html("button", { type: "button", class: "point", "data-square": square, tabindex: -1 }),
  );
  /** The points in the order in which they are seen. */
  order = SQUARES;
  grid = html("div", { class: "points", role: "grid" });
  files = html("div", { class: "coordinates files", "aria-hidden": "true" });
  ranks = html("div", { class: "coordinates ranks", "aria-hidden": "true" });
  arrows = svg("svg", { class: "annotations", ...STRETCHED });
  callout = html("div", { class: "callout", "aria-hidden": "true" });
  complaint = html("div", { class: "complaint" });
  focusRing = html("span", { class: "focus-ring" });
  refusalRing = html("span", { class: "refused" });
  refusalTimer = 0;
  keys = html("p", { id: "board-keys", hidden: true });
  speech = html("div", { class: "speech", "aria-live": "polite" });
  board = html(
    "div",
    { class: "board" },
    ...boardSurface(),
    this.files,
    this.ranks,
    this.grid,
    this.arrows,
    this.callout,
    this.complaint,
  );
  element = html("div", { class: "room" }, this.board, this.keys, this.speech);
  /** The point that Tab leads to. */
  stop = this.point("e2");

  constructor() {
    this.stopAt("e2");
    this.layOut();
    if (globalThis.CSS?.supports?.("width", "1cqw") !== false) return;
    new ResizeObserver(([{ contentRect }]) => {
      this.element.style.setProperty("--room-width", `${contentRect.width}px`);
      this.element.style.setProperty("--room-height", `${contentRect.height}px`);
    }).observe(this.element);
  }

  /** The document's order is the screen's, so that a screen reader finds the same rows. */
  layOut() {
    const cells = this.order.map((square) => html("div", { role: "gridcell" }, this.point(square)));
    const rows = Array.from({ length: ROWS }, (_, row) =>
      html("div", { role: "row" }, ...cells.slice(row * COLUMNS, (row + 1) * COLUMNS)),
    );
    fill(this.grid, ...rows);
  }

  /** @param {Square} square */
  point(square) {
    return this.points[SQUARES.indexOf(square)];
  }

  /** @param {Square} square */
  placeOf(square) {
    const index = this.order.indexOf(square);
    return { column: index % COLUMNS, row: Math.floor(index / COLUMNS) };
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {Square | null} Null off the board.
   */
  squareAt(column, row) {
    const inside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
    return inside ? this.order[row * COLUMNS + column] : null;
  }

  /** @param {Square} square */
  stopAt(square) {
    this.stop.tabIndex = -1;
    this.stop = this.point(square);
    this.stop.tabIndex = 0;
    this.stop.append(this.focusRing);
  }

  /**
   * @param {Side} below
   * @param {Coordinates | null} coordinates
   * @param {boolean} faceToFace
   */
  arrange(below, coordinates, faceToFace) {
    /** @type {<T>(list: T[]) => T[]} */
    const asSeen = (list) => (below === "cho" ? list : [...list].reverse());
    const order = asSeen(SQUARES);
    if (order[0] !== this.order[0]) {
      const hadFocus = this.stop.matches(":focus");
      this.order = order;
      this.layOut();
      if (hadFocus) this.stop.focus();
    }
    for (const edge of /** @type {const} */ (["files", "ranks"])) {
      const labels = coordinates ? asSeen(LABELS[coordinates][edge]) : [];
      fill(this[edge], ...labels.map((label) => html("span", { "data-label": label })));
    }
    this.board.classList.toggle("labelled", coordinates !== null);
    set(this.board, { "data-across": faceToFace && (below === "cho" ? "han" : "cho") });
  }

  /**
   * @param {typeof KOREAN} words
   * @param {boolean} playable
   */
  describe(words, playable) {
    this.board.classList.toggle("playable", playable);
    this.keys.textContent = words.boardKeys;
    set(this.grid, { "aria-label": words.board, "aria-describedby": playable && this.keys.id });
  }

  /**
   * @param {typeof KOREAN} words
   * @param {Snapshot["board"]} board
   * @param {HistoryEntry | null} last Its two points are marked.
   * @param {Side | null} checked The side whose general glows.
   * @returns {[from: Square, to: Square] | undefined} The step of one piece, if nothing else moved.
   */
  draw(words, board, last, checked) {
    /** @type {{ square: Square, was: string | undefined, is: string | undefined }[]} */
    const changes = [];
    SQUARES.forEach((square, index) => {
      const [point, piece] = [this.points[index], board[square]];
      const [was, is] = [point.dataset.piece, piece && `${piece.side}-${piece.kind}`];
      if (was !== is) {
        changes.push({ square, was, is });
        point.querySelector(".piece")?.remove();
        if (piece) point.prepend(piecePicture(piece));
      }
      set(point, {
        "data-piece": is,
        "aria-label": `${square} ${piece ? pieceName(words, piece) : words.emptyPoint}`,
      });
      point.classList.toggle("last", square === last?.from || square === last?.to);
      point.classList.toggle("check", is === `${checked}-general`);
    });
    if (changes.length !== 2) return undefined;
    const [one, other] = changes;
    if (one.was && one.was === other.is) return [one.square, other.square];
    return other.was && other.was === one.is ? [other.square, one.square] : undefined;
  }

  /**
   * @param {readonly Mark[]} marks
   * @param {readonly Arrow[]} arrows
   */
  annotate(marks, arrows) {
    for (const circle of this.grid.querySelectorAll(".circle")) circle.remove();
    const nowhere = arrows.filter(({ from, to }) => from === to);
    const rings = [...marks, ...nowhere.map(({ to, color }) => ({ square: to, color }))];
    for (const { square, color } of rings) {
      this.point(square).append(tinted(html("span", { class: "circle" }), color));
    }
    const shapes = arrows.map(
      ({ from, to, color }) =>
        from !== to && tinted(arrowShape(this.placeOf(from), this.placeOf(to)), color),
    );
    fill(this.arrows, ...shapes);
  }

  /** @param {Square | null} square */
  select(square) {
    SQUARES.forEach((other, index) => {
      this.points[index].classList.toggle("selected", other === square);
      set(this.points[index], { "aria-pressed": other === square && "true" });
    });
  }

  /**
   * Shows the piece that already stands on `to` arriving there.
   * @param {Square} from
   * @param {Square} to
   */
  slide(from, to) {
    if (!motionAllowed()) return;
    const [start, end] = [this.placeOf(from), this.placeOf(to)];
    const x = ((start.column - end.column) * this.grid.clientWidth) / COLUMNS;
    const y = ((start.row - end.row) * this.grid.clientHeight) / ROWS;
    const frames = { transform: [`translate(${x}px, ${y}px)`, "none"], zIndex: [3, 3] };
    this.point(to).querySelector(".piece")?.animate(frames, SLIDE);
  }

  /**
   * Blinks a red ring on a point, or with null takes it away.
   * @param {Square | null} square
   */
  refuse(square) {
    clearTimeout(this.refusalTimer);
    this.refusalRing.remove();
    if (!square) return;
    this.point(square).append(this.refusalRing);
    this.refusalTimer = setTimeout(() => this.refuse(null), REFUSAL_MS);
  }

  /**
   * Flashes a call across the board.
   * @param {string} call
   * @param {Side} [side] The player who has to answer it.
   */
  shout(call, side) {
    this.callout.classList.toggle("turned", side === this.board.dataset.across);
    fill(this.callout, call && html("span", { "data-call": call }));
  }

  /** @param {string} text For a screen reader. A new node is spoken even if its text is the same. */
  say(text) {
    fill(this.speech, text && html("p", {}, text));
  }

  /** @param {string} text What is wrong with the attributes, for whoever wrote them. */
  complain(text) {
    fill(this.complaint, text && html("span", { lang: "en" }, text));
  }
}
