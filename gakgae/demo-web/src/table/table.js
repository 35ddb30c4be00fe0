// The table screen, for both ways to play. It draws a view, and reports the actions tapped on it.

import { ICONS } from "../art/emblems.js";
import { art, button, fill, focus, h, measure, redraw, set } from "../dom.js";
import { text } from "../text/index.js";
import { actor, storyLines } from "../text/story.js";
import { NO_CHOICE, isPlayable, toggled } from "./choice.js";
import { offerButton, offers, reserveButtons } from "./controls.js";
import { cover } from "./cover.js";
import { Hand } from "./hand.js";
import { captions, plates } from "./labels.js";
import { layoutFor } from "./layout.js";
import { deal, follow, noPieces, settle } from "./pieces.js";
import { ownPass, promptFor, refusalFor } from "./prompt.js";
import { results } from "./results.js";
import { placeTabletop, tablePlacements } from "./scene.js";
import { Sprites } from "./sprites.js";

/** @import { Action, View } from "gakgae" */
/** @import { Choice } from "./choice.js" */
/** @import { Layout } from "./layout.js" */
/**
 * @typedef {object} TableModel
 * @property {number} game Changes with each deal.
 * @property {View} view
 * @property {string[]} names
 * @property {("here" | "away" | "left")[]} presence
 * @property {"open" | "handing-over" | "covered"} stage Only one phone has the last two.
 * @property {boolean} sharedPhone
 * @property {number} [host] The seat of a room's host.
 * @property {boolean[]} [overdue] By seat: whether the host is offered to go on without that player.
 * @property {string[]} [waiting] The names of those who join the next game.
 * @property {boolean} canAct False while the server cannot be asked, or has yet to answer.
 * @property {{ label: "again" | "home" | "reopen" | "leave", press: () => void, primary?: boolean }[]} endings
 */
/**
 * @typedef {{ act: (action: Action) => void, help: () => void, menu: () => void,
 *   lift?: () => void, cover?: () => void, drop?: (seat: number) => void }} TableHandlers
 */

