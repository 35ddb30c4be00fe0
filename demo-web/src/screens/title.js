/** @import { App, Screen } from "../app.js" */
import { icon } from "../art/icons.js";
import { piecePicture } from "#board/pieces.js";
import { boardSurface } from "#board/wood.js";
import { button, fill, html } from "../elements.js";
import { reopenFile } from "../replay/files.js";
import { words } from "../text/language.js";
import { openHelp } from "./help.js";

function emblem() {
  return html(
    "div",
    { class: "emblem" },
    html("div", { class: "slab" }, ...boardSurface()),
    piecePicture({ side: "han", kind: "general" }),
    piecePicture({ side: "cho", kind: "general" }),
  );
}

/**
 * @param {App} app
 * @param {"damagedLink" | "newerLink" | "damagedSave"} [problem]
 * @returns {Screen}
 */
export function titleScreen(app, problem) {
  return () => {
    const text = words();
    const { game } = app.match;
    const unfinished = app.match.inProgress();
    /** @type {(label: string, action: () => void) => HTMLElement} */
    const link = (label, action) => button({ class: "link" }, action, label);
    const place = app.filePlace();
    const [replaced] = app.match.restorable();
    const lost = !unfinished && replaced && !replaced.outcome();
    const links = [
      lost && link(text.restore, () => app.restoreGame()),
      game && !unfinished && link(text.lastGame, () => app.review()),
      place && link(text.lastFile, () => reopenFile(app, place)),
    ];
    const actions = html(
      "div",
      { class: "title-actions" },
      problem && html("p", { class: "problem", role: "alert" }, text[problem]),
      unfinished && button({ class: "big primary" }, () => app.showGame(), text.resume),
      button({ class: unfinished ? "big" : "big primary" }, () => app.newGame(), text.start),
      html(
        "div",
        { class: "pair" },
        button({ class: "plain" }, openHelp, icon("help"), text.help),
        button({ class: "plain" }, () => app.recordField.click(), icon("open"), text.openRecord),
      ),
      links.some(Boolean) && html("div", { class: "links" }, ...links),
      html("p", { class: "promise" }, text.promise),
    );
    const heading = html("div", {}, html("h1", {}, text.name), html("p", {}, text.tagline));
    app.title.classList.toggle("troubled", problem !== undefined);
    app.title.classList.toggle("crowded", links.filter(Boolean).length + Number(unfinished) > 1);
    fill(app.title, emblem(), html("div", { class: "title-text" }, heading, actions));
  };
}
