// The strip above every screen: home, language, sound and help.

/** @import { App } from "../app.js" */
import { icon } from "../art/icons.js";
import { remember, settings } from "../device/settings.js";
import { playClick } from "../device/sound.js";
import { button, fill, html, set } from "../elements.js";
import { openHelp } from "../screens/help.js";
import { words } from "../text/language.js";

function soundSwitch() {
  const element = button({ class: "round", "aria-label": words().sound }, () => {
    remember({ sound: !settings.sound });
    playClick(false);
    draw();
  });
  function draw() {
    set(element, { "aria-pressed": String(settings.sound) });
    fill(element, icon(settings.sound ? "sound" : "muted"));
  }
  draw();
  return element;
}

/**
 * @param {App} app
 * @param {boolean} onTitle The title has its own heading and its own way to the help.
 */
export function drawBar(app, onTitle) {
  const language = settings.language === "ko" ? "en" : "ko";
  function switchLanguage() {
    remember({ language });
    app.redraw();
    app.bar.querySelector("button[lang]")?.closest("button")?.focus();
  }
  const home = { class: "round", "aria-label": words().home };
  fill(
    app.bar,
    !onTitle && button(home, () => app.showTitle(), icon("home")),
    app.table.heading,
    !onTitle && html("h1", {}, words().name),
    button({ class: "language", lang: language }, switchLanguage, words().otherLanguage),
    soundSwitch(),
    !onTitle && button({ class: "round", "aria-label": words().help }, openHelp, icon("help")),
  );
}
