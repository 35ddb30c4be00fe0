// A node of a GameTree, and its edits. types/tree.d.ts documents it.
//
// It is the twin of src/record/tree/edit.rs, since a tree that needs no freeing cannot live in the
// wasm. tests/cases/tree.jsonl holds the two together. Each edit checks all before it changes any.

import { anyFault, toError } from "../errors.js";
import { Game } from "../game.js";
import { MAX_NOTES, MAX_PLIES, MAX_VARIATION_DEPTH } from "../tables.js";
import { recordToGame } from "./games.js";
import { parseMove } from "./notation.js";
import { packRecord } from "./pack.js";

/** @import { Move, MoveInput } from "../../types/game.js" */
/** @import { NoteInput } from "../../types/records.js" */
/** @import { Rules } from "../../types/rules.js" */
/** @import { ErrorDetail } from "../../types/tables.js" */
/** @import * as api from "../../types/tree.js" */

/**
 * What the nodes of one tree share.
 * @typedef {object} Shared
 * @property {string} startFen
 * @property {number} notes What counts toward the limit of notes.
 * @property {boolean} mainLineChanged
 */

/** @typedef {"_comments" | "_startingComments" | "_glyphs"} NoteList */

/**
 * @param {ErrorDetail} detail
 * @param {number} [number]
 */
export function refuse(detail, number) {
  return toError(anyFault(detail, { number }));
}

/**
 * Changing such a list throws, where changing a plain copy would silently do nothing.
 * @template T
 * @param {T[]} list
 */
function frozen(list) {
  return Object.freeze([...list]);
}

/** @implements {api.TreeNode} */
export class TreeNode {
  /**
   * @param {Shared} shared
   * @param {Game} game A game that stands at this node.
   * @param {TreeNode | null} parent
   * @param {Move | null} move
   */
  constructor(shared, game, parent, move) {
    /** @type {Shared | null} Null once the node is removed. */
    this._shared = shared;
    this._parent = parent;
    /** @type {TreeNode[]} */
    this._children = [];
    this._move = move;
    /** @type {number} */
    this._ply = parent ? parent._ply + 1 : 0;
    /** @type {number} How many variations it lies within. */
    this._depth = parent ? parent._depth + Math.min(parent._children.length, 1) : 0;
    this._fen = game.fen();
    this._isOver = game.outcome() !== null;
    /** @type {string[]} */
    this._startingComments = [];
    /** @type {string[]} */
    this._comments = [];
    /** @type {number[]} */
    this._glyphs = [];
  }

  get parent() {
    sharedBy(this);
    return this._parent;
  }

  get children() {
    sharedBy(this);
    return frozen(this._children);
  }

  get move() {
    return this._move;
  }

  get ply() {
    return this._ply;
  }

  get fen() {
    return this._fen;
  }

  get comments() {
    return frozen(this._comments);
  }

  set comments(comments) {
    setNotes(this, "_comments", { ply: 0, comments });
  }

  get startingComments() {
    return frozen(this._startingComments);
  }

  set startingComments(comments) {
    const refusal = placeOf(this) > 0 ? undefined : "not-a-variation";
    setNotes(this, "_startingComments", { ply: 0, comments }, refusal);
  }

  get glyphs() {
    return frozen(this._glyphs);
  }

  set glyphs(glyphs) {
    setNotes(this, "_glyphs", { ply: 0, glyphs }, this._parent ? undefined : "root-node");
  }

  /**
   * @param {MoveInput} given
   * @returns {TreeNode}
   */
  add(given) {
    const game = gameFrom(this);
    const { move } = game.play(typeof given === "string" ? parseMove(game, given) : given);
    return this._children.find((child) => child._move === move) ?? append(this, game, move);
  }

  /** @param {{ rules?: Rules }} [options] */
  game(options) {
    const moves = [];
    for (let node = /** @type {TreeNode | null} */ (this); node?._move; node = node._parent) {
      moves.push(node._move);
    }
    const { startFen } = sharedBy(this);
    const game = recordToGame({ startFen, moves: moves.reverse() }, options);
    return game.ply() > this._ply ? game.at(this._ply) : game;
  }