export class Table {
  element = h("main", { class: "table" });
  #tabletop = h("div", { class: "tabletop" });
  #loose = h("div", { class: "anchor" });
  #bar = h("div", { class: "bar" });
  #labels = h("div");
  #reserves = h("div");
  #prompt = h("p", { class: "prompt", role: "status" });
  #actions = h("div", { class: "actions" });
  #overlay = h("div");
  #news = h("ul", { class: "spoken", "aria-live": "polite" });
  #hand = new Hand({
    card: (index) => this.#choose(toggled(this.#choice, index)),
    gap: (gap) => this.#choose({ ...NO_CHOICE, gap }),
  });
  #sprites = new Sprites();
  #pieces = noPieces(0);
  #choice = NO_CHOICE;
  /** Why the last action was refused, and how many cards it tried. @type {{ code: string, count: number } | null} */
  #refusal = null;
  /** @type {TableModel | null} */
  #model = null;
  /** @type {Action | null} */
  #sent = null;
  #size = "";
  #handlers;

  /** @type {import("./controls.js").Moves} */
  #moves = {
    choice: () => this.#choice,
    choose: (choice) => this.#choose(choice),
    refuse: (code) => this.refuse(code),
    handOver: () => this.#handlers.cover?.(),
    drop: (seat) => this.#handlers.drop?.(seat),
    act: (action) => {
      this.#sent = action;
      this.#handlers.act(action);
    },
  };

  /** @param {TableHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    fill(
      this.element,
      this.#tabletop,
      this.#bar,
      this.#labels,
      this.#loose,
      this.#prompt,
      this.#reserves,
      this.#hand.element,
      this.#actions,
      this.#overlay,
      this.#news,
    );
    this.element.addEventListener("keydown", (event) => this.#key(event));
    new ResizeObserver(() => this.#draw()).observe(this.element);
  }

  /** Call it with the element in the document. @param {TableModel} model */
  show(model) {
    const { view } = model;
    const before = this.#model?.game === model.game ? this.#model : null;
    const events = before ? view.events.slice(before.view.events.length) : [];
    this.#model = model;
    if (!before) this.#pieces = noPieces(view.players);
    for (const event of events)
      follow(this.#pieces, event, actor(event) === view.seat ? this.#sent : null);
    settle(this.#pieces, view, this.#concealed(model));
    if (!before && view.events.length === 0) deal(this.#pieces);
    if (before?.stage === "covered" && model.stage === "open") {
      this.#pieces.hands[view.seat].forEach(
        (piece, index, hand) => (piece.wait = (index / hand.length) * 200),
      );
    }

    const moved = !before || events.length > 0 || before.stage !== model.stage;
    if (moved) {
      [this.#choice, this.#refusal, this.#sent] = [NO_CHOICE, null, null];
      fill(this.#news, ...storyLines(events, model.names));
    }
    this.#draw();
  }

  /** Says why an action was refused, and lets go of the chosen cards. @param {string} code */
  refuse(code) {
    this.#refusal = { code, count: this.#choice.cards.length };
    this.#choice = { ...this.#choice, cards: [] };
    this.#draw();
  }

  /** @param {Choice} choice */
  #choose(choice) {
    [this.#choice, this.#refusal] = [choice, null];
    this.#draw();
  }

  /** @param {TableModel} model */
  #concealed = ({ stage, view }) => stage === "covered" || view.phase === "over";

  #draw() {
    const model = this.#model;
    if (!model || !this.element.isConnected) return;
    const { view } = model;
    const { clientWidth, clientHeight } = this.element;
    const layout = layoutFor(clientWidth, clientHeight, view.players);
    const resized = this.#size !== "" && this.#size !== `${clientWidth} ${clientHeight}`;
    this.#size = `${clientWidth} ${clientHeight}`;
    const myTurn = model.stage === "open" && view.turn === view.seat;

    set(this.element, {
      "data-upright": layout.upright,
      "data-stage": model.stage,
      "data-shared": model.sharedPhone,
      "data-alert": myTurn && !model.sharedPhone,
    });
    measure(this.element, {
      "--ui": layout.ui,
      "--prompt-y": layout.promptY,
      "--cover-top": layout.coverTop,
    });
    placeTabletop(this.#tabletop, layout, view.players);
    this.#drawCards(layout, model, myTurn, !resized);
    this.#drawLabels(layout, model, myTurn);
    this.#drawControls(layout, model, myTurn);
    this.#keepFocus();
  }

  /** @param {Layout} layout @param {TableModel} model @param {boolean} myTurn @param {boolean} animated */
  #drawCards(layout, model, myTurn, animated) {
    const { view } = model;
    const { cards, gap, reserve } = this.#choice;
    const concealed = this.#concealed(model);
    const choosing = myTurn && view.phase === "act";
    const hinting = choosing && view.hand.some((_, index) => isPlayable(view, index));
    const drawn = ownPass(model)?.drew ? view.hand.length - 1 : -1;
    const inHand = this.#hand.draw(
      layout,
      concealed ? [] : this.#pieces.hands[view.seat],
      {
        myTurn,
        enabled: model.canAct && (choosing || gap !== null),
        picked: cards,
        look: (index) =>
          index === drawn
            ? "picked"
            : gap !== null || (hinting && !isPlayable(view, index))
              ? "idle"
              : undefined,
        preview: gap === null ? null : { pieces: this.#pieces.displaced, at: gap },
      },
      this.#loose,
    );
    const onTable = tablePlacements(layout, this.#pieces, view, this.#loose, {
      concealed,
      previewing: gap !== null,
      reserve,
    });
    measure(this.#loose, { left: layout.camera.x, top: layout.camera.y });
    this.#sprites.draw(layout, [...onTable, ...inHand], animated);
  }

  /** @param {Layout} layout @param {TableModel} model @param {boolean} myTurn */
  #drawLabels(layout, model, myTurn) {
    const { view, names, presence, host, overdue, canAct, game } = model;
    const previewing = this.#choice.gap !== null;
    redraw(
      this.#labels,
      [
        this.#size,
        game,
        view.seat,
        view.events.length,
        names,
        presence,
        host,
        overdue,
        canAct,
        previewing,
      ],
      () => [plates(layout, model, this.#moves.drop), ...captions(layout, model, previewing)],
    );

    const refusal = this.#refusal && refusalFor(view, this.#refusal);
    const [heading, detail] = refusal ? ["", refusal] : promptFor(model, this.#choice);
    set(this.#prompt, { "data-tone": refusal ? "refusal" : myTurn && "turn" });
    redraw(this.#prompt, [heading, detail], () => [
      heading && h("b", {}, heading),
      heading && " ",
      detail && h("span", {}, detail),
    ]);
  }

  /** @param {Layout} layout @param {TableModel} model @param {boolean} myTurn */
  #drawControls(layout, model, myTurn) {
    const { view, stage, canAct, names } = model;
    const { help, menu, lift } = this.#handlers;
    const moment = [model.game, view.events.length, view.seat, stage, canAct];

    const coverable = model.sharedPhone && !this.#concealed(model);
    redraw(this.#bar, coverable, () => [
      h("h1", { class: "spoken" }, text.title),
      button(
        { class: "round", "data-key": "help", "aria-label": text.help },
        help,
        art(ICONS.help),
      ),
      h("p", { class: "rotate" }, art(ICONS.rotate), text.rotate),
      coverable &&
        button(
          { class: "round conceal", "data-key": "conceal", "aria-label": text.conceal },
          this.#moves.handOver,
          art(ICONS.conceal),
        ),
      button(
        { class: "round", "data-key": "menu", "aria-label": text.menu },
        menu,
        art(ICONS.menu),
      ),
    ]);
    const offered = offers(model, this.#moves);
    redraw(this.#actions, [moment, offered], () =>
      offered.map((offer) => offerButton(offer, canAct)),
    );
    redraw(this.#reserves, [moment, this.#size, this.#choice.reserve], () =>
      myTurn ? reserveButtons(layout, model, this.#moves) : [],
    );
    redraw(this.#overlay, [moment, names, model.presence, model.waiting, model.endings], () => [
      view.standings
        ? results(model, view.standings)
        : stage === "covered" && lift && cover(model, lift),
    ]);
  }

  /** When the focused control has gone, carries on from the next thing to do. */
  #keepFocus() {
    const active = document.activeElement;
    if (active && active !== document.body && !active.matches(":disabled")) return;
    const next = this.element.querySelector(
      "[data-first], .gap[aria-pressed=true], .reserve-card[aria-pressed=true]",
    );
    focus(next ?? this.element.querySelector(".hand button:enabled, .actions button:enabled"));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (this.#overlay.hasChildNodes()) return;
    const buttons = [...this.#actions.querySelectorAll("button")];
    const position = buttons.findIndex((control) => control === event.target);
    if (event.key === "Escape") this.#choose(NO_CHOICE);
    else if (event.key === "ArrowUp") this.#hand.focus();
    else if (event.key !== "ArrowDown") return;
    else if (position >= 0) focus(buttons[(position + 1) % buttons.length]);
    else focus(this.#actions.querySelector(".gold") ?? buttons.at(-1));
    event.preventDefault();
  }
}
