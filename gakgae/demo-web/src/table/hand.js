// The viewer's hand. A card's button is the strip of it that shows, and stands still; the picture
// hangs from the button, in the camera's space, and does the travelling.

import { button, focus, h, measure, set } from "../dom.js";
import { text } from "../text/index.js";
import { fan } from "./fan.js";
import { CARD_RATIO, held } from "./layout.js";
import { journey } from "./scene.js";

/** @import { Slot } from "./fan.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Placement } from "./sprites.js" */
/**
 * `preview` shows pieces inserted at a gap. `look` says how a card is highlighted.
 * @typedef {{ myTurn: boolean, enabled: boolean, picked: number[],
 *   look: (index: number) => string | undefined,
 *   preview: { pieces: Piece[], at: number } | null }} HandState
 */

const ORDER = { cards: 200, gaps: 300 };

/**
 * Puts a control at a point of a slot's card, measured from the card's centre.
 * @param {HTMLElement} control @param {Layout} layout @param {Slot} slot
 * @param {import("./layout.js").Box} box
 * @returns {string} The transform that leads from the control back to the camera.
 */
function attach(control, layout, { x, y, spin }, { left, top, width, height }) {
  measure(control, { width, height });
  control.style.transform = `translate(${x - layout.hand.left}px,${y - layout.hand.top}px) rotate(${spin}deg) translate(${left}px,${top}px)`;
  return `translate(${-left}px,${-top}px) rotate(${-spin}deg) translate(${layout.camera.x - x}px,${layout.camera.y - y}px)`;
}

/** @param {Layout} layout @param {Slot} slot @param {boolean} raised */
function poseIn(layout, { x, y, spin, width, lift }, raised) {
  const [rise, angle] = [raised ? lift : 0, (spin * Math.PI) / 180];
  return held(
    layout,
    { x: x + Math.sin(angle) * rise, y: y - Math.cos(angle) * rise },
    width,
    spin,
  );
}

/** Puts `children` in `parent` in order, moving none that is already right, which keeps focus. @param {HTMLElement} parent @param {HTMLElement[]} children */
function arrange(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.some((kept) => kept === child)) child.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export class Hand {
  element = h("div", { class: "hand", role: "group" });
  /** @type {WeakMap<Piece, { control: HTMLElement, anchor: HTMLElement }>} */
  #cards = new WeakMap();
  /** @type {HTMLElement[]} */
  #gaps = [];
  #handlers;

  /** @param {{ card: (index: number) => void, gap: (at: number) => void }} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    this.element.addEventListener("keydown", (event) => this.#move(event));
  }

  /**
   * @param {Layout} layout @param {Piece[]} pieces @param {HandState} state
   * @param {HTMLElement} loose The parent of previewed cards, which are not yet in the hand.
   * @returns {Placement[]}
   */
  draw(layout, pieces, { myTurn, enabled, picked, look, preview }, loose) {
    const { pieces: inserted, at } = preview ?? { pieces: [], at: 0 };
    const slots = fan(layout, pieces.length + inserted.length);
    set(this.element, {
      "aria-label": text.hand,
      "data-my-turn": myTurn,
      hidden: pieces.length === 0,
    });
    measure(this.element, layout.hand);

    /** @type {Placement[]} */
    const placements = inserted.map((piece, index) => ({
      piece,
      parent: loose,
      pose: poseIn(layout, slots[at + index], true),
      order: ORDER.cards + at + index,
      look: "picked",
    }));
    const controls = pieces.map((piece, index) => {
      const position = index < at ? index : index + inserted.length;
      const slot = slots[position];
      const raised = picked.includes(index) || look(index) === "picked";
      const { control, anchor } = this.#card(piece);
      /** Whether a like dog lies beside this one in the hand, but in another row. @param {number} step */
      const wraps = (step) =>
        typeof piece.card === "number" &&
        pieces[index + step]?.card === piece.card &&
        slots[position + step].row !== slot.row;
      set(control, {
        "data-wraps": !preview && (wraps(1) ? "on" : wraps(-1) && "back"),
        "data-hand-index": index,
        "data-card": piece.card,
        "aria-label": piece.card && text.handCard(piece.card, index + 1),
        "aria-pressed": String(picked.includes(index)),
        disabled: !enabled || preview !== null,
      });
      const rise = raised ? slot.lift : 0;
      control.style.zIndex = String(ORDER.cards + position);
      anchor.style.transform = attach(control, layout, slot, {
        left: -slot.width / 2,
        top: (-slot.width * CARD_RATIO) / 2 - rise,
        width: slot.reach,
        height: slot.depth + rise,
      });
      placements.push({
        piece,
        parent: anchor,
        pose: poseIn(layout, slot, raised),
        look: raised ? "picked" : look(index),
        secret: true,
        ...journey(layout, piece),
      });
      return control;
    });
    const gaps = preview ? this.#drawGaps(layout, pieces, slots, at, enabled) : [];
    arrange(this.element, [...controls, ...gaps]);
    return placements;
  }

  /** Moves focus to the chosen gap or card, or else the first. */
  focus() {
    const controls = this.#controls();
    focus(
      controls.find((control) => control.getAttribute("aria-pressed") === "true") ?? controls[0],
    );
  }

  /** @param {Piece} piece */
  #card(piece) {
    let card = this.#cards.get(piece);
    if (!card) {
      const anchor = h("span", { class: "anchor" });
      const control = button(
        { class: "hand-card" },
        () => this.#handlers.card(Number(control.dataset.handIndex)),
        anchor,
      );
      card = { control, anchor };
      this.#cards.set(piece, card);
    }
    return card;
  }

  /** @param {Layout} layout @param {Piece[]} pieces @param {Slot[]} slots @param {number} at @param {boolean} enabled */
  #drawGaps(layout, pieces, slots, at, enabled) {
    const inserted = slots.length - pieces.length;
    return Array.from({ length: pieces.length + 1 }, (_, gap) => {
      const control = (this.#gaps[gap] ??= button({ class: "gap", "data-gap": gap }, () =>
        this.#handlers.gap(gap),
      ));
      const position = gap <= at ? gap : gap + inserted;
      const slot = slots[Math.min(position, slots.length - 1)];
      // A gap straddles its card's left edge; the one after the last card lies inside its right edge.
      const atEnd = position === slots.length;
      const left = atEnd ? slot.width / 2 - slot.pitch * 0.8 : -slot.width / 2 - slot.pitch / 2;
      set(control, {
        "aria-label": text.gap(pieces[gap - 1]?.card ?? undefined, pieces[gap]?.card ?? undefined),
        "aria-pressed": String(gap === at),
        disabled: !enabled,
      });
      control.style.zIndex = String(ORDER.gaps + gap);
      measure(control, {
        "--seam": slot.pitch * (atEnd ? 0.8 : 0.5),
        "--pin": Math.max(10, slot.width * 0.15),
      });
      attach(control, layout, slot, {
        left,
        top: (-slot.width * CARD_RATIO) / 2 - 8,
        width: slot.pitch,
        height: slot.depth + 4,
      });
      return control;
    });
  }

  #controls() {
    return [...this.element.querySelectorAll("button")].filter((control) => !control.disabled);
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const controls = this.#controls();
    const from = controls.findIndex((control) => control === event.target);
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: controls.length - 1 }[
      event.key
    ];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = controls[to];
    focus(next);
    // As in a group of radio buttons, the choice of gap follows the focus.
    if (next?.classList.contains("gap")) next.click();
  }
}
