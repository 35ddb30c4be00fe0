// describeError. Only an app that imports it downloads the Korean sentences.

import { findSquare } from "./arguments.js";
import { coreError, fill, quote, wrongType } from "./errors.js";
import { KOREAN_LINE, KOREAN_PLY, KOREAN_POINTS, KOREAN_SENTENCES } from "./korean.js";
import { LANGUAGES } from "./tables.js";

/** @import { DescribableError } from "../types/errors.js" */

/**
 * @param {DescribableError} error
 * @param {unknown} [language]
 */
export function describeError(error, language = "en") {
  const word = typeof language === "string" && language.trim().toLowerCase().split(/[-_]/)[0];
  if (!LANGUAGES.some((known) => known === word)) {
    throw coreError("unknown-language", `invalid language ${quote(language)}`);
  }
  if (typeof error?.message !== "string") {
    throw wrongType("the error", "an error, or a record's error or warning", error);
  }
  const row = word === "ko" && KOREAN_SENTENCES.find(([detail]) => detail === error.detail);
  return row ? inKorean(row[1], error) : error.message;
}

/**
 * @param {string} sentence
 * @param {DescribableError} error
 */
function inKorean(sentence, { square, number, line, ply }) {
  const places = [line && fill(KOREAN_LINE, "", line), ply && fill(KOREAN_PLY, "", ply)];
  const subject = places.filter(Boolean).join(", ");
  const cause = fill(sentence, KOREAN_POINTS[findSquare(square)], number);
  return subject ? `${subject}: ${cause}.` : `${cause}.`;
}
