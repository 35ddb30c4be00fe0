// Draws a snapshot on 90 points. It is never told where a piece may go, so it cannot give a hint.

/** @import { HistoryEntry, Snapshot, Square } from "janggi" */
import { piecePicture } from "../art/pieces.js";
import { boardSurface } from "../art/wood.js";
import { fill, html, set } from "../elements.js";
import { COLUMNS, ROWS, SQUARES, placeOf } from "../squares.js";
import { pieceName, words } from "../text/language.js";

const SLIDE = { duration: 150, easing: "cubic-bezier(.25,.7,.3,1)" };

const motionAllowed = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {string[]} labels */
const marks = (labels) => labels.map((label) => html("span", { "data-label": label }));

export class Board {
  points = SQUARES.map((square) =>
    html("button", { type: "button", class: "point", "data-square": square, tabindex: -1 }),
  );
  grid = html("div", { class: "points", role: "grid" });
  callout = html("div", { class: "callout", "aria-hidden": "true" });
  files = html("div", { class: "coordinates files", "aria-hidden": "true" });
  ranks = html("div", { class: "coordinates ranks", "aria-hidden": "true" });
  element = html(
    "div",
    { class: "board" },
    ...boardSurface(),
    this.files,
    this.ranks,
    this.grid,
    this.callout,
  );

  constructor() {
    const cells = this.points.map((point) => html("div", { role: "gridcell" }, point));
    for (let row = 0; row < ROWS; row++) {
      const inRow = cells.slice(row * COLUMNS, (row + 1) * COLUMNS);
      this.grid.append(html("div", { role: "row" }, ...inRow));
    }
    this.point("e2").tabIndex = 0;
  }

  /** Names the files and ranks as the current language's records do. */
  label() {
    fill(this.files, ...marks(words().files));
    fill(this.ranks, ...marks(words().ranks));
  }

  /** @param {Square} square */
  point(square) {
    return this.points[SQUARES.indexOf(square)];
  }

  /**
   * @param {Snapshot} snapshot
   * @param {HistoryEntry | undefined} lastAction Its two points are marked.
   */
  draw({ board, turn, inCheck, outcome }, lastAction) {
    set(this.grid, { "aria-label": words().board });
    SQUARES.forEach((square, index) => {
      const point = this.points[index];
      const piece = board[square];
      const name = piece ? `${piece.side}-${piece.kind}` : undefined;
      if (point.dataset.piece !== name) fill(point, piece && piecePicture(piece));
      set(point, {
        "data-piece": name,
        "aria-label": `${square} ${piece ? pieceName(piece) : words().emptyPoint}`,
      });
      point.classList.toggle("last", square === lastAction?.from || square === lastAction?.to);
      point.classList.toggle("check", inCheck && !outcome && name === `${turn}-general`);
    });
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
    const [start, end] = [placeOf(from), placeOf(to)];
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
    this.grid.querySelector(".refused")?.remove();
    if (square) this.point(square).append(html("span", { class: "refused" }));
  }

  /**
   * Flashes a call across the board. The status line holds the same words.
   * @param {string} call
   */
  shout(call) {
    fill(this.callout, call && html("span", { "data-call": call }));
  }
}
