// The line above the hand that says what is wanted now.

import { reason, text } from "../text/index.js";
import { isListed, passes } from "./choice.js";
import { holdsUp, isWithdrawn } from "./dropping.js";

/** @import { Choice } from "./choice.js" */
/** @import { TableModel } from "./table.js" */

/** @param {TableModel} model @param {Choice} choice */
function request({ view }, { cards, gap, reserve }) {
  if (gap !== null) return text.pickGap;
  if (reserve !== null) return text.pickReserve;
  if (view.displaced) return text.resolve(view.displaced);
  if (isListed(view, cards)) {
    const rank = view.hand[cards[0]];
    if (typeof rank === "number") return text.picked(text.set({ rank, count: cards.length }));
    return rank === "walk" ? text.walkHint : text.feedHint;
  }
  if (!view.field) return text.lead;
  return passes(view).length === view.legalActions.length
    ? text.mustPass
    : text.beat(view.field.set);
}

/** @param {import("gakgae").View} view @param {{ code: string, count: number }} refusal */
export function refusalFor({ field }, { code, count }) {
  if (code !== "too-weak" || !field) return reason(code);
  if (count < field.set.count) return text.tooFew(field.set);
  return field.set.rank === 7 ? text.onlyMore(field.set) : text.tooLow(field.set);
}

/** What to say of the player on turn, if they are not here. @param {TableModel} model @param {number} seat */
function absence(model, seat) {
  if (!holdsUp(model, seat)) return model.presence[seat] === "away" ? text.waitAway : "";
  return model.host === model.view.seat ? text.youMayGoOn : text.hostMayGoOn;
}

/** The viewer's pass, if that was the last thing anybody did. @param {TableModel} model */
export function ownPass({ view }) {
  const last = view.events.findLast((event) => event.type !== "clear");
  return last?.type === "pass" && last.seat === view.seat ? last : null;
}

/** @param {TableModel} model @param {Choice} choice @returns {[heading: string, detail: string]} */
export function promptFor(model, choice) {
  const { view, names, stage } = model;
  if (view.turn === null || stage === "covered") return ["", ""];
  if (view.turn === view.seat) {
    return [text.myTurn, request(model, choice)];
  }

  const pass = ownPass(model);
  const drew = pass && (pass.drew ? text.drew(view.hand[view.hand.length - 1]) : text.drewNothing);
  const place = view.finished.indexOf(view.seat) + 1;
  const own =
    drew ?? (place ? text.wentOut(place) : isWithdrawn(view, view.seat) ? text.sittingOut : "");
  if (stage === "handing-over") return ["", own || text.turnDone];
  return [text.turnOf(names[view.turn]), absence(model, view.turn) || own];
}
