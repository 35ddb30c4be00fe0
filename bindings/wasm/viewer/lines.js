// Ways through a game tree.

/** @import { TreeNode } from "janggi" */

/**
 * A node, and the first child of each after it.
 * @param {TreeNode} first
 */
export function lineFrom(first) {
  const line = [];
  for (let node = first; node; node = node.children[0]) line.push(node);
  return line;
}

/**
 * The whole line that a node lies on, by ply.
 * @param {TreeNode} node
 */
export function lineThrough(node) {
  const before = [];
  for (let each = node.parent; each; each = each.parent) before.push(each);
  return before.reverse().concat(lineFrom(node));
}

/**
 * A node and the moves that could have been played instead of it.
 * @param {TreeNode} node
 */
export const choicesAt = (node) => node.parent?.children ?? [node];

/**
 * The nodes at which the way to `node` takes a side line, from the last to the first.
 * @param {TreeNode} node
 */
export function turnsTo(node) {
  const turns = [];
  for (let each = node; each.parent; each = each.parent) {
    if (each !== each.parent.children[0]) turns.push(each);
  }
  return turns;
}
