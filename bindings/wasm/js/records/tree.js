// GameTree: from a record to nodes, and back. types/tree.d.ts documents it.
//
// It is the twin of src/record/tree/convert.rs. tests/cases/tree.jsonl holds the two together.

import { readObject } from "../arguments.js";
import { Game } from "../game.js";
import { GAME_RESULTS } from "../tables.js";
import { inRecord, playRecorded, recordToGame } from "./games.js";
import { TreeNode, append, countNotes, gameFrom, refuse } from "./node.js";
import { indexAmong, packRecord } from "./pack.js";
import { recordTag } from "./tag.js";

/** @import { JanggiError } from "../../types/errors.js" */
/** @import { HistoryEntry } from "../../types/game.js" */
/** @import { GameRecord, GameResult, RecordInput, Variation } from "../../types/records.js" */
/** @import * as api from "../../types/tree.js" */
/** @import { Shared } from "./node.js" */

/**
 * A line that waits to be added: itself, the node that it follows, and the node that it is played
 * instead of, if it is a variation.
 * @typedef {[Pick<RecordInput, "moves" | "notes">, TreeNode, TreeNode?]} Line
 */

/** @implements {api.GameTree} */
export class GameTree {
  /** @param {api.GameTreeOptions} [options] */
  constructor(options = {}) {
    const given = readObject(options, "the options", ["cho", "han", "fen"]);
    const game = new Game({ ...given, rules: "free" });
    /** @type {GameRecord["tags"]} */
    this.tags = [];
    /** @type {Pick<GameRecord, "result" | "rawResult">} */
    this._stated = { result: null, rawResult: null };
    /** @type {Pick<GameRecord, "error" | "warnings">} */
    this._faults = {};
    /** @type {Shared} */
    this._shared = { startFen: game.fen(), notes: 0, mainLineChanged: false };
    this._root = new TreeNode(this._shared, game, null, null);
  }

  /** @param {RecordInput & Pick<GameRecord, "error" | "warnings">} record */
  static fromRecord(record) {
    // Packing refuses a value of the wrong type.
    packRecord(record);
    const tree = new GameTree({
      fen: recordToGame({ startFen: record.startFen, moves: [] }).fen(),
    });
    /** @type {Line[]} */
    const waiting = [[record, tree._root]];
    for (let line; (line = waiting.pop());) {
      for (const variation of addLine(tree._shared, line).reverse()) waiting.push(variation);
    }
    tree.tags = (record.tags ?? []).map(([name, value]) => [name, value]);
    tree._stated = { result: record.result ?? null, rawResult: record.rawResult ?? null };
    tree._faults = copyFaults(record);
    tree._shared.mainLineChanged = false;
    return tree;
  }

  get root() {
    return this._root;
  }

  get result() {
    return this._stated.result;
  }

  /** @param {GameResult | null} result */
  set result(result) {
    indexAmong(result, [...GAME_RESULTS, null], "result");
    if (result !== this.result) this._stated = { result, rawResult: null };
  }

  /** @param {api.TreeNode} node */
  contains(node) {
    return /** @type {TreeNode} */ (node)?._shared === this._shared;
  }

  /** @returns {GameTree} */
  clone() {
    return GameTree.fromRecord(this.toRecord());
  }

  /** @returns {GameRecord} */
  toRecord() {
    const { startFen, mainLineChanged } = this._shared;
    const { moves, notes } = lineFrom(this._root._comments, this._root._children[0]);
    let last = this._root;
    while (last._children.length > 0) last = last._children[0];
    return {
      tags: this.tags.map(([name, value]) => [
        name,
        mainLineChanged && countsPlies(name) ? `${moves.length}` : value,
      ]),
      startFen,
      moves,
      finalFen: last._fen,
      ...this._stated,
      notes,
      ...(mainLineChanged ? {} : copyFaults(this._faults)),
    };
  }

  toJSON() {
    return this.toRecord();
  }
}

/** @param {Pick<GameRecord, "error" | "warnings">} record */
function copyFaults({ error, warnings }) {
  return {
    ...(error && { error: { ...error } }),
    ...(Array.isArray(warnings) && { warnings: warnings.map((warning) => ({ ...warning })) }),
  };
}

/**
 * Adds the moves and notes of a line, and returns its variations.
 * @param {Shared} shared
 * @param {Line} line
 */
function addLine(shared, [{ moves, notes }, parent, rival]) {
  const path = [parent];
  let game;
  for (const given of moves) {
    const last = path[path.length - 1];
    game ??= gameFrom(last);
    playRecorded(game, given, game.ply(), last._ply + 1);
    const { move } = /** @type {HistoryEntry} */ (game.historyEntry(game.ply()));
    try {
      path.push(append(last, game, move));
    } catch (thrown) {
      throw inRecord(/** @type {JanggiError} */ (thrown), last._ply + 1);
    }
  }
  /** @type {Line[]} */
  const found = [];
  for (const note of notes ?? []) {
    const [comments, glyphs] = [note.comments ?? [], note.glyphs ?? []];
    const [node, variations] = [path[note.ply], note.variations ?? []];
    if (!node || (note.ply === 0 && glyphs.length + variations.length > 0)) {
      throw refuse("misplaced-note", note.ply);
    }
    countNotes(shared, comments.length + glyphs.length);
    const opensVariation = rival && note.ply === 0;
    const list = opensVariation ? (path[1]?._startingComments ?? rival._comments) : node._comments;
    for (const comment of comments) list.push(comment);
    for (const glyph of glyphs) node._glyphs.push(glyph);
    for (const variation of variations) found.push([variation, path[note.ply - 1], node]);
  }
  return found;
}

/**
 * The line that begins with `first`, after the comments `opening`.
 * @param {string[]} opening
 * @param {TreeNode | undefined} first
 * @returns {Variation}
 */
function lineFrom(opening, first) {
  /** @type {Variation} */
  const line = { moves: [], notes: [] };
  /** @type {(comments: string[], glyphs: number[], variations: Variation[]) => void} */
  const note = (comments, glyphs, variations) => {
    if (comments.length + glyphs.length + variations.length === 0) return;
    const ply = line.moves.length;
    line.notes.push({ ply, comments: [...comments], glyphs: [...glyphs], variations });
  };
  note(opening, [], []);
  for (let node = first; node?._move; node = node._children[0]) {
    line.moves.push(node._move);
    const parent = /** @type {TreeNode} */ (node._parent);
    const rivals = node._depth === parent._depth ? parent._children.slice(1) : [];
    const variations = rivals.map((rival) => lineFrom(rival._startingComments, rival));
    note(node._comments, node._glyphs, variations);
  }
  return line;
}

/**
 * Whether a tag of this name holds the number of plies, in any spelling that the reader knows.
 * @param {string} name
 */
function countsPlies(name) {
  return recordTag({ tags: [[`${name}`, "0"]] }, "PlyCount") !== null;
}
