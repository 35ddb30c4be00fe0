// Reads what src/reply.rs writes: a byte to a number, a length before a list, a flag before an option.

/** @import { Action, Card, CardSet, GameEvent, Phase, Rank, View } from "../index.js" */
/** @typedef {{ bytes: ArrayLike<number>, at: number }} Reply */

/** A card's code is its index here, plus one. @type {readonly Card[]} */
export const CARDS = [1, 2, 3, 4, 5, 6, 7, "walk", "feed"];
/** @type {readonly Phase[]} */
const PHASES = ["act", "resolve", "over"];

/** @param {Reply} reply */
export const number = (reply) => reply.bytes[reply.at++];

/** @type {<T>(reply: Reply, item: (reply: Reply) => T) => T | null} */
const option = (reply, item) => (number(reply) ? item(reply) : null);

/** @type {<T>(reply: Reply, item: (reply: Reply) => T) => T[]} */
export const list = (reply, item) => {
  const items = [];
  for (let left = number(reply); left > 0; left--) items.push(item(reply));
  return items;
};

/** @param {Reply} reply */
export const text = (reply) => String.fromCharCode(...list(reply, number));

/** @param {Reply} reply */
const card = (reply) => CARDS[number(reply) - 1];

/** @param {Reply} reply */
export const cards = (reply) => list(reply, card);

/** @type {(reply: Reply) => CardSet} */
const set = (reply) => ({ rank: /** @type {Rank} */ (number(reply)), count: number(reply) });

/** @param {Reply} reply */
const standings = (reply) => option(reply, () => list(reply, number));

/** @param {Reply} reply */
export const status = (reply) => ({
  turn: option(reply, number),
  winner: option(reply, number),
  standings: standings(reply),
});

/** @type {(reply: Reply) => Action} */
export const action = (reply) => {
  const kind = number(reply);
  const first = number(reply);
  const second = number(reply);
  if (kind === 0) return { type: "play", start: first, count: second };
  if (kind === 1) return { type: "discard" };
  if (kind === 2) return { type: "take", at: first };
  if (kind === 3) return { type: "special", index: first };
  return second ? { type: "pass", reserve: first } : { type: "pass" };
};

/** @type {(reply: Reply) => GameEvent} */
export const event = (reply) => {
  const kind = number(reply);
  if (kind === 8) return { type: "stop" };
  const seat = number(reply);
  if (kind === 0) return { type: "play", seat, set: set(reply), displaced: option(reply, set) };
  if (kind === 1) return { type: "discard", seat, set: set(reply) };
  if (kind === 2) return { type: "take", seat, set: set(reply) };
  if (kind === 3) return { type: "walk", seat, set: option(reply, set) };
  if (kind === 4) return { type: "feed", seat, set: option(reply, set) };
  if (kind === 5) return { type: "pass", seat, drew: !!number(reply), card: option(reply, card) };
  if (kind === 6) return { type: "clear", seat, set: set(reply) };
  return { type: kind === 7 ? "out" : "withdraw", seat, place: number(reply) };
};

/** Every item in a log of encoded items. @type {<T>(log: number[], item: (reply: Reply) => T) => T[]} */
export const all = (log, item) => {
  const reply = { bytes: log, at: 0 };
  const items = [];
  while (reply.at < log.length) items.push(item(reply));
  return items;
};

/** As in Rust's JSON, an empty list is left out. @param {number[]} seats */
const withdrawn = (seats) => (seats.length > 0 ? { withdrawn: seats } : {});

/** @type {(reply: Reply, events: GameEvent[]) => View} */
export const view = (reply, events) => ({
  seat: number(reply),
  players: number(reply),
  finish: number(reply) ? "first-out" : "all-places",
  phase: PHASES[number(reply)],
  turn: option(reply, number),
  hand: cards(reply),
  legalActions: list(reply, action),
  handSizes: list(reply, number),
  reserves: list(reply, cards),
  field: option(reply, () => ({ set: set(reply), owner: number(reply) })),
  displaced: option(reply, set),
  pileSize: number(reply),
  discards: cards(reply),
  passes: number(reply),
  finished: list(reply, number),
  standings: standings(reply),
  winner: option(reply, number),
  stopped: !!number(reply),
  ...withdrawn(list(reply, number)),
  events,
});
