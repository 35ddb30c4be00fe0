// The flat labels over the scene: a plate for each seat, and a caption for each heap of cards.

import { ICONS } from "../art/emblems.js";
import { art, button, h, measure } from "../dom.js";
import { text } from "../text/index.js";
import { actor, eventsSince } from "../text/story.js";
import { holdsUp, isWithdrawn } from "./dropping.js";
import { CARD_RATIO } from "./layout.js";
import { middlePoints, seatPoint, sideCard } from "./scene.js";

/** @import { Child } from "../dom.js" */
/** @import { Layout, Point } from "./layout.js" */
/** @import { TableModel } from "./table.js" */

/** @param {string} words */
const spoken = (words) => h("span", { class: "spoken" }, words);

/** A word for what a seat did since the viewer last acted. @param {TableModel} model @param {number} seat */
function bubble({ view }, seat) {
  /** @type {Record<string, string | undefined>} */
  const words = text.bubbles;
  const events = eventsSince(view.events, view.seat).filter((event) => actor(event) === seat);
  const latest =
    events.at(-1)?.type === "pass"
      ? events.slice(-1)
      : events.slice(-2).filter(({ type }) => type !== "pass");
  const word = latest.map(({ type }) => words[type]).findLast(Boolean);
  return word && h("span", { class: "bubble", "aria-hidden": "true" }, word);
}

/** What floats above a plate. @param {TableModel} model @param {number} seat @param {(seat: number) => void} drop */
function status(model, seat, drop) {
  const { view, names, presence, host, canAct } = model;
  const here = presence[seat];
  // On that seat's turn, the offer is among the table's own buttons.
  if (host === view.seat && holdsUp(model, seat) && seat !== view.turn) {
    const label = `${text.goOn}: ${names[seat]}, ${text.away}`;
    return button(
      { class: "bubble offer", "data-key": `drop-${seat}`, "aria-label": label, disabled: !canAct },
      () => drop(seat),
      text.goOn,
    );
  }
  if (here !== "left" && isWithdrawn(view, seat))
    return h("span", { class: "bubble gone" }, text.dropped);
  if (here === "here") return seat !== view.seat && bubble(model, seat);
  return h("span", { class: here === "left" ? "bubble gone" : "bubble absent" }, text[here]);
}

/** @param {Layout} layout @param {TableModel} model @param {number} seat @param {(seat: number) => void} drop */
function plate(layout, model, seat, drop) {
  const { view, names, presence } = model;
  const place = view.finished.indexOf(seat) + 1;
  const [own, size, here] = [seat === view.seat, view.handSizes[seat], presence[seat]];
  const element = h(
    "li",
    {
      class: own ? "plate own" : "plate",
      "data-seat": seat,
      "aria-current": view.turn === seat && "true",
      "data-presence": here,
      "data-withdrawn": isWithdrawn(view, seat),
    },
    art(place === 1 ? ICONS.crown : ICONS.paw, "avatar"),
    h("span", { class: "name" }, names[seat]),
    place
      ? h("b", { class: "count" }, text.place(place))
      : !isWithdrawn(view, seat) &&
          h(
            "b",
            { class: "count" },
            h("span", { "aria-hidden": "true" }, String(size)),
            spoken(` ${text.cards(size)}`),
          ),
    view.turn === seat && spoken(`, ${text.turn}`),
    seat === model.host && h("span", { class: "tag host" }, text.host),
    status(model, seat, drop),
  );
  if (own) return element;
  const { x, y } = seatPoint(layout, view, seat);
  return measure(element, { left: x, top: y });
}

/** @param {Layout} layout @param {TableModel} model @param {(seat: number) => void} drop */
export function plates(layout, model, drop) {
  const seats = model.names.map((_, seat) => plate(layout, model, seat, drop));
  return h("ul", { class: "plates", "aria-label": text.seats }, ...seats);
}

/** @param {Layout} layout @param {TableModel} model @param {boolean} previewing */
export function captions(layout, { view, names }, previewing) {
  /** @param {Point} point @param {number} card The width of the cards above it. @param {string} kind @param {Child[]} children */
  const caption = ({ x, y }, card, kind, ...children) => {
    const drop = (card * CARD_RATIO * Math.cos((layout.tilt * Math.PI) / 180)) / 2;
    return measure(h("p", { class: `caption ${kind}` }, ...children), { left: x, top: y + drop });
  };
  /** @param {Point} point @param {string} kind @param {string} name @param {number} count */
  const heap = (point, kind, name, count) =>
    caption(point, sideCard(layout), kind, `${name} `, h("b", {}, String(count)));
  const displaced = !previewing && view.displaced;
  const points = middlePoints(layout, Boolean(displaced));
  const { field } = view;

  const supplies =
    view.players === 2
      ? view.reserves.map((cards, seat) => {
          const element = heap(
            layout.reserves[seat === view.seat ? 0 : 1],
            "reserve",
            text.reserve,
            cards.length,
          );
          element.append(
            spoken(`. ${text.reserveOf(names[seat])}: ${cards.map(text.card).join(", ")}`),
          );
          return element;
        })
      : [heap(layout.pile, "pile", text.pile, view.pileSize)];
  return [
    field
      ? caption(
          points.field,
          layout.fieldCard,
          "field",
          spoken(`${text.field}: `),
          !displaced && h("span", { class: "name" }, names[field.owner]),
          " ",
          h("b", {}, text.set(field.set)),
        )
      : caption(points.field, layout.fieldCard, "field empty", text.emptyField),
    displaced &&
      caption(
        points.displaced,
        layout.fieldCard,
        "displaced",
        text.displaced,
        spoken(`: ${text.set(displaced)}`),
      ),
    ...supplies,
    heap(layout.discards, "discards", text.discards, view.discards.length),
  ];
}
