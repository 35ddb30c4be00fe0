import type { Preset, Settings } from "./tables.js";

export type { Preset, Settings };

/** A preset, or a preset (`"friendly"` unless named) with some of its settings changed. */
export type Rules = Preset | ({ preset?: Preset } & Partial<Settings>);
