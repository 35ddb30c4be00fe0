// Writes the shared cases from the model: node gakgae/tests/cases/generate.js > games.jsonl
//
// A line is a whole game: `options`, the `save` at its end, and `steps`. A step is one of
//   { action, seat, events }   accepted, with what the table saw
//   { action, seat, error }    refused, with this code
//   { withdraw, events }       this seat is withdrawn; or with `error`, that is refused
//   { stop: true, events }
//   { view }                   a seat's view, whose `events` here is only their number

import { createHash } from "node:crypto";
import { Model, dice, shuffle, wildGuess } from "./model.js";

/** Moments for a withdrawal. Each gives the seat if its moment has come. */
const MOMENTS = {
  deciding: (model) => (model.displaced.length ? model.turn : null),
  whileAnotherDecides: (model) => (model.displaced.length ? model.after(model.turn) : null),
  lastToAnswer: (model) =>
    model.passes && model.after(model.turn) === model.owner ? model.turn : null,
  passer: (model) => (model.events.at(-1)?.type === "pass" ? model.events.at(-1).seat : null),
  owner: (model) => (model.passes ? model.owner : null),
  afterOneIsOut: (model) => (model.finished.length ? model.turn : null),
};

function game(number, players, { finish, givenDeck, stopAfter = Infinity, hoard, leavers = [] }) {
  const roll = dice(number);
  const seed = createHash("sha256").update(`game ${number}`).digest("hex");
  const source = givenDeck ? { deck: shuffle(seed).reverse() } : { seed };
  const options = { players, ...source, firstSeat: roll(players), finish };
  const model = new Model(options);
  const steps = [];
  const actions = [];
  const look = (seat) => steps.push({ view: { ...model.view(seat), events: model.events.length } });
  const lookAround = () => model.hands.forEach((_, seat) => look(seat));
  const attempt = ({ action, seat }) => {
    const error = model.refusal(action, seat);
    if (error) return steps.push({ action, seat, error });
    actions.push(action);
    return steps.push({ action, seat, events: model.apply(action) });
  };

  const withdrawals = [];
  const withdraw = (seat) => {
    const error = model.withdrawalRefusal(seat);
    if (error) return steps.push({ withdraw: seat, error });
    withdrawals.push({ seat, after: actions.length });
    return steps.push({ withdraw: seat, events: model.withdraw(seat) });
  };

  lookAround();
  while (model.turn !== null) {
    const legal = model.legalActions();
    if (roll(16) === 0) look(model.turn);
    const leaver = MOMENTS[leavers[withdrawals.length]]?.(model) ?? null;
    if (model.active().includes(leaver)) {
      [leaver, leaver, players].forEach(withdraw);
      lookAround();
    } else if (actions.length >= stopAfter && (players % 2 === 1) === model.displaced.length > 0) {
      const seen = model.events.length;
      model.stop();
      steps.push({ stop: true, events: model.events.slice(seen) });
    } else if (roll(4) === 0) {
      attempt(wildGuess(model, roll));
    } else {
      // The last action listed is a pass or a take, so a hoarder's hand grows.
      const greedy = hoard && model.turn === 0;
      attempt({ action: legal.at(greedy ? -1 : roll(legal.length)), seat: model.turn });
    }
  }
  attempt(wildGuess(model, roll));
  lookAround();
  const { firstSeat } = options;
  const { deck, stopped } = model;
  if (withdrawals.length < leavers.length) throw new Error(`game ${number} ended too soon`);
  const save = { format: "gakgae", version: 2, players, firstSeat, finish, deck, actions };
  return { options, steps, save: { ...save, withdrawals, stopped } };
}

const KINDS = [
  { finish: "all-places" },
  { finish: "all-places", givenDeck: true, hoard: true },
  { finish: "first-out" },
  { finish: "all-places", stopAfter: 15 },
];
let number = 0;
for (const players of [2, 3, 4, 5]) {
  for (const kind of KINDS) console.log(JSON.stringify(game(++number, players, kind)));
}
for (const [players, leavers, kind] of [
  [2, ["deciding"]],
  [2, ["whileAnotherDecides"]],
  [3, ["lastToAnswer"]],
  [3, ["afterOneIsOut"]],
  [4, ["passer", "owner"]],
  [4, ["whileAnotherDecides"], { finish: "first-out" }],
  [5, ["deciding", "lastToAnswer"], { stopAfter: 30 }],
  [5, ["owner", "passer", "lastToAnswer", "deciding"]],
]) {
  console.log(JSON.stringify(game(++number, players, { finish: "all-places", leavers, ...kind })));
}
