import type { MoveInput, Side, Square } from "./game.js";
import type { Coordinates } from "./tables.js";

/** What a diagram shows beside the pieces. */
export interface DiagramOptions {
  /** The side at the bottom. The default is `"cho"`. */
  orientation?: Side | undefined;
  /** The labels along the edges. By default there are none. */
  coordinates?: Coordinates | null | undefined;
  /** A move whose two points are framed, such as `"b1c3"` or `snapshot().lastMove`. */
  lastMove?: MoveInput | null | undefined;
  /** Each is in a CSS colour, or else blue. One that ends where it starts is a ring. */
  arrows?: readonly { from: Square; to: Square; color?: string | null | undefined }[] | undefined;
  /** Rings around points, in a CSS colour or else blue. */
  marks?: readonly { square: Square; color?: string | null | undefined }[] | undefined;
}

/** The board of a FEN, finished or not, as an SVG image. It needs no DOM and no font. */
export function diagramSvg(fen: string, options?: DiagramOptions): string;
