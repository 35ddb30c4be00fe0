// A naive second reading of the rules, which shares no code with the library. It gives the shared
// cases their expected values, and the npm package is compared with it on further games.

import { createCipheriv } from "node:crypto";

export function shuffle(seed) {
  const cipher = createCipheriv("chacha20", Buffer.from(seed, "hex"), Buffer.alloc(16));
  const deck = [1, 2, 3, 4, 5, 6, 7].flatMap((rank) => Array(9).fill(rank));
  deck.push("walk", "walk", "feed");
  for (let last = 65; last > 0; last--) {
    let pick;
    do pick = cipher.update(Buffer.alloc(4)).readUInt32LE() % 128;
    while (pick > last);
    [deck[pick], deck[last]] = [deck[last], deck[pick]];
  }
  return deck;
}

/** A seeded source of whole numbers below a bound. */
export function dice(state) {
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const upTo = (count) => [...Array(count).keys()];
const asSet = (cards) => (cards.length ? { rank: cards[0], count: cards.length } : null);
const strength = (cards) => (cards.length ? cards.length * 10 + cards[0] : 0);

export class Model {
  constructor({ players, seed, deck = shuffle(seed), firstSeat = 0, finish = "all-places" }) {
    Object.assign(this, { players, deck, finish, turn: firstSeat, passes: 0, stopped: false });
    Object.assign(this, { field: [], displaced: [], discards: [], finished: [], events: [] });
    this.withdrawn = [];
    const rest = [...deck];
    const deal = (each) => {
      const cards = rest.splice(0, each * players);
      return upTo(players).map((seat) => cards.filter((_, i) => i % players === seat));
    };
    this.hands = deal(players === 2 ? 11 : 8);
    this.reserves = deal(players === 2 ? 2 : 0);
    this.pile = players === 2 ? [] : rest;
  }

  /** The code that refuses the action, or null. */
  refusal({ type, start, count, at, index, reserve }, seat = this.turn) {
    if (seat >= this.players) return "invalid-argument";
    if (this.turn === null) return "game-over";
    if (seat !== this.turn) return "not-your-turn";
    if (["take", "discard"].includes(type) !== this.displaced.length > 0) return "wrong-phase";
    const hand = this.hands[seat];
    if (type === "play") {
      if (count === 0 || start + count > hand.length) return "out-of-range";
      const cards = hand.slice(start, start + count);
      if (new Set(cards).size > 1 || typeof cards[0] === "string") return "not-a-set";
      if (strength(cards) <= strength(this.field)) return "too-weak";
    }
    if (type === "take" && at > hand.length) return "out-of-range";
    if (type === "special" && index >= hand.length) return "out-of-range";
    if (type === "special" && typeof hand[index] === "number") return "not-special";
    if (type === "pass") {
      if (!this.field.length) return "must-lead";
      const left = this.reserves[seat].length;
      if (reserve === undefined ? left > 0 : reserve >= left) return "bad-reserve-choice";
    }
    return null;
  }

  legalActions() {
    const hand = this.hands[this.turn] ?? [];
    const plays = (start) => upTo(9).map((i) => ({ type: "play", start, count: i + 1 }));
    const candidates = [
      { type: "discard" },
      ...upTo(hand.length + 1).map((at) => ({ type: "take", at })),
      ...hand.flatMap((card, index) => [
        { type: "special", index },
        ...(hand[index - 1] === card ? [] : plays(index)),
      ]),
      { type: "pass" },
      ...[0, 1].map((reserve) => ({ type: "pass", reserve })),
    ];
    return candidates.filter((action) => !this.refusal(action));
  }

  apply({ type, start, count, at, index, reserve }) {
    const seat = this.turn;
    const hand = this.hands[seat];
    const seen = this.events.length;
    const tell = (event) => this.events.push({ type, seat, ...event });
    if (type === "play") {
      this.displaced = this.field;
      Object.assign(this, { field: hand.splice(start, count), owner: seat, passes: 0 });
      tell({ set: asSet(this.field), displaced: asSet(this.displaced) });
    } else if (type === "take") {
      tell({ set: asSet(this.displaced) });
      hand.splice(at, 0, ...this.displaced.splice(0));
    } else if (type === "special") {
      const [card] = hand.splice(index, 1);
      tell({ type: card, set: asSet(this.field) });
      this.discards.push(card);
      if (card === "feed") hand.unshift(...this.field.splice(0));
      this.discards.push(...this.field.splice(0));
      this.passes = 0;
    } else if (type === "pass") {
      const open = reserve !== undefined;
      const drawn = open ? this.reserves[seat].splice(reserve, 1) : this.pile.splice(0, 1);
      hand.push(...drawn);
      tell({ drew: drawn.length > 0, card: open ? drawn[0] : null });
      this.passes++;
      this.clearIfAllPassed();
    }
    if (type === "discard" || !hand.length) this.discardDisplaced();
    if (!hand.length) tell({ type: "out", place: this.finished.push(seat) });

    if (this.active().length === 1 || (this.finish === "first-out" && !hand.length)) {
      this.turn = null;
    } else if (!this.displaced.length && (type !== "special" || !hand.length)) {
      this.turn = this.after(seat);
    }
    return this.events.slice(seen);
  }

  active() {
    return upTo(this.players).filter(
      (seat) => ![...this.finished, ...this.withdrawn].includes(seat),
    );
  }

  after(seat) {
    return this.active().find((other) => other > seat) ?? this.active()[0];
  }

  clearIfAllPassed() {
    const since = this.events.slice(this.events.findLastIndex(({ type }) => type === "play"));
    const passed = (seat) => since.some((event) => event.type === "pass" && event.seat === seat);
    const answered = this.active().every((seat) => seat === this.owner || passed(seat));
    if (!this.field.length || !answered) return false;
    this.events.push({ type: "clear", seat: this.owner, set: asSet(this.field) });
    this.discards.push(...this.field.splice(0));
    this.passes = 0;
    return true;
  }

  /** The code that refuses the withdrawal, or null. */
  withdrawalRefusal(seat) {
    if (seat < this.players && this.turn === null) return "game-over";
    return this.active().includes(seat) ? null : "invalid-argument";
  }

  withdraw(seat) {
    const seen = this.events.length;
    const place = this.players + 1 - this.withdrawn.push(seat);
    const over = this.active().length === 1;
    if (over || seat === this.turn) this.discardDisplaced();
    this.hands[seat] = [];
    this.events.push({ type: "withdraw", seat, place });
    if (over) this.turn = null;
    else if (this.clearIfAllPassed()) this.turn = this.after(this.owner - 1);
    else if (seat === this.turn) this.turn = this.after(seat);
    return this.events.slice(seen);
  }

  discardDisplaced() {
    const set = asSet(this.displaced);
    if (set) this.events.push({ type: "discard", seat: this.turn, set });
    this.discards.push(...this.displaced.splice(0));
  }

  stop() {
    this.discardDisplaced();
    this.events.push({ type: "stop" });
    Object.assign(this, { turn: null, stopped: true });
  }

  view(seat) {
    const { players, finish, turn, reserves, discards, passes, finished, stopped, events } = this;
    const { withdrawn } = this;
    const keys = this.hands.map((hand, s) =>
      withdrawn.includes(s)
        ? 99 - withdrawn.indexOf(s)
        : hand.length || finished.indexOf(s) - players,
    );
    const places = keys.map((key) => 1 + keys.filter((other) => other < key).length);
    return structuredClone({
      ...{ seat, players, finish, turn, reserves, discards, passes, finished, stopped, events },
      ...(withdrawn.length > 0 && { withdrawn }),
      phase: turn === null ? "over" : this.displaced.length ? "resolve" : "act",
      hand: this.hands[seat],
      legalActions: seat === turn ? this.legalActions() : [],
      handSizes: this.hands.map((hand) => hand.length),
      field: this.field.length ? { set: asSet(this.field), owner: this.owner } : null,
      displaced: asSet(this.displaced),
      pileSize: this.pile.length,
      standings: turn === null ? places : null,
      winner: finished[0] ?? null,
    });
  }
}

/** An action and a seat that are well formed, and mostly against the rules. */
export function wildGuess(model, roll) {
  const index = () => roll((model.hands[model.turn]?.length ?? 0) + 2);
  const action = [
    { type: "play", start: index(), count: roll(4) },
    { type: "play", start: index(), count: 1 },
    { type: "discard" },
    { type: "take", at: index() },
    { type: "special", index: index() },
    { type: "pass" },
    { type: "pass", reserve: roll(3) },
  ][roll(7)];
  return { action, seat: roll(6) && model.turn !== null ? model.turn : roll(model.players + 1) };
}
