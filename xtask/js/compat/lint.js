// Fails if a file uses what one of the oldest browsers lacks: node xtask/js/compat/lint.js FILE...
//
// eslint-plugin-compat and stylelint-no-unsupported-browser-features together pass 7 of the 15 lines
// that lint.test.js must refuse, among them `checkVisibility`, `inert` and `color-mix`.

import path from "node:path";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { lacking } from "./support.js";

/** Features that are only ever used as extras, and what happens without each. */
const OPTIONAL = {
  "api.CSSStyleSheet": "the board has a style element instead",
  "api.ShadowRoot.adoptedStyleSheets": "the same",
  "api.Navigator.share": "the text is copied, or shown to copy",
  "api.Navigator.userActivation": "the phone does not vibrate",
  "api.Navigator.vibrate": "the same",
  "api.UserActivation": "the same",
  "api.Navigator.wakeLock": "the screen may dim",
  "api.WakeLock": "the same",
  "api.WakeLockSentinel": "the same",
  "css.properties.align-content.end": "only flex boxes lack it, and it is used on grids",
  "css.properties.align-content.start": "the same",
  "css.properties.place-content.start": "the same",
  "css.properties.cursor": "a touch screen has no cursor",
  "css.properties.forced-color-adjust": "only systems that force colours have it",
  "css.properties.overscroll-behavior": "the page bounces at its ends",
  "css.properties.print-color-adjust.exact": "the prefixed property stands beside it",
  "css.properties.resize": "a touch screen has no handle to take away",
  "css.properties.text-size-adjust": "only phones enlarge text",
  "css.properties.text-wrap": "lines are less even",
  "css.properties.user-select.all": "a code is selected like any text",
};

const files = process.argv.slice(2);
const isWorker = (/** @type {string} */ file) => path.basename(file) === "sw.js";
const scripts = files.filter((file) => file.endsWith(".js"));
const uses = [
  ...files.filter((file) => file.endsWith(".css")).flatMap(usesInStyles),
  ...usesInScripts(
    scripts.filter((file) => !isWorker(file)),
    "dom",
  ),
  ...usesInScripts(scripts.filter(isWorker), "webworker"),
];
const faults = uses.flatMap(({ file, line, id, prefixes }) => {
  const isOptional = Object.keys(OPTIONAL).some((known) => `${id}.`.startsWith(`${known}.`));
  const browsers = isOptional ? [] : lacking(id, prefixes);
  const place = line ? `${file}:${line}` : file;
  return browsers.length > 0 ? [`${place}: ${id} is missing from ${browsers.join(", ")}`] : [];
});
for (const fault of new Set(faults)) console.error(fault);
console.log(`${uses.length} uses of browser features in ${files.length} files`);
process.exitCode = faults.length > 0 ? 1 : 0;
