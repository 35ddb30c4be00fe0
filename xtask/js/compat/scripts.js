// The built-in objects and web APIs that scripts use, found by their types. Syntax is left to
// esbuild, which rewrites it or fails, apart from regular expressions.

import ts from "typescript";
import { feature } from "./support.js";

/** From TypeScript's names of types to MDN's. @type {[RegExp, string][]} */
const RENAMED = [
  [/^Readonly|Constructor$/, ""],
  [/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray"],
  [/^IteratorObject$/, "Iterator"],
];
const ROOTS = ["javascript.builtins", "javascript.builtins.Intl", "api", "webassembly.api"];

/** A type and all that it extends: MDN lists a mixin's members under the types that have them. @param {ts.Type} type @returns {string[]} */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const declared = /** @type {ts.TypeReference} */ (type).target ?? type;
  return [type.getSymbol()?.name ?? "", ...(declared.getBaseTypes() ?? []).flatMap(lineage)];
}

/** The type or namespace of which a declaration is a member. @param {ts.Declaration} declaration */
function ownerOf({ parent }) {
  const named = /** @type {ts.NamedDeclaration | undefined} */ (
    ts.findAncestor(parent, (node) => "name" in node)
  );
  return named?.name && ts.isIdentifier(named.name) ? named.name.text : "";
}

/** @param {ts.Program} program @param {ts.Identifier} node */
function idOfName(program, node) {
  const checker = program.getTypeChecker();
  const { parent, text } = node;
  const isPicked = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const object = isMember ? parent.expression : isPicked ? parent.parent : undefined;
  const type = object && checker.getTypeAtLocation(object).getNonNullableType();
  const symbol = isPicked ? type?.getProperty(text) : checker.getSymbolAtLocation(node);
  const declaration = symbol?.declarations?.find((one) =>
    program.isSourceFileDefaultLibrary(one.getSourceFile()),
  );
  if (!declaration) return undefined;

  const owner = ownerOf(declaration);
  const owners = [owner, ...(type ? lineage(type) : [])].flatMap((name) => [
    name,
    RENAMED.reduce((renamed, [from, to]) => renamed.replace(from, to), name),
  ]);
  const suffixes = ts.isInterfaceDeclaration(declaration.parent) ? [""] : ["_static", ""];
  const members = owners.flatMap((name) => suffixes.map((suffix) => `${name}.${text}${suffix}`));
  const isGlobal = ["", "Intl", "WebAssembly", "WindowOrWorkerGlobalScope"].includes(owner);
  const paths = isGlobal ? [text, `${text}_static`, `Window.${text}`, ...members] : members;
  return paths.flatMap((path) => ROOTS.map((root) => `${root}.${path}`)).find(feature);
}

/** @param {string} literal */
function idOfPattern(literal) {
  if (/\(\?<[=!]/.test(literal)) return "javascript.regular_expressions.lookbehind_assertion";
  if (/\/\w*v\w*$/.test(literal)) return "javascript.builtins.RegExp.unicodeSets";
  return undefined;
}

/** @param {string[]} files @param {"dom" | "webworker"} scope */
export function usesInScripts(files, scope) {
  const program = ts.createProgram(files, {
    allowJs: true,
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    lib: ["esnext", scope, `${scope}.iterable`].map((name) => `lib.${name}.d.ts`),
    types: [],
  });
  // Binding gives every node its parent.
  program.getTypeChecker();
  /** @type {import("./support.js").Use[]} */
  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`cannot read ${file}`);
    /** @param {ts.Node} node */
    const visit = (node) => {
      const id = ts.isIdentifier(node)
        ? idOfName(program, node)
        : ts.isRegularExpressionLiteral(node) && idOfPattern(node.text);
      if (id) {
        const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        uses.push({ file, line, id });
      }
      node.forEachChild(visit);
    };
    visit(source);
  }
  return uses;
}
