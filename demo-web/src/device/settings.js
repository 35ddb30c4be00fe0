// The choices that this device remembers.

import { load, store } from "./storage.js";

export const SETTINGS_KEY = "janggi.settings";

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

/** @typedef {Pick<Settings, "han" | "cho">} Formations */

function stored() {
  const loaded = load(SETTINGS_KEY);
  return typeof loaded === "object" ? loaded : {};
}

/**
 * @param {Record<string, unknown>} saved
 * @returns {Settings} Each field that is missing or damaged takes its default.
 */
function read(saved) {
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
export const settings = read(stored());

/** @param {Partial<Settings>} changes Only these are written over what another tab has stored. */
export function remember(changes) {
  Object.assign(settings, changes);
  store(SETTINGS_KEY, { ...settings, ...stored(), ...changes });
}

/** Takes up what another tab has chosen, but for the language, which an open sheet would keep. */
export function followSettings() {
  Object.assign(settings, read({ ...settings, ...stored(), language: settings.language }));
}
