import type { Square } from "./game.js";
import type { ErrorCode, ErrorDetail, Language } from "./tables.js";

export type { ErrorCode, ErrorDetail };

/** What every refused call throws. Tell it by its `code`, not with `instanceof`. */
export interface JanggiError extends Error {
  name: "JanggiError";
  code: ErrorCode;
  detail: ErrorDetail;
  /** The point to blame, if there is one. */
  square?: Square;
  /** The number that the message states, such as the limit that was passed. */
  number?: number;
  /** The ply to blame, from 1, where a record could not be opened as a game or written. */
  ply?: number;
  /** The line to blame, from 1, where a file could not be read. */
  line?: number;
}

/** A {@link JanggiError}, or a record's error or warning. It may have been through JSON. */
export interface DescribableError {
  message: string;
  detail?: string;
  square?: string;
  number?: number;
  line?: number;
  ply?: number;
}

/**
 * An error in words for a person. In English, which is the default, this is its message. So it is
 * for an error that did not come from this library. A locale such as `"ko-KR"` is accepted too.
 */
export function describeError(
  error: DescribableError,
  language?: Language | `${Language}-${string}`,
): string;
