// The result, laid over the board alone so that the cards and 새 판 stay within reach.

/** @import { Game, Outcome, Side } from "janggi" */
/** @import { App } from "../app.js" */
import { outcomeLine, reasonOf, verdict } from "#viewer/status.js";
import { icon } from "../art/icons.js";
import { asOneText, share } from "../device/share.js";
import { button, fill, html, set } from "../elements.js";
import { linkTo } from "../link.js";
import { formationsOf } from "../match.js";
import { words } from "../text/language.js";

/** @param {Outcome} outcome */
const emojiOf = (outcome) => (outcome.winner ? "🏆" : "🤝");

/** @param {App["match"]["tally"]} tally */
function tallyTable(tally) {
  /** @type {(side: Side, other: Side) => HTMLElement} */
  const line = (side, other) =>
    html(
      "p",
      { class: side },
      html("b", {}, words().sides[side]),
      ` ${words().record(tally[side], tally[other], tally.draw)}`,
    );
  const heading = html("h3", {}, words().tally);
  return html("div", { class: "tally" }, heading, line("cho", "han"), line("han", "cho"));
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {HTMLElement} feedback Where to say what happened.
 */
async function shareResult(game, outcome, feedback) {
  const text = `${emojiOf(outcome)} ${words().shareText(outcomeLine(words(), outcome), game.ply())}`;
  const url = linkTo(game);
  const how = await share(text, url);
  if (how !== "failed") {
    fill(feedback, how === "copied" && words().copied);
    return;
  }
  const field = html("textarea", { readonly: true, rows: 3 }, asOneText(text, url));
  fill(feedback, html("label", {}, words().copyByHand, field));
  feedback.closest(".result")?.classList.add("by-hand");
  field.focus();
  field.select();
}

/**
 * @param {App} app
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {boolean} justEnded If so, it fades in, and takes no tap until it has been seen.
 */
export function showResult(app, game, outcome, justEnded) {
  const text = words();
  const feedback = html("div", { class: "feedback", role: "status" });
  const onShare = () => shareResult(game, outcome, feedback);
  const panel = html(
    "div",
    { class: "result", role: "dialog", "aria-labelledby": "verdict", tabindex: -1 },
    html(
      "div",
      { class: "headline" },
      html("span", { class: "emoji" }, emojiOf(outcome)),
      html("h2", { id: "verdict", class: outcome.winner }, verdict(text, outcome.winner)),
      html("p", { class: "reason" }, reasonOf(text, outcome)),
    ),
    app.match.isCounted() && tallyTable(app.match.tally),
    button({ class: "big primary" }, () => app.beginGame(formationsOf(game)), text.again),
    html(
      "div",
      { class: "pair" },
      button({ class: "plain" }, onShare, icon("share"), text.share),
      button({ class: "plain" }, () => app.review(), icon("list"), text.review),
    ),
    feedback,
  );
  set(app.table.stage, { "data-ending": justEnded && outcome.reason });
  panel.addEventListener("keydown", (event) => event.key === "Escape" && app.review());
  fill(app.table.overlay, panel);
  panel.focus();
}
