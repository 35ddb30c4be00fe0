// Turns what the player has tapped into an action, and reads hints from the view's legal actions.
// Whether an action stands is for the library alone to say.

/** @import { Action, View } from "gakgae" */
/**
 * What the player has chosen and not yet confirmed: cards, a gap, or a reserve card.
 * @typedef {{ cards: number[], gap: number | null, reserve: number | null }} Choice
 */

/** @type {Choice} */
export const NO_CHOICE = { cards: [], gap: null, reserve: null };

/** @param {Choice} choice @param {number} index @returns {Choice} */
export function toggled({ cards }, index) {
  const next = cards.includes(index) ? cards.filter((card) => card !== index) : [...cards, index];
  return { ...NO_CHOICE, cards: next.sort((a, b) => a - b) };
}

/** The action that plays these cards, or why no action can name them. @param {View} view @param {number[]} cards @returns {Action | string} */
export function actionFor({ hand }, cards) {
  const [start, count] = [cards[0], cards.length];
  if (count === 0) return "nothing-picked";
  if (cards[count - 1] !== start + count - 1) return "not-adjacent";
  if (count === 1 && typeof hand[start] === "string") return { type: "special", index: start };
  return { type: "play", start, count };
}

/** A play is listed once, at its run's leftmost card. @param {View} view @param {number} index */
function runStart({ hand }, index) {
  while (index > 0 && hand[index - 1] === hand[index]) index--;
  return index;
}

/** Whether some listed action uses the card, with `count` cards if that is given. @param {View} view @param {number} index @param {number} [count] */
export function isPlayable(view, index, count) {
  return view.legalActions.some((action) =>
    action.type === "play"
      ? action.start === runStart(view, index) && action.count === (count ?? action.count)
      : action.type === "special" && action.index === index && (count ?? 1) === 1,
  );
}

/** Whether the cards make up a listed action. @param {View} view @param {number[]} cards */
export function isListed(view, cards) {
  const oneRun = cards.every((index) => runStart(view, index) === runStart(view, cards[0]));
  return (
    typeof actionFor(view, cards) !== "string" && oneRun && isPlayable(view, cards[0], cards.length)
  );
}

/** The passes on offer. @param {View} view */
export const passes = (view) => view.legalActions.filter((action) => action.type === "pass");

/** The gap to offer first: beside a like dog, or else the right end. @param {View} view */
export function likelyGap({ hand, displaced }) {
  return hand.findLastIndex((card) => card === displaced?.rank) + 1 || hand.length;
}
