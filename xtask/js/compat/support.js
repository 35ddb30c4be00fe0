// What MDN's compatibility data says of a feature in the oldest browsers.

/** @import { BrowserName, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */
import { createRequire } from "node:module";
import { OLDEST } from "../oldest.js";

/** @type {Record<string, Identifier>} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} id Such as `css.selectors.has`. */
export function feature(id) {
  const [root, ...names] = id.split(".");
  return names.reduce(
    (node, name) => (node && Object.hasOwn(node, name) ? node[name] : undefined),
    /** @type {Identifier | undefined} */ (data[root]),
  );
}

/** @param {string | false | undefined} release Such as `15.4`, `≤37` or `preview`. @param {string} version */
const isOutBy = (release, version) =>
  Boolean(release) && parseFloat(String(release).replace("≤", "")) <= parseFloat(version);

/**
 * The oldest browsers that lack a feature. None lacks one that MDN does not list.
 * @param {string} id
 * @param {string[]} [prefixes] Those that it is also written with.
 */
export function lacking(id, prefixes = []) {
  const support = feature(id)?.__compat?.support ?? {};
  return Object.entries(OLDEST).flatMap(([browser, version]) => {
    const statements = support[/** @type {BrowserName} */ (browser)];
    /** @param {SimpleSupportStatement} statement */
    const holds = ({ version_added, version_removed, flags, alternative_name, prefix }) =>
      isOutBy(version_added, version) &&
      !isOutBy(version_removed, version) &&
      !flags &&
      !alternative_name &&
      (!prefix || prefixes.includes(prefix));
    return !statements || [statements].flat().some(holds) ? [] : [`${browser} ${version}`];
  });
}

/** @typedef {{ file: string, line?: number, id: string, prefixes?: string[] }} Use */
