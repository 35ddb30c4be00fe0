import type { GameRecord, Side } from "janggi";

export interface RecordEventMap {
  /** A game is showing: the first, or another of its file. */
  load: CustomEvent<null>;
  /** No game can be shown. The element shows the same message. */
  error: CustomEvent<{ message: string }>;
  /** Another move of the same game is showing. This event alone bubbles. */
  step: CustomEvent<{ ply: number; path: string; fen: string }>;
}

/**
 * `<janggi-record>`, which importing this module defines. It replays a GIB or PGN game, from `src`
 * or from its own text. Assigning a property sets the attribute of the same name.
 */
export class JanggiRecord extends HTMLElement {
  /** The address of a file. Without it, the element's text is the record. */
  src: string | null;
  /** The file's encoding, where it is not UTF-8, CP949 or UTF-16. */
  encoding: string | null;
  /** The game that is showing, from 1 in its file. Unless one is assigned, the reader may choose. */
  game: number | null;
  /** How many plies led to what is showing. Assign it to go to that ply of the main line. */
  get ply(): number | null;
  set ply(ply: number | "last" | null);
  /** The `path` of the node that is showing, which may be in a side line. Assign it to go there. */
  path: string | null;
  /** The side at the bottom. */
  orientation: Side;
  /** How points are named. Without it they follow the comments, and else the language. */
  coordinates: "korean" | "latin" | null;
  /** The game that is showing. Like `game`, `ply` and `path`, it reads null until `load`. */
  readonly record: GameRecord | null;
}

export interface JanggiRecord {
  addEventListener<Type extends keyof RecordEventMap>(
    type: Type,
    listener: (this: JanggiRecord, event: RecordEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: JanggiRecord, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof RecordEventMap>(
    type: Type,
    listener: (this: JanggiRecord, event: RecordEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "janggi-record": JanggiRecord;
  }
}
