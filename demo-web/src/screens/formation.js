// The dialog in which Han, and then Cho, places horses and elephants.

/** @import { Side } from "janggi" */
/** @import { Formations } from "../device/settings.js" */
import { Game } from "janggi";
import { piecePicture } from "#board/pieces.js";
import { FORMATIONS, remember, settings } from "../device/settings.js";
import { button, fill, html, set } from "../elements.js";
import { COLUMNS, SQUARES } from "#board/squares.js";
import { words } from "../text/language.js";
import { openDialog } from "../view/dialog.js";

/**
 * @param {Side} side
 * @param {(typeof FORMATIONS)[number]} formation
 */
function pictures(side, formation) {
  const pieces = [...formation].map((letter) =>
    piecePicture({ side, kind: letter === "H" ? "horse" : "elephant" }),
  );
  return html("span", { class: "row" }, ...pieces);
}

/**
 * Both back ranks as the library sets them, since Han's order runs against the screen's.
 * @param {Formations} formations
 */
function backRanks(formations) {
  const { board } = new Game(formations).snapshot();
  return [...SQUARES.slice(0, COLUMNS), ...SQUARES.slice(-COLUMNS)].map((square) => {
    const piece = board[square];
    return html("span", {}, piece && piecePicture(piece));
  });
}

/** @param {() => void} onStart */
export function openFormations(onStart) {
  const text = words();
  // Nothing is remembered of a dialog that is closed without starting.
  const chosen = { han: settings.han, cho: settings.cho };
  const preview = html("div", {
    class: "ranks-preview",
    role: "img",
    "aria-label": text.formationPreview,
  });
  const steps = /** @type {const} */ (["han", "cho"]).map((side, index) => {
    const choices = FORMATIONS.map((formation) => {
      function choose() {
        chosen[side] = formation;
        draw("cho");
      }
      return button(
        { class: "choice" },
        choose,
        pictures(side, formation),
        text.formations[formation],
      );
    });
    const group = html(
      "div",
      { class: `step ${side}`, role: "group", "aria-labelledby": `step-${side}` },
      html("h3", { id: `step-${side}`, "data-number": index + 1 }, text.chooses[side]),
      html("div", { class: "choices" }, ...choices),
    );
    return { side, group, choices };
  });

  /** @param {Side} chooser */
  function draw(chooser) {
    for (const { side, group, choices } of steps) {
      set(group, { "aria-current": side === chooser && "step" });
      choices.forEach((choice, index) => {
        set(choice, { "aria-pressed": String(FORMATIONS[index] === chosen[side]) });
      });
    }
    fill(preview, ...backRanks(chosen));
  }

  function start() {
    remember(chosen);
    close();
    onStart();
  }

  draw("han");
  steps[0].choices[FORMATIONS.indexOf(settings.han)].autofocus = true;
  const close = openDialog(
    "formations",
    text.formationTitle,
    html("p", { class: "hint" }, text.formationNote),
    steps[0].group,
    preview,
    steps[1].group,
    button({ class: "big primary" }, start, text.confirmFormations),
  );
}
