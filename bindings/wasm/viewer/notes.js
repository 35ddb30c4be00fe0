// A record's comments and glyphs, as they are shown.

/** @import { Square, TreeNode } from "janggi" */
/** @import { Arrow, Coordinates, Mark } from "../board/types.js" */

/** @type {Record<string, string>} By the letters of `[%cal]` and `[%csl]`. */
const COLOURS = { G: "#0f7a2e", R: "#d3141c", B: "#1558c0", Y: "#d96b00" };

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

/** @param {TreeNode} node */
export function drawingsOf(node) {
  /** @type {{ marks: Mark[], arrows: Arrow[] }} */
  const drawings = { marks: [], arrows: [] };
  const commands = commentsOf(node)
    .join()
    .matchAll(/\[%c[as]l\s([^[\]]*)\]/g);
  for (const [, list] of commands) {
    for (const match of list.matchAll(/\b([GRBY])([a-i](?:10|[1-9]))([a-i](?:10|[1-9]))?\b/g)) {
      const [color, [from, to]] = [COLOURS[match[1]], /** @type {Square[]} */ (match.slice(2))];
      if (to) drawings.arrows.push({ from, to, color });
      else drawings.marks.push({ square: from, color });
    }
  }
  return drawings;
}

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
  // A number that counts moves, points or time is no point.
  const korean = commentary.match(/(^|[^\w.])\d[1-9](?![수점분초년월일회국승패])[가-힣]/g) ?? [];
  const latin = commentary.match(/\b[A-Z]?[a-i]?x?[a-i](10|[1-9])\b/g) ?? [];
  if (korean.length === latin.length) return null;
  return korean.length > latin.length ? "korean" : "latin";
}
