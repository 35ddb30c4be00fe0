// A rule set as an object, and as the wasm's row of numbers.

import { PAST_EVERY_LIMIT, isCount, readObject } from "./arguments.js";
import { settings, wasm, writeText } from "./engine.js";
import { quote, refused, wrongType, wrongValue } from "./errors.js";
import { PRESETS, SETTING_NAMES, SETTING_VALUES } from "./tables.js";

/** @import { Settings } from "../types/tables.js" */

export function presets() {
  return [...PRESETS];
}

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
  // In 0.1.0 kakao had this repetition, so options that name only a perpetual check rely on it.
  const needsRepetition = (changes.perpetualCheck ?? "off") !== "off" && !("repetition" in changes);
  if (needsRepetition && preset.trim().toLowerCase() === "kakao") changes.repetition = 4;
  SETTING_NAMES.forEach((name, at) => {
    if (name in changes) settings[at] = readSetting(name, SETTING_VALUES[at], changes[name]);
  });
}

/** @param {string} name */
function writePreset(name) {
  if (wasm.read_preset(writeText(name)) < 0) throw refused(`invalid rules ${quote(name)}`);
}

/**
 * @param {string} name
 * @param {unknown[] | null} values
 * @param {unknown} value
 */
function readSetting(name, values, value) {
  if (values?.includes(value)) return values.indexOf(value);
  if (!values && value === null) return 0;
  // To the wasm 0 means off, so it is given another number that is out of range.
  if (!values && isCount(value)) return Math.min(value, PAST_EVERY_LIMIT) || PAST_EVERY_LIMIT;
  const wanted = values
    ? `one of ${values.map(quote).join(", ")}`
    : "a whole number, or null for off";
  const hasRightType = typeof value === typeof (values?.[0] ?? 0);
  throw wrongValue(`the setting ${name}`, wanted, value, hasRightType);
}

/**
 * The settings of the game that is loaded.
 * @returns {Settings}
 */
export function readRules() {
  wasm.settings();
  const entries = SETTING_VALUES.map((values, at) => {
    return [SETTING_NAMES[at], values ? values[settings[at]] : settings[at] || null];
  });
  return Object.fromEntries(entries);
}