  promote() {
    const [place, parent] = [placeOf(this), this._parent];
    if (!parent || place === 0) return;
    const demoted = subtree(parent._children[0]);
    for (const node of demoted) checkDepth(node._depth + 1);
    for (const node of demoted) node._depth++;
    parent._children.unshift(...parent._children.splice(place, 1));
    firstChildChanged(parent);
  }

  remove() {
    const [shared, place, parent] = [sharedBy(this), placeOf(this), this._parent];
    if (!parent) throw refuse("root-node");
    for (const node of subtree(this)) {
      shared.notes -= node._startingComments.length + node._comments.length + node._glyphs.length;
      shared.notes -= Math.max(node._children.length - 1, 0);
      node._shared = node._parent = null;
      node._children = [];
    }
    parent._children.splice(place, 1);
    shared.notes -= Math.min(parent._children.length, 1);
    if (place === 0) firstChildChanged(parent);
  }
}

/** @param {TreeNode} node */
function sharedBy(node) {
  if (!node._shared) throw refuse("removed-node");
  return node._shared;
}

/**
 * The place of a node among its siblings.
 * @param {TreeNode} node
 */
function placeOf(node) {
  return node.parent?._children.indexOf(node) ?? 0;
}

/**
 * A game without history, so that it costs the same at any depth.
 * @param {TreeNode} node
 */
export function gameFrom(node) {
  sharedBy(node);
  if (node._isOver) throw refuse("game-over");
  return new Game({ fen: node._fen, rules: "free" });
}

/**
 * Adds a last child, even if a sibling has the same move.
 * @param {TreeNode} parent
 * @param {Game} game A game that has just played `move`.
 * @param {Move} move
 */
export function append(parent, game, move) {
  const shared = sharedBy(parent);
  const node = new TreeNode(shared, game, parent, move);
  if (node._ply > MAX_PLIES) throw refuse("too-many-plies", MAX_PLIES);
  checkDepth(node._depth);
  countNotes(shared, node._depth - parent._depth);
  parent._children.push(node);
  shared.mainLineChanged ||= node._depth === 0;
  return node;
}

/**
 * @param {Shared} shared
 * @param {number} more
 */
export function countNotes(shared, more) {
  if (shared.notes + more > MAX_NOTES) throw refuse("too-many-notes", MAX_NOTES);
  shared.notes += more;
}

/** @param {number} depth */
function checkDepth(depth) {
  if (depth > MAX_VARIATION_DEPTH) throw refuse("variations-too-deep", MAX_VARIATION_DEPTH);
}

/**
 * @param {TreeNode} node
 * @param {NoteList} list
 * @param {NoteInput} note Holds the new items.
 * @param {ErrorDetail} [refusal] Why the node can have none.
 */
function setNotes(node, list, note, refusal) {
  const shared = sharedBy(node);
  // Packing refuses a value of the wrong type.
  packRecord({ startFen: "", moves: [], notes: [note] });
  const items = [...(note.comments ?? note.glyphs ?? [])];
  if (refusal && items.length > 0) throw refuse(refusal);
  countNotes(shared, items.length - node[list].length);
  node[list] = /** @type {string[] & number[]} */ (items);
}

/**
 * `top` and every node after it.
 * @param {TreeNode} top
 */
function subtree(top) {
  const found = [top];
  for (const node of found) for (const child of node._children) found.push(child);
  return found;
}

/**
 * What was a variation now continues the line of `parent`, unless nothing is left.
 * @param {TreeNode} parent
 */
function firstChildChanged(parent) {
  sharedBy(parent).mainLineChanged ||= parent._depth === 0;
  const [first] = parent._children;
  if (!first) return;
  for (const node of subtree(first)) node._depth--;
  parent._comments = parent._comments.concat(first._startingComments.splice(0));
}
