// The language in use.

import { en } from "./en.js";
import { ko } from "./ko.js";

/** The page's words. Read them when drawing: the binding changes with the language. */
export let text = ko;

/** @param {"ko" | "en"} language */
export function useLanguage(language) {
  text = { ko, en }[language];
  document.documentElement.lang = language;
}

/** A player's words for an error code of the library or the server. @param {string} code */
export function reason(code) {
  /** @type {Record<string, string>} */
  const reasons = text.reasons;
  return Object.hasOwn(reasons, code) ? reasons[code] : text.otherReason;
}
