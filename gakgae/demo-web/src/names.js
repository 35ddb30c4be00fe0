// Players' names: as they are kept, and as they are told apart.

import { text } from "./text/index.js";

/** In code points, as the server counts them. */
const NAME_LENGTH = 20;
/** How much of a name the narrowest label shows, in Latin letters. */
const ALWAYS_SHOWN = 8;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800\ufff9-\ufffb\u{1d159}]/gu;

/** Composes before it measures, because pasted Korean may take three code points a syllable. @param {string} typed */
export const fitName = (typed) => [...typed.normalize().trimStart()].slice(0, NAME_LENGTH).join("");

/** @param {string} name */
const visible = (name) => name.normalize().replace(INVISIBLE, "").replace(/\s+/g, " ").trim();

/** A name with nothing visible in it is empty. @param {string} typed */
export const cleanName = (typed) => (visible(typed) ? fitName(typed).trim() : "");

/** The part of a name that is never cut off. Hangul and emoji are twice as wide. @param {string} name */
function beginning(name) {
  let width = 0;
  const fits = (/** @type {string} */ letter) =>
    (width += /[MW]/.test(letter) || letter >= "\u1100" ? 2 : 1) <= ALWAYS_SHOWN;
  return [...visible(name)].filter(fits).join("");
}

/**
 * Fills in missing names, and numbers those that could look the same.
 * @param {string[]} given @param {number[]} [numbers] By default, the seats from 1.
 */
export function displayNames(given, numbers = given.map((_, seat) => seat + 1)) {
  const names = given.map((name, seat) => cleanName(name) || text.player(numbers[seat]));
  const starts = names.map(beginning);
  const alike = (/** @type {string} */ start) =>
    starts.indexOf(start) !== starts.lastIndexOf(start);
  return names.map((name, seat) =>
    alike(starts[seat]) ? text.numbered(name, numbers[seat]) : name,
  );
}
