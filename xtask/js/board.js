// Bundles `janggi/board` for xtask/js/package.js.

export { bundleElement as bundleEntry } from "./element.js";
