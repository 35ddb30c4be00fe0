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

/**
 * A node as JSON: its ply, and by ply the choices that are not the first.
 * @param {TreeNode} node
 */
export function pathTo(node) {
  const turns = turnsTo(node).map((turn) => [turn.ply, choicesAt(turn).indexOf(turn)]);
  return { ply: node.ply, turns: Object.fromEntries(turns) };
}

/**
 * Goes as far as the path fits the tree.
 * @param {TreeNode} root
 * @param {{ ply?: unknown, turns?: any }} path
 */
export function follow(root, { ply, turns }) {
  let node = root;
  while (node.ply < Number(ply)) {
    const next = node.children[Number(turns?.[node.ply + 1] ?? 0)];
    if (!next) break;
    node = next;
  }
  return node;
}
