// The games of one file, with the reader's search and place in them.

/** @import { GameRecord } from "janggi" */
/** @import { Place } from "./place.js" */
import { occasionOf, playersOf, statedResult, titleOf } from "#viewer/facts.js";
import { words } from "../text/language.js";

/** What people put between two names, with or without spaces. */
const BETWEEN = /대|對|vs?\.?|[-—:/~]/g;

/** @param {string} text */
const folded = (text) => text.normalize().toLowerCase();

/** @param {GameRecord} record */
function summaryOf(record) {
  const text = words();
  const { cho, han } = playersOf(record);
  const { players, fault } = titleOf(text, record);
  const { event, round, date, site } = occasionOf(record);
  const result = statedResult(text, record, true);
  const facts = [text.count(record.moves.length), result, date, event, round];
  return {
    players,
    fault,
    facts: facts.filter(Boolean).join(" · "),
    // Files and people space a name differently.
    searched: folded([cho, han, fault, site, ...facts].join("\n")).replace(/[^\S\n]/g, ""),
  };
}

/**
 * Each way to read a word as two names.
 * @param {string} word
 */
function pairsIn(word) {
  return Array.from(word.matchAll(BETWEEN), ({ 0: between, index }) => [
    word.slice(0, index),
    word.slice(index + between.length),
  ]);
}

export class Collection {
  search = "";
  onlyFaulty = false;
  /** @type {Map<number, Place>} Where the reader left each game. */
  places = new Map();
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
    const summaries = this.summaries();
    const given = folded(this.search).split(/[\s,·–]+/);
    const wanted = given.filter((word, at) => at === 0 || word.replace(BETWEEN, "") !== "");
    // A name such as 김대호 is taken for two only if no game has it whole.
    const readings = wanted.map((word) =>
      summaries.some(({ searched }) => searched.includes(word)) ? [[word]] : pairsIn(word),
    );
    return summaries.flatMap(({ searched, fault }, index) => {
      const holds = (/** @type {string[]} */ parts) => parts.every((it) => searched.includes(it));
      const listed = fault || !this.onlyFaulty;
      return listed && readings.every((ways) => ways.some(holds)) ? [index] : [];
    });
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
    const { file, index, search, onlyFaulty } = this;
    return { ...this.places.get(index), file, game: index, search, onlyFaulty };
  }
}
