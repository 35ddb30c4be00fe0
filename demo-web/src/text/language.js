// The current language.

/** @import { DescribableError } from "janggi" */
import { describeError } from "janggi";
import { settings } from "../device/settings.js";
import { english } from "./english.js";
import { englishHelp } from "./help-english.js";
import { koreanHelp } from "./help-korean.js";
import { korean } from "./korean.js";

export const words = () => (settings.language === "en" ? english : korean);
export const helpWords = () => (settings.language === "en" ? englishHelp : koreanHelp);

/**
 * Why the library refused a call, or what is wrong with a record, in the library's own words.
 * @param {unknown} error
 */
export function causeOf(error) {
  return describeError(/** @type {DescribableError} */ (error), settings.language);
}
