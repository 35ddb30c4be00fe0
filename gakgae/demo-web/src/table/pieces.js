// Gives each card on the screen an identity, so that it can be seen to travel. Events say which
// pieces moved; the view then has the last word on what lies where.

/** @import { Action, Card, CardSet, GameEvent, View } from "gakgae" */
/**
 * `card` is null while the face is hidden. The rest describes the piece's next journey: where it
 * starts if it is new, how many milliseconds it waits, and whether it pauses over the field.
 * @typedef {{ card: Card | null, from?: "deck" | "pile", wait?: number, shown?: boolean }} Piece
 */
/**
 * @typedef {{ hands: Piece[][], reserves: Piece[][], field: Piece[], displaced: Piece[],
 *   discards: Piece[] }} Pieces
 */

const DEAL_MS = 900;
const SWEEP_WAIT_MS = 450;

/** @param {number} players @returns {Pieces} */
export function noPieces(players) {
  const perSeat = () => Array.from({ length: players }, () => []);
  return { hands: perSeat(), reserves: perSeat(), field: [], displaced: [], discards: [] };
}

/** Marks every piece as coming off the deck, round the table. @param {Pieces} pieces */
export function deal({ hands, reserves }) {
  const rounds = hands[0].length + reserves[0].length;
  hands.forEach((hand, seat) =>
    [...hand, ...reserves[seat]].forEach((piece, round) => {
      piece.from = "deck";
      piece.wait = ((round + seat / hands.length) / rounds) * DEAL_MS;
    }),
  );
}

/** @param {Piece[]} zone @param {number} wait */
function sweep(zone, wait = 0) {
  const swept = zone.splice(0);
  swept.forEach((piece, index) => (piece.wait = wait + index * 30));
  return swept;
}

/**
 * @param {Pieces} pieces @param {GameEvent} event
 * @param {Action | null} action The viewer's own action, which knows places that events keep secret.
 */
export function follow(pieces, event, action) {
  if (!("seat" in event)) return;
  const { field, displaced, discards } = pieces;
  const hand = pieces.hands[event.seat];
  switch (event.type) {
    case "play": {
      const { count } = event.set;
      displaced.push(...sweep(field, 180));
      field.push(...sweep(hand.splice(action?.type === "play" ? action.start : -count, count)));
      break;
    }
    case "discard":
      discards.push(...sweep(displaced));
      break;
    case "take":
      hand.splice(action?.type === "take" ? action.at : hand.length, 0, ...sweep(displaced));
      break;
    case "walk":
    case "feed": {
      const played = hand.splice(action?.type === "special" ? action.index : -1, 1);
      if (event.type === "walk") discards.push(...sweep(field, SWEEP_WAIT_MS));
      else hand.unshift(...sweep(field, SWEEP_WAIT_MS));
      played.forEach((piece) => (piece.shown = true));
      // In the view's order, so that each piece keeps its face.
      discards.splice(
        discards.length - (event.type === "walk" ? (event.set?.count ?? 0) : 0),
        0,
        ...played,
      );
      break;
    }
    case "pass": {
      const reserve = pieces.reserves[event.seat];
      const index = reserve.findIndex((piece) => piece.card === event.card);
      if (index >= 0) hand.push(...reserve.splice(index, 1));
      else if (event.drew) hand.push({ card: null, from: "pile" });
      break;
    }
    case "clear":
      discards.push(...sweep(field, SWEEP_WAIT_MS));
      break;
  }
}

/** @param {Piece[]} zone @param {(Card | null)[]} cards */
function match(zone, cards) {
  zone.splice(cards.length);
  cards.forEach((card, index) => ((zone[index] ??= { card }).card = card));
}

/** @param {CardSet | null | undefined} set @returns {Card[]} */
const cardsOf = (set) => (set ? Array(set.count).fill(set.rank) : []);

/** Makes the pieces agree with the view. @param {Pieces} pieces @param {View} view @param {boolean} concealed */
export function settle(pieces, view, concealed) {
  view.handSizes.forEach((size, seat) => {
    match(
      pieces.hands[seat],
      seat === view.seat && !concealed ? view.hand : Array(size).fill(null),
    );
    match(pieces.reserves[seat], view.reserves[seat]);
  });
  match(pieces.field, cardsOf(view.field?.set));
  match(pieces.displaced, cardsOf(view.displaced));
  match(pieces.discards, view.discards);
}
