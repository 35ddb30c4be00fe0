/** Tells apart builds whose games' bytes may differ. xtask/js/package.js puts it in. */
declare const WASM_BUILD: string;
