// The features that a style sheet uses, once esbuild has rewritten it for the oldest browsers.

/** @import { CssNode, Declaration, WalkContext } from "css-tree" */
import fs from "node:fs";
import { parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { ESBUILD_TARGETS } from "../oldest.js";
import { feature } from "./support.js";

/** The units that MDN lists as families. @type {[RegExp, string][]} */
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
/** Where MDN lists functions. */
const TYPES = ["", "color.", "gradient.", "image.", "basic-shape.", "easing-function."];

/** @param {CssNode} node @param {WalkContext} around @returns {string[]} */
function idsOf(node, { declaration, atrule }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule?.name}.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`css.properties.${declaration?.property}.${node.name}`];
    case "Function":
      return TYPES.map((type) => `css.types.${type}${node.name}`);
    case "Dimension": {
      const family = UNIT_FAMILIES.find(([start]) => start.test(node.unit));
      return [`css.types.length.${family?.[1] ?? node.unit}`];
    }
    default:
      return [];
  }
}

/** @param {string} file @returns {import("./support.js").Use[]} */
export function usesInStyles(file) {
  const source = fs.readFileSync(file, "utf8");
  const { code } = transformSync(source, { loader: "css", target: ESBUILD_TARGETS });
  const onParseError = (/** @type {Error} */ error) => {
    throw new Error(`${file}: ${error.message}`);
  };
  /** @type {import("./support.js").Use[]} */
  const uses = [];
  walk(parse(code, { parseCustomProperty: true, onParseError }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const siblings = /** @type {Declaration[]} */ (this.block?.children.toArray() ?? []);
    const first = (/** @type {string} */ name) =>
      siblings.find(({ property }) => property === name);
    const name = declaration?.property;
    // A prefixed property is meant for one engine.
    if (name && /^-[a-z]/.test(name)) return walk.skip;
    // A browser that does not know a value keeps the one before it, except in a custom property.
    if (name && !name.startsWith("--") && first(name) !== declaration) return walk.skip;
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) => first(prefix + name));
    for (const id of idsOf(node, this).filter(feature)) uses.push({ file, id, prefixes });
  });
  return uses;
}
