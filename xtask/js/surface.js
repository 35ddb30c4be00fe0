// Lists what a package's entry promises, a line each: node xtask/js/surface.js FOLDER ENTRY
// It fails if the package's code exports other values than those that its types declare.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";

const [folder, entry] = process.argv.slice(2);
const text = fs.readFileSync(path.join(folder, `${entry}.d.ts`), "utf8");
const file = ts.createSourceFile(`${entry}.d.ts`, text, ts.ScriptTarget.Latest, true);

// No caller relies on a comment, or on the name of a parameter.
const printer = ts.createPrinter(
  { removeComments: true },
  {
    substituteNode: (_, node) =>
      node.parent && ts.isParameter(node.parent) && node.parent.name === node
        ? ts.factory.createIdentifier("_")
        : node,
  },
);

/** @param {ts.Node} node */
function print(node) {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, file)
    .replace(/\s+/g, " ")
    .replace(/^export (declare )?|;$/g, "");
}

/**
 * @param {ts.Statement} node
 * @returns {{ name: string, facts: string[], isValue: boolean }[]}
 */
function describe(node) {
  if (ts.isImportDeclaration(node)) return [];
  if (ts.isModuleDeclaration(node) && node.body && ts.isModuleBlock(node.body)) {
    return node.body.statements.flatMap(describe);
  }
  if (ts.isVariableStatement(node)) {
    return node.declarationList.declarations.map((each) => ({
      name: each.name.getText(),
      facts: [`const ${print(each)}`],
      isValue: true,
    }));
  }
  if (ts.isFunctionDeclaration(node)) {
    return [{ name: node.name?.text ?? "default", facts: [print(node)], isValue: true }];
  }
  if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) {
    const facts = [print(node).split(" {")[0], ...[...node.members].map(print)];
    return [{ name: node.name?.text ?? "default", facts, isValue: ts.isClassDeclaration(node) }];
  }
  if (ts.isTypeAliasDeclaration(node)) {
    const choices = ts.isUnionTypeNode(node.type) ? node.type.types : [node.type];
    const facts = [print(node).split(" =")[0], ...choices.map((each) => `can be ${print(each)}`)];
    return [{ name: node.name.text, facts, isValue: false }];
  }
  throw new Error(`xtask/js/surface.js cannot describe: ${node.getText()}`);
}

const items = file.statements.flatMap(describe);
const declared = items.filter((item) => item.isValue).map((item) => item.name);
const exported = Object.keys(await import(pathToFileURL(path.join(folder, `${entry}.js`)).href));
const odd = [...declared, ...exported].filter(
  (name) => declared.includes(name) !== exported.includes(name),
);
if (odd.length > 0) {
  console.log(`${entry}.js and ${entry}.d.ts disagree on: ${odd.join(", ")}`);
  process.exitCode = 1;
} else {
  for (const { name, facts } of items) for (const fact of facts) console.log(`${name}: ${fact}`);
}
