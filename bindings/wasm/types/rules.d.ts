import type { Preset, Settings } from "./tables.js";

export type { Preset, Settings };

/** A preset, or a preset (`"friendly"` unless named) with some of its settings changed. */
export type Rules = Preset | ({ preset?: Preset } & Partial<Settings>);

/** The names of the presets, the default first. A later release may add more. */
export function presets(): Preset[];
