// A record's comments and glyphs, as they are shown.

/** @import { TreeNode } from "janggi" */
/** @import { Coordinates } from "../board/types.js" */

/**
 * A number that counts moves, points or time is no point. It is a string for the bundler to escape,
 * since a page in EUC-KR reads its scripts in that encoding.
 */
const KOREAN_POINT = new RegExp("(^|[^\\w.])\\d[1-9](?![수점분초년월일회국승패])[가-힣]", "g");

/** @type {Record<number, string | undefined>} */
const GLYPHS = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: " □",
  10: " =",
  13: " ∞",
  14: " +=",
  15: " =+",
  16: " ±",
  17: " ∓",
  18: " +−",
  19: " −+",
};

/** @param {readonly number[]} glyphs One that has no sign is shown as PGN writes it. */
export const signsOf = (glyphs) => glyphs.map((glyph) => GLYPHS[glyph] ?? ` $${glyph}`).join("");

/** @param {readonly string[]} comments Commands such as `[%clk 0:05:00]` are for programs. */
export function proseOf(comments) {
  const texts = comments.map((comment) => comment.replace(/\[%[^[\]]*\]/g, "").trim());
  return texts.filter(Boolean).join("\n");
}

/** @param {TreeNode} node Those before its move, and then those after it. */
export const commentsOf = (node) => [...node.startingComments, ...node.comments];

/**
 * All that a tree says in words.
 * @param {TreeNode} root
 */
export function commentaryOf(root) {
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children);
  return proseOf(nodes.flatMap(commentsOf));
}

/**
 * How a commentary names points: as 「47의 병」, as "the soldier on g7", or not at all.
 * @param {string} commentary
 * @returns {Coordinates | null}
 */
export function coordinatesIn(commentary) {
  const korean = commentary.match(KOREAN_POINT) ?? [];
  const latin = commentary.match(/\b[A-Z]?[a-i]?x?[a-i](10|[1-9])\b/g) ?? [];
  if (korean.length === latin.length) return null;
  return korean.length > latin.length ? "korean" : "latin";
}
