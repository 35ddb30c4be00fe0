// Steps through a finished game: the players' own, one from a link, or one from a record file.

/** @import { Game } from "janggi" */
/** @import { App, Screen } from "../app.js" */
/** @import { Source } from "./records.js" */
import { icon } from "../art/icons.js";
import { playClick } from "../device/sound.js";
import { button, fill, html, set, write } from "../elements.js";
import { words } from "../text/language.js";
import { Tool } from "../view/tools.js";
import { commentsOf, openPicker, playersOf, statedResult } from "./records.js";
import { saveRecord } from "./saving.js";

/**
 * @typedef {object} Replay
 * @property {Game} game
 * @property {boolean} [own] Whether it is the game on this device.
 * @property {Source} [source] The record that it came from.
 */

/**
 * @param {App} app
 * @param {Replay} replay
 */
function actions(app, { game, own, source }) {
  const text = words();
  const tools = [
    source &&
      source.all.length > 1 &&
      new Tool("list", text.pickGame, () => openPicker(app, source.all)),
    new Tool("open", text.openRecord, () => app.recordField.click()),
    new Tool("save", text.save("GIB"), () => saveRecord(game, source, "gib")),
    new Tool("save", text.save("PGN"), () => saveRecord(game, source, "pgn")),
  ];
  const lead = own
    ? button({ class: "primary lead" }, () => app.showGame(), text.showResult)
    : button({ class: "primary lead" }, () => app.newGame(), text.start);
  return html("div", { class: "tools" }, ...tools.map((tool) => tool && tool.element), lead);
}

/**
 * @param {App} app
 * @param {Replay} replay
 * @returns {Screen}
 */
export function replayScreen(app, replay) {
  const { game, source } = replay;
  const history = game.history();
  const end = history.length;
  // A record is read from its start. A game that was just played or shared opens on its result.
  let ply = source ? 0 : end;

  return (signal) => {
    const { table } = app;
    table.board.viewOnly = true;
    const text = words();
    const comments = source && commentsOf(source.record);
    const slider = html("input", { type: "range", min: 0, max: end, "aria-label": text.steps });
    /** @type {[name: "first" | "back" | "forward" | "last", key: string, target: () => number][]} */
    const steps = [
      ["first", "Home", () => 0],
      ["back", "ArrowLeft", () => ply - 1],
      ["forward", "ArrowRight", () => ply + 1],
      ["last", "End", () => end],
    ];
    const buttons = steps.map(([name, , target]) =>
      button({ class: "step-button", "aria-label": text[name] }, () => go(target()), icon(name)),
    );

    function draw() {
      table.board.game = ply === end ? game : game.at(ply);
      const snapshot = table.board.game.snapshot();
      table.draw(snapshot, history.slice(0, ply), source && playersOf(source.record));
      const ending = ply === end && source && statedResult(source.record);
      if (ending) table.say(ending);
      table.note.hidden = !comments?.size;
      write(table.note, comments?.get(ply) ?? "");
      table.note.scrollTop = 0;
      slider.value = String(ply);
      set(slider, { "aria-valuetext": text.count(ply) });
      // Unlike `disabled`, this keeps the focus on a button that has run out of moves.
      buttons.forEach((step, index) => {
        set(step, { "aria-disabled": ply === (index < 2 ? 0 : end) && "true" });
      });
    }

    /** @param {number} target */
    function go(target) {
      if (target < 0 || target > end || target === ply) return;
      const distance = target - ply;
      const { to, captured } = history[Math.min(ply, target)];
      ply = target;
      draw();
      if (to && distance === 1) playClick(captured !== null);
    }

    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const step = steps.find(([, key]) => key === event.key);
      const elsewhere = event.target instanceof Element && event.target.closest("dialog, input");
      if (!step || elsewhere || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      go(step[2]());
    }

    slider.addEventListener("input", () => go(slider.valueAsNumber));
    addEventListener("keydown", onKey, { signal });
    const stepper = html(
      "div",
      { class: "stepper" },
      ...buttons.slice(0, 2),
      slider,
      ...buttons.slice(2),
    );
    fill(table.controls, stepper, actions(app, replay));
    draw();
  };
}
