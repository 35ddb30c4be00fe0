/** @import { Kind } from "janggi" */
/** @import { Entry } from "../text/help-korean.js" */
import { html } from "../elements.js";
import { helpWords, words } from "../text/language.js";
import { moveDiagram } from "../view/diagram.js";
import { openDialog } from "../view/dialog.js";

/** @param {string[]} lines */
const items = (lines) => lines.map((line) => html("li", {}, line));

/** @param {Entry} entry */
const passage = ([heading, body]) => html("div", {}, html("h4", {}, heading), html("p", {}, body));

/** @param {Entry} entry */
const question = ([asked, answer]) =>
  html("details", {}, html("summary", {}, asked), html("p", {}, answer));

export function openHelp() {
  const text = helpWords();
  const pieces = /** @type {[Kind, Entry][]} */ (Object.entries(text.pieces)).map(([kind, entry]) =>
    html("div", { class: "piece-rule" }, moveDiagram(kind), passage(entry)),
  );
  const article = html(
    "article",
    { tabindex: 0, autofocus: true, "aria-labelledby": "help-title" },
    html("h3", {}, text.basicsTitle),
    html("ol", {}, ...items(text.basics)),
    html("h3", {}, text.piecesTitle),
    html("p", { class: "hint" }, text.legend),
    ...pieces,
    html("h3", {}, text.rulesTitle),
    ...text.rules.map(passage),
    html("h3", {}, text.tipsTitle),
    html("ul", {}, ...items(text.tips)),
    html("h3", {}, text.questionsTitle),
    ...text.questions.map(question),
    html("p", { class: "hint credit" }, text.credit),
  );
  openDialog("help", words().help, article);
}
