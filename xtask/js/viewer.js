// Bundles `janggi/viewer` for xtask/js/package.js.

export { bundleElement as bundleEntry } from "./element.js";
