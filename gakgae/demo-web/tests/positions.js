// Games brought to a chosen point through the library, for the page to resume.

import { Game } from "gakgae";

export const seed = (number) => number.toString(16).padStart(64, "0");

/** A game whose hands begin with the given cards; the rest of the deck is in order. */
export function dealt(hands, actions = []) {
  const rest = [1, 2, 3, 4, 5, 6, 7].flatMap((rank) => Array(9).fill(rank));
  rest.push("walk", "walk", "feed");
  const wanted = Array.from(
    { length: 66 },
    (_, index) => hands[index % hands.length][Math.floor(index / hands.length)],
  );
  for (const card of wanted.filter(Boolean)) rest.splice(rest.indexOf(card), 1);
  const game = new Game({
    players: hands.length,
    deck: wanted.map((card) => card ?? rest.shift()),
  });
  for (const action of actions) game.apply(action);
  return game;
}

export const play = (start, count = 1) => ({ type: "play", start, count });

/** Plays seeded games with `choose` until `wanted` holds of the view of the seat to act. */
export function reached(players, choose, wanted) {
  for (let number = 1; number < 3000; number++) {
    const game = new Game({ players, seed: seed(number) });
    while (game.turn() !== null) {
      const view = game.view(game.turn());
      if (wanted(view)) return game;
      game.apply(choose(view));
    }
  }
  throw new Error("no seed reaches the position");
}

const first = ({ legalActions }, ...types) =>
  types.map((type) => legalActions.find((action) => action.type === type)).find(Boolean);

/** Sheds cards: the largest set, and nothing taken. */
export const eager = (view) =>
  view.legalActions.filter(({ type }) => type === "play").sort((a, b) => b.count - a.count)[0] ??
  first(view, "special", "discard", "pass");

/** Seat 0 passes whenever it may, and the others prolong the game. */
const hoarding = (view) =>
  view.seat === 0
    ? first(view, "take", "pass", "play", "special")
    : first(view, "take", "play", "pass", "special");

export const crowded = (size) =>
  reached(
    3,
    hoarding,
    (view) =>
      view.hand.length === size && view.phase === "act" && view.field && first(view, "play"),
  );

export function finished(players) {
  const game = new Game({ players, seed: seed(7) });
  while (game.turn() !== null) game.apply(eager(game.view(game.turn())));
  return game;
}

/** Seat 1 faces two 3s. The last two cards of each list are the reserve. */
export const duel = () =>
  dealt(
    [
      [3, 3, 6, 1, 4, 4, 2, 7, 5, 1, 6, 2, 7],
      [1, 3, 5, 5, 2, "walk", 7, 7, 4, "feed", 6, 4, 6],
    ],
    [play(0, 2)],
  );

/** Sheds cards, but takes the first displaced set, and saves each special for an occupied field. */
function varied(view) {
  const find = (type) => view.legalActions.findLast((action) => action.type === type);
  if (view.displaced && !view.events.some(({ type }) => type === "take"))
    return { type: "take", at: 1 };
  if (view.field && find("special")) return find("special");
  return eager(view).type === "pass" ? find("pass") : eager(view);
}

/** The shortest of some seeded games in which every kind of action occurs. */
export function instructiveGame(players) {
  const games = Array.from({ length: 300 }, (_, number) => {
    const game = new Game({ players, seed: seed(number) });
    while (game.turn() !== null) game.apply(varied(game.view(game.turn())));
    return game;
  });
  const complete = (game) => {
    const { events } = game.view(0);
    return (
      ["take", "discard", "walk", "feed"].every((kind) =>
        events.some(({ type, set }) => type === kind && set),
      ) && events.some(({ drew }) => drew)
    );
  };
  return games
    .filter(complete)
    .map((game) => game.toJSON())
    .sort((a, b) => a.actions.length - b.actions.length)[0];
}
