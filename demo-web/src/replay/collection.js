// The games of one file, with the reader's search and place in them.

/** @import { GameRecord } from "janggi" */
import { words } from "../text/language.js";
import { occasionOf, playersOf, shortfallOf, statedResult } from "./facts.js";

/** What people put between two names. */
const BETWEEN = /^(대|vs?\.?|[-:/])$/;

/** @param {string} text */
const folded = (text) => text.normalize().toLowerCase();

/** @param {GameRecord} record */
function summaryOf(record) {
  const text = words();
  const { cho, han } = playersOf(record);
  const { event, round, date, site } = occasionOf(record);
  const facts = [text.count(record.moves.length), statedResult(record), date, event, round];
  const warning = record.warnings?.length ? shortfallOf(record) || text.warnedMark : "";
  const fault = record.error ? text.damagedMark : warning;
  return {
    players: `${cho || text.sides.cho} – ${han || text.sides.han}`,
    fault,
    facts: facts.filter(Boolean).join(" · "),
    // Files and people space a name differently.
    searched: folded([cho, han, fault, site, ...facts].join("\n")).replace(/[^\S\n]/g, ""),
  };
}

export class Collection {
  search = "";
  /** The game that was opened last, from 0. */
  index = -1;
  /**
   * How far below the top of the list that game was when it was picked.
   * @type {number | undefined}
   */
  offset;
  /** @type {Map<object, ReturnType<typeof summaryOf>[]>} By language. */
  summariesIn = new Map();

  /**
   * @param {GameRecord[]} records
   * @param {number} file The key of the kept file.
   */
  constructor(records, file) {
    this.records = records;
    this.file = file;
  }

  summaries() {
    const summaries = this.summariesIn.get(words()) ?? this.records.map(summaryOf);
    this.summariesIn.set(words(), summaries);
    return summaries;
  }

  /** The games that hold every word of the search, in any order. */
  found() {
    const given = folded(this.search).split(/[\s,·–]+/);
    const wanted = given.filter((word, at) => at === 0 || !BETWEEN.test(word));
    return this.summaries().flatMap(({ searched }, index) =>
      wanted.every((word) => searched.includes(word)) ? [index] : [],
    );
  }

  /** The games on either side of the open one, among those that were found. */
  neighbours() {
    const found = this.found();
    return {
      previous: found.findLast((index) => index < this.index),
      next: found.find((index) => index > this.index),
    };
  }

  place() {
    return { file: this.file, game: this.index, search: this.search };
  }
}
