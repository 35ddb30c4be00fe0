// The small boards in the help. The library supplies the dots, so they cannot disagree with play.

/** @import { Kind, Square } from "janggi" */
import { Game, splitMove } from "janggi";
import { piecePicture } from "#board/pieces.js";
import { boardLines } from "#board/wood.js";
import { set, svg } from "../elements.js";
import { SQUARES, placeOf } from "#board/squares.js";

/**
 * `corner` is the top left of a view that is `size` points wide. `open`, where given, is the same
 * board without the obstacle: what the piece reaches only there is crossed out.
 * @type {Record<Kind, { board: string, open?: string, at: Square, corner: Square, size: number }>}
 */
const SCENES = {
  general: { board: "3k5/9/9/9/9/9/9/9/4K4/9", at: "e2", corner: "d3", size: 3 },
  guard: { board: "3k5/9/9/9/9/9/9/9/9/3A1K3", at: "d1", corner: "d3", size: 3 },
  chariot: { board: "3k5/9/9/9/9/3p5/9/3R5/9/4K4", at: "d3", corner: "c5", size: 5 },
  cannon: {
    board: "3k5/9/4n4/9/4P4/3cCP3/9/9/9/5K3",
    open: "3k5/9/4n4/9/4P4/3pCP3/9/9/9/5K3",
    at: "e5",
    corner: "b8",
    size: 7,
  },
  horse: {
    board: "3k5/9/9/9/4p4/4N4/9/9/9/5K3",
    open: "3k5/9/9/9/9/4N4/9/9/9/5K3",
    at: "e5",
    corner: "c7",
    size: 5,
  },
  elephant: {
    board: "3k5/9/9/5p3/9/4B4/9/9/9/5K3",
    open: "3k5/9/9/9/9/4B4/9/9/9/5K3",
    at: "e5",
    corner: "b8",
    size: 7,
  },
  soldier: { board: "5k3/9/3P5/9/9/9/9/9/9/3K5", at: "d8", corner: "c10", size: 5 },
};

/** @param {string} board */
const gameOn = (board) => new Game({ rules: "free", fen: `${board} w` });

/** @param {Square} square */
function centreOf(square) {
  const { column, row } = placeOf(square);
  return { x: column + 0.5, y: row + 0.5 };
}

/** @param {Kind} kind */
export function moveDiagram(kind) {
  const { board, open = board, at, corner, size } = SCENES[kind];
  /** @param {string} position */
  const reach = (position) =>
    gameOn(position)
      .legalMoves(at)
      .flatMap((move) => splitMove(move)?.to ?? []);
  const reached = reach(board);
  const blocked = reach(open).filter((square) => !reached.includes(square));
  const standing = gameOn(board).snapshot().board;

  const pieces = SQUARES.map((square) => {
    const piece = standing[square];
    const { x, y } = centreOf(square);
    const width = square === at ? 0.98 : 0.8;
    const box = { x: x - width / 2, y: y - width / 2, width, height: width };
    return piece && set(piecePicture(piece), box);
  });
  const dots = reached.map((square) => {
    const { x, y } = centreOf(square);
    const takes = square in standing;
    return svg("circle", { class: takes ? "takes" : "dot", cx: x, cy: y, r: takes ? 0.46 : 0.19 });
  });
  const crosses = blocked.map((square) => {
    const { x, y } = centreOf(square);
    return svg("path", { class: "cross", d: `M${x - 0.2} ${y - 0.2}l.4 .4m0-.4l-.4 .4` });
  });
  const { column, row } = placeOf(corner);
  const view = {
    class: "diagram",
    viewBox: `${column} ${row} ${size} ${size}`,
    "aria-hidden": "true",
  };
  return svg("svg", view, boardLines(), ...pieces, ...dots, ...crosses);
}
