// What xtask/js/package.js supplies.

/** Tells apart builds whose games' bytes may differ. */
declare const WASM_BUILD: string;

declare module "extension:game/*" {
  export function start(): import("../generated/game.js").InitOutput;
}

declare module "extension:records/*" {
  export function start(): import("../generated/records.js").InitOutput;
}
