// Writes the shared cases from the model: node gakgae/tests/cases/generate.js > games.jsonl
//
// A line is a whole game: `options`, the `save` at its end, and `steps`. A step is one of
//   { action, seat, events }   accepted, with what the table saw
//   { action, seat, error }    refused, with this code
//   { stop: true, events }
//   { view }                   a seat's view, whose `events` here is only their number

import { createHash } from "node:crypto";
import { Model, dice, shuffle, wildGuess } from "./model.js";

function game(number, players, { finish, givenDeck, stopAfter = Infinity, hoard }) {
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

  lookAround();
  while (model.turn !== null) {
    const legal = model.legalActions();
    if (roll(16) === 0) look(model.turn);
    if (actions.length >= stopAfter && (players % 2 === 1) === model.displaced.length > 0) {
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
  const save = { format: "gakgae", version: 1, players, firstSeat, finish, deck, actions, stopped };
  return { options, steps, save };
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
