// Draws a position on 90 points, and says where those are on the screen.

/** @import { HistoryEntry, Side, Snapshot, Square } from "janggi" */
/** @import { Arrow, Coordinates, Mark } from "./types.js" */
/** @import { Spot } from "./gesture.js" */
/** @import { Voice } from "./words.js" */
import { arrowShape, tinted } from "./annotations.js";
import { fill, html, set, svg } from "./dom.js";
import { piecePicture } from "./pieces.js";
import { COLUMNS, LABELS, ROWS, SQUARES } from "./squares.js";
import { STRETCHED, boardSurface } from "./wood.js";

const SLIDE = { duration: 150, easing: "cubic-bezier(.25,.7,.3,1)" };
const REFUSAL_MS = 2500;

const motionAllowed = () =>
  globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches === false;

/** @param {EventTarget | null | undefined} target */
export function squareOf(target) {
  const name = target instanceof Element && target.closest(".point")?.getAttribute("data-square");
  return SQUARES.find((square) => square === name) ?? null;
}

export class View {
  /** @type {Snapshot["board"]} */
  pieces = {};
  /** Whether a finger moves pieces here, or else scrolls the page. */
  inPlay = false;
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
  passTag = html("span", { class: "pass-tag", "aria-hidden": "true" });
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
   */
  squareIn(column, row) {
    return this.order[row * COLUMNS + column];
  }

  /**
   * The browser's own answer holds under any transform that the host has put around the board.
   * @param {Spot} spot
   * @returns {Square | null} Null off the board.
   */
  squareAt({ x, y }) {
    const root = /** @type {Document} */ (this.grid.getRootNode());
    return squareOf(root.elementsFromPoint(x, y).find((each) => this.grid.contains(each)));
  }

  /**
   * @param {Square} square
   * @returns {Spot}
   */
  centreOf(square) {
    const { x, y, width, height } = this.point(square).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * The way between two spots along the board's own lines, however it is turned or scaled.
   * @param {Spot} from
   * @param {Spot} to
   * @returns {[columns: number, rows: number]}
   */
  cellsBetween(from, to) {
    const corners = [this.squareIn(0, 0), this.squareIn(1, 0), this.squareIn(0, 1)];
    const [origin, across, down] = corners.map((square) => this.centreOf(square));
    const axes = [across, down].flatMap(({ x, y }) => [x - origin.x, y - origin.y]);
    const way = { x: to.x - from.x, y: to.y - from.y };
    const { x, y } = new DOMMatrix([...axes, 0, 0]).inverse().transformPoint(way);
    return [x, y];
  }

  /**
   * A way in cells, as the pixels of a CSS translation.
   * @param {number} columns
   * @param {number} rows
   */
  offset(columns, rows) {
    const { clientWidth, clientHeight } = this.grid;
    return `${(columns * clientWidth) / COLUMNS}px, ${(rows * clientHeight) / ROWS}px`;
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
   * @returns {boolean} Whether that turned the board round.
   */
  arrange(below, coordinates, faceToFace) {
    /** @type {<T>(list: T[]) => T[]} */
    const asSeen = (list) => (below === "cho" ? list : [...list].reverse());
    const order = asSeen(SQUARES);
    const turned = order[0] !== this.order[0];
    if (turned) {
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
    return turned;
  }

  /**
   * @param {Voice} voice
   * @param {boolean} inPlay
   */
  describe({ words }, inPlay) {
    this.inPlay = inPlay;
    this.board.classList.toggle("playable", inPlay);
    this.keys.textContent = words.boardKeys;
    set(this.grid, { "aria-label": words.board, "aria-describedby": inPlay && this.keys.id });
  }

  /**
   * @param {Snapshot["board"]} board
   * @returns {[from: Square, to: Square] | undefined} The step of one piece, if nothing else moved.
   */
  draw(board) {
    this.pieces = board;
    /** @type {{ square: Square, was: string | undefined, is: string | undefined }[]} */
    const changes = [];
    SQUARES.forEach((square, index) => {
      const [point, piece] = [this.points[index], board[square]];
      const [was, is] = [point.dataset.piece, piece && `${piece.side}-${piece.kind}`];
      if (was === is) return;
      changes.push({ square, was, is });
      point.querySelector(".piece")?.remove();
      if (piece) point.prepend(piecePicture(piece));
      set(point, { "data-piece": is });
    });
    if (changes.length !== 2) return undefined;
    const [one, other] = changes;
    if (one.was && one.was === other.is) return [one.square, other.square];
    return other.was && other.was === one.is ? [other.square, one.square] : undefined;
  }

  /**
   * Shows what has just happened: the last move, a pass, and a check.
   * @param {Voice} voice
   * @param {HistoryEntry | null} last
   * @param {Snapshot | undefined} snapshot
   */
  highlight({ words }, last, snapshot) {
    const { inCheck, outcome, turn, lastMove } = snapshot ?? {};
    const checked = outcome ? outcome.reason === "checkmate" : inCheck;
    const passer = lastMove?.move === "pass" && lastMove.side;
    this.passTag.remove();
    set(this.passTag, { "data-side": passer, "data-label": words.passTag });
    SQUARES.forEach((square, index) => {
      const point = this.points[index];
      const { piece } = point.dataset;
      point.classList.toggle("last", square === last?.from || square === last?.to);
      point.classList.toggle("check", checked === true && piece === `${turn}-general`);
      if (piece === `${passer}-general`) point.append(this.passTag);
    });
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

  /**
   * Frames the piece in hand, and labels every point.
   * @param {Voice} voice
   * @param {Square | null} selected
   * @param {string[]} targets The points that get a dot.
   */
  select(voice, selected, targets) {
    SQUARES.forEach((square, index) => {
      const [point, reachable] = [this.points[index], targets.includes(square)];
      point.classList.toggle("selected", square === selected);
      point.classList.toggle("target", reachable);
      set(point, {
        "aria-pressed": square === selected && "true",
        "aria-label": voice.label(square, this.pieces[square], reachable),
      });
    });
  }

  /**
   * Holds a piece under the pointer, so that it is dropped where it is seen.
   * @param {Square} from
   * @param {Spot | null} spot Null puts it back.
   */
  carry(from, spot) {
    const piece = this.point(from).querySelector("svg");
    const offset = spot && this.offset(...this.cellsBetween(this.centreOf(from), spot));
    piece?.classList.toggle("held", spot !== null);
    piece?.style.setProperty("--drag", offset);
  }

  /**
   * Shows the piece that already stands on `to` arriving there.
   * @param {Square} from
   * @param {Square} to
   */
  slide(from, to) {
    if (!motionAllowed()) return;
    const [start, end] = [this.placeOf(from), this.placeOf(to)];
    const offset = this.offset(start.column - end.column, start.row - end.row);
    const frames = { transform: [`translate(${offset})`, "none"], zIndex: [3, 3] };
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
