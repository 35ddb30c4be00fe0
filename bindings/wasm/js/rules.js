// A rule set as an object, and as the wasm's row of numbers.

import { readObject } from "./arguments.js";
import { settings, wasm, writeText } from "./engine.js";
import { quote, refusal, wrongType, wrongValue } from "./errors.js";

/** @import { Settings } from "../types/rules.js" */

/**
 * Each setting's values in the core's order, or null for a whole number that may be off.
 * @type {Record<keyof Settings, unknown[] | null>}
 */
const VALUES = {
  check: ["announced", "enforced"],
  bikjang: ["off", "always", "association", "after-capture"],
  tieBreak: ["draw", "points"],
  twoPasses: [false, true],
  forcedPass: [false, true],
  repetition: null,
  perpetualCheck: ["off", "loses", "loses-unless-under-30"],
  moveRepetition: [false, true],
  quietPlyLimit: null,
  totalPlyLimit: null,
  lowPoints: null,
  claims: ["on-claim", "automatic"],
};

export const SETTING_NAMES = /* @__PURE__ */ Object.keys(VALUES);

/**
 * Gives the wasm a preset's name, or `{ preset, ...settings }`, for the next game that it starts.
 * @param {unknown} rules
 */
export function writeRules(rules) {
  if (typeof rules === "string") return writePreset(rules);
  const { preset = "friendly", ...changes } = readObject(rules, "rules", [
    "preset",
    ...SETTING_NAMES,
  ]);
  if (typeof preset !== "string") throw wrongType("preset", "a string", preset);
  writePreset(preset);
  Object.entries(VALUES).forEach(([name, values], at) => {
    if (name in changes) settings[at] = readSetting(name, values, changes[name]);
  });
}

/** @param {string} name */
function writePreset(name) {
  const reply = wasm.read_preset(writeText(name));
  if (reply < 0) throw refusal(reply, `invalid rules ${quote(name)}`);
}

/**
 * @param {string} name
 * @param {unknown[] | null} values
 * @param {unknown} value
 */
function readSetting(name, values, value) {
  if (values?.includes(value)) return values.indexOf(value);
  if (!values && value === null) return 0;
  if (!values && typeof value === "number" && Number.isInteger(value) && value >= 0) {
    return Math.min(value, 0x3fffffff) + 1;
  }
  const wanted = values
    ? `one of ${values.map(quote).join(", ")}`
    : "a whole number, or null for off";
  throw wrongValue(
    `the setting ${name}`,
    wanted,
    value,
    typeof value === typeof (values?.[0] ?? 0),
  );
}

/**
 * The settings of the game on the table.
 * @returns {Settings}
 */
export function readRules() {
  wasm.settings();
  const entries = Object.entries(VALUES).map(([name, values], at) => {
    return [name, values ? values[settings[at]] : settings[at] ? settings[at] - 1 : null];
  });
  return Object.fromEntries(entries);
}
