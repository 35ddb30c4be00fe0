/**
 * Compiles the package's wasm in the background, for `Game` and for notation and records alike.
 * Most hosts never need it, but the main thread of Chromium before 115 compiles in no other way:
 * there, await this before any other call. Importing it adds no wasm to a bundle.
 */
export function ready(): Promise<void>;
