// Keeps a tree's links and notes for the wasm, which has all the rules. These are the methods of
// the trait `Nodes`, which src/record/tree/nodes.rs documents.

import { moveName } from "../convert.js";
import { heldValue, hold } from "./values.js";

/** @import { Shared, TreeNode } from "./node.js" */

/** @type {(handle: number) => TreeNode & { _shared: Shared }} */
const node = heldValue;

/** @type {(handle: number) => number} */
export const rootOf = (handle) => hold(node(handle)._shared.root);

/** @type {(handle: number) => number} */
export const parentOf = (handle) => hold(node(handle)._parent);

/** @type {(handle: number) => number} */
export const placeOf = (handle) => node(handle)._parent?._children.indexOf(node(handle)) ?? -1;

/** @type {(handle: number) => number} */
export const childCount = (handle) => node(handle)._children.length;

/** @type {(handle: number, place: number) => number} */
export const childAt = (handle, place) => hold(node(handle)._children[place]);

/** @type {(handle: number, move: number) => number} */
export function pushChild(handle, move) {
  const parent = node(handle);
  // Importing the class would put it in the download of an app that has no tree.
  const Node = /** @type {typeof TreeNode} */ (parent.constructor);
  const child = new Node(parent._shared, parent, moveName(move));
  childrenToChange(parent).push(child);
  return hold(child);
}

/** @type {(handle: number, place: number) => void} */
export function moveToFront(handle, place) {
  const children = childrenToChange(node(handle));
  children.unshift(children.splice(place, 1)[0]);
}

/** @type {(handle: number, place: number) => void} */
export function unlink(handle, place) {
  childrenToChange(node(handle)).splice(place, 1);
}

/** @param {number} handle */
export function forget(handle) {
  const gone = /** @type {TreeNode} */ (node(handle));
  gone._shared = gone._parent = null;
  childrenToChange(gone).length = 0;
}

/** @param {TreeNode} parent */
function childrenToChange(parent) {
  parent._frozenChildren = null;
  return parent._children;
}

/** @type {(handle: number) => number} */
export const depthOf = (handle) => node(handle)._depth;

/** @type {(handle: number, depth: number) => void} */
export function setDepth(handle, depth) {
  node(handle)._depth = depth;
}

/** @type {(handle: number) => number} */
export const notesOf = (handle) => hold(node(handle)._notes);

/** @type {(handle: number) => number} */
export const noteCount = (handle) => node(handle)._noteCount;

/** @type {(handle: number, notes: number, count: number) => void} */
export function setNotes(handle, notes, count) {
  // Changing such a list throws, where changing a plain copy would silently do nothing.
  Object.values(heldValue(notes)).forEach(Object.freeze);
  node(handle)._notes = heldValue(notes);
  node(handle)._noteCount = count;
}

/** @type {(handle: number) => number} */
export const totalsOf = (handle) => node(handle)._shared.totals;

/** @type {(handle: number, totals: number) => void} */
export function setTotals(handle, totals) {
  node(handle)._shared.totals = totals;
}
