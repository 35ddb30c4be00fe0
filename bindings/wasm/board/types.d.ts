import type { Game, HistoryEntry, JanggiError, Side, Square } from "janggi";

/** `korean` names a point by its row and column, as `03`; `latin` names it as `c1`. */
export type Coordinates = "korean" | "latin";

/** Whose pieces the player at this board may move. */
export type Movable = Side | "both" | "none";

/** A ring that the host draws around a point. */
export interface Mark {
  square: Square;
  /** Any CSS colour. Without one, it is `--janggi-mark`. */
  color?: string | undefined;
}

/** An arrow that the host draws. One that ends where it starts is a ring. */
export interface Arrow {
  from: Square;
  to: Square;
  /** Any CSS colour. Without one, it is `--janggi-mark`. */
  color?: string | undefined;
}

/** All that is drawn over the pieces. */
export interface Drawings {
  marks: readonly Mark[];
  arrows: readonly Arrow[];
}

/** Each event but `drop` bubbles. None is sent for a move that the host plays on the game itself. */
export interface BoardEventMap {
  /** A player's legal move is about to be played. Cancel it to refuse the move. */
  beforemove: CustomEvent<HistoryEntry>;
  /** A player's move was played and drawn. */
  move: CustomEvent<HistoryEntry>;
  /** The game refused a player's move, and nothing changed. */
  refusal: CustomEvent<JanggiError>;
  /** A point was tapped, on any board. Cancel it to keep the board from acting on it. */
  tap: CustomEvent<{ square: Square }>;
  /** A piece was picked up, or with null put down. */
  selection: CustomEvent<{ square: Square | null }>;
  /** A player drew or rubbed out an arrow or a mark, and the board's lists have changed. */
  draw: CustomEvent<Drawings>;
  /** A piece of an `editable` diagram was put on a point, or with null taken off the board. */
  drop: CustomEvent<{ from: Square; to: Square | null }>;
}

/** What a host may set on a board. */
export interface BoardProperties {
  /** The game that is drawn, and that taps and drags are played on. It takes the place of `fen`. */
  game: Game | null;
  /** The position of a diagram. Only the pieces are read, and the board may be unfinished. */
  fen: string | null;
  /** The side at the bottom. */
  orientation: Side;
  coordinates: Coordinates | null;
  /** A board that waits for the other side still calls check, and does not scroll. */
  movable: Movable;
  /** The attribute `view-only`: no piece can be moved, and a finger scrolls the page. */
  viewOnly: boolean;
  /** The attribute `face-to-face`: the far side's pieces are turned toward their owner. */
  faceToFace: boolean;
  /** The attribute `show-moves`: dots show where the piece in hand can go. */
  showMoves: boolean;
  /** The right button draws into `arrows` and `marks`, and sends `draw`. */
  drawable: boolean;
  /** A diagram's pieces can be picked up, and send `drop`. The host then sets a new `fen`. */
  editable: boolean;
  /** They stay until a new list is assigned. */
  marks: readonly Mark[];
  /** They stay until a new list is assigned. */
  arrows: readonly Arrow[];
}

/** `<janggi-board>`, which importing this module defines. It holds no rule. */
export class JanggiBoard extends HTMLElement {
  /** The point of the piece that a player has picked up. */
  readonly selected: Square | null;
  /** Draws the game again. Call it after you change the game, as by `play` or `undo`. */
  update(): void;
}

export interface JanggiBoard extends BoardProperties {
  addEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (this: JanggiBoard, event: BoardEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: JanggiBoard, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (this: JanggiBoard, event: BoardEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: JanggiBoard, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "janggi-board": JanggiBoard;
  }
}
