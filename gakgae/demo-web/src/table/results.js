// The places at the end of a game.

import { ICONS, champion } from "../art/emblems.js";
import { art, button, h } from "../dom.js";
import { text } from "../text/index.js";
import { isWithdrawn } from "./dropping.js";

/** @import { TableModel } from "./table.js" */

function confetti() {
  const paws = Array.from({ length: 18 }, (_, index) => {
    const paw = art(ICONS.paw);
    paw.dataset.seat = String(index % 5);
    paw.style.left = `${2 + index * 5.3}%`;
    paw.style.animationDelay = `${0.4 + ((index * index * 5 + index * 3) % 17) / 13}s`;
    return paw;
  });
  return h("div", { class: "confetti" }, ...paws);
}

/** How a seat's game ended, or that its player is gone. @param {TableModel} model @param {number} seat */
function remark({ view, presence }, seat) {
  const here = presence[seat];
  if (isWithdrawn(view, seat))
    return h("span", { class: "tag gone" }, here === "left" ? text.leftEarly : text.droppedOut);
  if (here !== "here") return h("span", { class: "tag absent" }, text[here]);
  return h("span", { class: "note" }, text.cardsLeft(view.handSizes[seat]));
}

/** @param {TableModel} model @param {number[]} standings */
export function results(model, standings) {
  const { view, names, waiting = [], endings, canAct } = model;
  const { winner } = view;
  const order = names.map((_, seat) => seat).sort((a, b) => standings[a] - standings[b]);

  const rows = order.map((seat) =>
    h(
      "li",
      { "data-seat": seat, class: seat === winner && "winner" },
      h("b", { class: "place" }, text.place(standings[seat])),
      " ",
      h("span", { class: "name" }, names[seat]),
      " ",
      remark(model, seat),
    ),
  );
  const buttons = endings.map(({ label, press, primary }) =>
    button(
      { class: primary ? "button gold" : "button", "data-key": label, disabled: !canAct },
      press,
      text[label],
    ),
  );
  return h(
    "section",
    { class: "results", "aria-labelledby": "results-title" },
    winner !== null && confetti(),
    h(
      "div",
      { class: "panel" },
      h(
        "header",
        {},
        art(champion(winner !== null), "champion"),
        h(
          "h2",
          { id: "results-title", tabindex: -1, "data-first": true },
          winner === null ? text.noWinner : text.wins(names[winner]),
        ),
        (view.stopped || winner === null) &&
          h("p", { class: "note" }, view.stopped ? text.stopped : text.nobodyLeft),
        waiting.length > 0 && h("p", { class: "note" }, text.joinsNext(waiting)),
      ),
      h("ol", { class: "places" }, ...rows),
      h(
        "footer",
        {},
        !endings.some(({ primary }) => primary) && h("p", { class: "note" }, text.waitForHost),
        ...buttons,
      ),
    ),
  );
}
