// The choices that this device remembers.

import { load, store } from "./storage.js";

const KEY = "janggi.settings";

/** In the order of the dialog's buttons. A link stores a formation as its index here. */
export const FORMATIONS = /** @type {const} */ (["HEHE", "EHEH", "HEEH", "EHHE"]);

/**
 * @typedef {object} Settings
 * @property {"ko" | "en"} language
 * @property {boolean} sound
 * @property {boolean} faceToFace
 * @property {(typeof FORMATIONS)[number]} han
 * @property {(typeof FORMATIONS)[number]} cho
 */

/** @returns {Settings} Each field that is missing or damaged takes its default. */
function read() {
  const loaded = load(KEY);
  const saved = typeof loaded === "object" ? loaded : {};
  const formation = (/** @type {unknown} */ name) =>
    FORMATIONS.find((known) => known === name) ?? FORMATIONS[0];
  const touch = matchMedia("(pointer: coarse)").matches;
  return {
    language: saved.language === "en" ? "en" : "ko",
    sound: saved.sound !== false,
    faceToFace: typeof saved.faceToFace === "boolean" ? saved.faceToFace : touch,
    han: formation(saved.han),
    cho: formation(saved.cho),
  };
}

/** @type {Readonly<Settings>} */
export const settings = read();

/** @param {Partial<Settings>} changes */
export function remember(changes) {
  store(KEY, Object.assign(settings, changes));
}
