// A game as it is read: its tree and the reader's place. It outlasts a change of language.

/** @import { Game, GameRecord } from "janggi" */
/** @import { Coordinates } from "../board/types.js" */
import { GameTree } from "janggi";
import { isDecidedOnPoints } from "./facts.js";
import { commentaryOf, coordinatesIn } from "./notes.js";

const HAN_BONUS = 1.5;

export class Reading {
  /** @type {Coordinates | undefined} The reader's own choice. */
  chosen;

  /**
   * @param {GameRecord} record
   * @param {Game} [played] The game that the record was made from, if it is not from a file.
   */
  constructor(record, played) {
    this.record = record;
    this.played = played;
    /** What Han's score gains, without which the scores could contradict the result. */
    this.bonus = !played && isDecidedOnPoints(record) ? HAN_BONUS : 0;
    this.tree = GameTree.fromRecord(record);
    this.node = this.tree.root;
    this.end = this.tree.mainline().at(-1) ?? this.node;
    const commentary = commentaryOf(this.node);
    this.annotated = commentary !== "" || record.notes.some((note) => note.variations[0]);
    this.commented = coordinatesIn(commentary);
  }

  /** The game at the node. One that was played keeps its rules, and its resignation. */
  game() {
    const { node, played } = this;
    if (!played) return node.game();
    return node === this.end ? played : played.at(node.ply);
  }
}
