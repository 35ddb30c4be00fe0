// The buttons of a turn.

import { button, measure } from "../dom.js";
import { text } from "../text/index.js";
import { NO_CHOICE, actionFor, isListed, likelyGap, passes } from "./choice.js";
import { holdsUp } from "./dropping.js";
import { CARD_RATIO } from "./layout.js";
import { reservePlace } from "./scene.js";

/** @import { Action } from "gakgae" */
/** @import { Choice } from "./choice.js" */
/** @import { Layout } from "./layout.js" */
/** @import { TableModel } from "./table.js" */
/**
 * @typedef {{ choice: () => Choice, choose: (choice: Choice) => void,
 *   act: (action: Action) => void, refuse: (code: string) => void, handOver: () => void,
 *   drop: (seat: number) => void }} Moves
 */
/**
 * @typedef {{ label: "play" | "pass" | "discard" | "take" | "takeHere" | "passWith" | "cancel" | "handOver" | "goOn",
 *   press: () => void, primary?: boolean }} Offer
 */

/** The buttons to show, the one nearest the thumb last. @param {TableModel} model @param {Moves} moves @returns {Offer[]} */
export function offers(model, { choice, choose, act, refuse, handOver, drop }) {
  const { view, stage, host } = model;
  const { turn } = view;
  if (stage === "handing-over") return [{ label: "handOver", press: handOver }];
  if (turn !== null && host === view.seat && holdsUp(model, turn))
    return [{ label: "goOn", press: () => drop(turn), primary: true }];
  if (stage === "covered" || turn !== view.seat) return [];
  /** @type {Offer} */
  const cancel = { label: "cancel", press: () => choose(NO_CHOICE) };

  if (choice().gap !== null) {
    return [
      {
        label: "takeHere",
        primary: true,
        press: () => act({ type: "take", at: choice().gap ?? 0 }),
      },
      cancel,
    ];
  }
  if (choice().reserve !== null) {
    return [
      cancel,
      {
        label: "passWith",
        primary: true,
        press: () => act({ type: "pass", reserve: choice().reserve ?? 0 }),
      },
    ];
  }
  if (view.phase === "resolve") {
    return [
      { label: "discard", press: () => act({ type: "discard" }) },
      { label: "take", press: () => choose({ ...NO_CHOICE, gap: likelyGap(view) }) },
    ];
  }

  const ways = passes(view);
  const pass = () =>
    ways.length > 1 ? choose({ ...NO_CHOICE, reserve: 0 }) : act(ways[0] ?? { type: "pass" });
  const play = () => {
    const action = actionFor(view, choice().cards);
    if (typeof action === "string") refuse(action);
    else act(action);
  };
  return [
    { label: "pass", press: pass, primary: ways.length === view.legalActions.length },
    { label: "play", press: play, primary: isListed(view, choice().cards) },
  ];
}

/** @param {Offer} offer @param {boolean} enabled */
export const offerButton = ({ label, press, primary }, enabled) =>
  button(
    { class: primary ? "button gold" : "button", "data-key": label, disabled: !enabled },
    press,
    text[label],
  );

/** A button over each of the viewer's reserve cards, while a pass could take it. @param {Layout} layout @param {TableModel} model @param {Moves} moves */
export function reserveButtons(layout, { view, canAct }, { choice, choose }) {
  const cards = view.reserves[view.seat];
  return passes(view).flatMap(({ reserve }) => {
    if (reserve === undefined) return [];
    const { x, y, width } = reservePlace(
      layout,
      true,
      reserve,
      cards.length,
      choice().reserve !== null,
    );
    const control = button(
      {
        class: "reserve-card",
        "data-key": `reserve-${reserve}`,
        "data-reserve": reserve,
        "aria-label": `${text.reserve}: ${text.card(cards[reserve])}`,
        "aria-pressed": String(choice().reserve === reserve),
        disabled: !canAct,
      },
      () => choose({ ...NO_CHOICE, reserve }),
    );
    return [
      measure(control, {
        left: x,
        top: y,
        width: width * 1.12,
        height: width * CARD_RATIO,
      }),
    ];
  });
}
