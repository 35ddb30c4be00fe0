// The first screen: the title, and the set-up of either way to play.

import { CARDS } from "./art/cards.js";
import { ICONS, logo, portrait } from "./art/emblems.js";
import { art, button, h, redraw } from "./dom.js";
import { field, form, nameField } from "./forms.js";
import { openGuide } from "./guide.js";
import { cleanName } from "./names.js";
import { hasServer } from "./room/client.js";
import { codeIn } from "./room/code.js";
import { PLAYER_COUNTS, saveSettings } from "./storage.js";
import { cardElement } from "./table/sprites.js";
import { reason, text } from "./text/index.js";

/** @import { App } from "./main.js" */
/** `invited` says that the code came in a link. @typedef {{ rooms?: boolean, code?: string, invited?: boolean, problem?: string }} Arrival */

function dogFan() {
  const cards = CARDS.slice(0, 7).map((card, index) => {
    const element = cardElement(card);
    element.dataset.held = "";
    element.style.setProperty("--turn", String(index - 3));
    return element;
  });
  return h("div", { class: "dog-fan" }, ...cards, art(portrait(), "portrait"));
}

export class HomeScreen {
  #title = h("header", { class: "title" });
  #panel = h("div", { class: "panel" });
  element = h("main", { class: "home" }, this.#title, this.#panel);
  /** @type {"unknown" | "present" | "absent"} */
  #server = "unknown";
  #entering = false;
  #rooms;
  #code;
  #invited;
  /** Whether the player came with a code, so that joining is the main thing to do. */
  #joining;
  #problem;
  #app;

  /** @param {App} app @param {Arrival} [arrival] */
  constructor(app, { rooms = false, code = "", invited = false, problem = "" } = {}) {
    this.#app = app;
    this.#rooms = rooms;
    this.#code = code;
    this.#invited = invited;
    this.#joining = code !== "";
    this.#problem = problem;
    if (rooms) void this.#findServer();
  }

  draw() {
    const { settings, switchLanguage } = this.#app;
    redraw(this.#title, [], () => [
      h("h1", {}, art(logo(), "logo"), h("span", { class: "spoken" }, text.title)),
      h("p", {}, text.tagline),
      dogFan(),
      h(
        "div",
        { class: "links" },
        button({ class: "chip" }, openGuide, text.help),
        button({ class: "chip", "data-key": "language" }, switchLanguage, text.otherLanguage),
      ),
    ]);
    this.element.toggleAttribute("data-joining", this.#joining);
    this.element.toggleAttribute("data-many-names", !this.#rooms && settings.players > 2);
    const serverless = this.#server === "absent";
    redraw(
      this.#panel,
      [this.#rooms, serverless, this.#entering, this.#problem, settings.players],
      () => [
        h(
          "div",
          { class: "segments modes", role: "group", "aria-label": text.mode },
          this.#mode(false, ICONS.phone, text.onePhone),
          this.#mode(true, ICONS.phones, text.ownPhones),
        ),
        !this.#rooms ? this.#onePhone() : serverless ? this.#noServer() : this.#ownPhones(),
      ],
    );
  }

  /** @param {boolean} rooms @param {string} icon @param {string} label */
  #mode(rooms, icon, label) {
    const choose = () => {
      this.#rooms = rooms;
      if (rooms && this.#server !== "present") void this.#findServer();
      this.draw();
    };
    return button(
      {
        "aria-pressed": String(this.#rooms === rooms),
        "data-key": `rooms-${rooms}`,
        disabled: this.#entering,
      },
      choose,
      art(icon),
      label,
    );
  }

  async #findServer() {
    this.#server = (await hasServer()) ? "present" : "absent";
    this.draw();
  }

  #onePhone() {
    const { settings, hasRules } = this.#app;
    if (!hasRules)
      return h("div", { class: "setup" }, h("p", { class: "problem", role: "alert" }, text.noWasm));
    const counts = PLAYER_COUNTS.map((count) => {
      const choose = () => {
        settings.players = count;
        this.draw();
      };
      return button(
        { "aria-pressed": String(settings.players === count), "data-key": `players-${count}` },
        choose,
        text.people(count),
      );
    });
    const names = settings.names.slice(0, settings.players).map((value, seat) =>
      h(
        "span",
        { class: "named", "data-seat": seat },
        art(ICONS.paw, "avatar"),
        nameField(
          {
            value,
            placeholder: text.player(seat + 1),
            "aria-label": text.nameOf(seat + 1),
            enterkeyhint: "next",
          },
          (name) => (settings.names[seat] = name),
        ),
      ),
    );
    const start = () => {
      saveSettings(settings);
      this.#app.playLocally(settings.names.slice(0, settings.players));
    };
    return form(
      "setup",
      start,
      h("p", { class: "label", id: "player-count" }, text.playerCount),
      h("div", { class: "segments", role: "group", "aria-labelledby": "player-count" }, ...counts),
      h("p", { class: "label" }, text.names),
      h("div", { class: "names" }, ...names),
      h("button", { class: "button gold wide" }, text.start),
    );
  }

  #ownPhones() {
    const { settings } = this.#app;
    const [disabled, joining] = [this.#entering, this.#joining];
    const message = disabled ? text.connecting : this.#problem && reason(this.#problem);
    const status =
      message && h("p", { class: disabled ? "note" : "problem", role: "alert" }, message);
    const name = nameField(
      {
        value: settings.name,
        placeholder: text.myName,
        "aria-label": text.myName,
        enterkeyhint: joining ? "go" : "next",
        "data-key": "name",
      },
      (typed) => (settings.name = typed),
    );
    const code = field(
      {
        value: this.#code,
        class: "code",
        placeholder: text.roomCode,
        "aria-label": text.roomCode,
        autocapitalize: "characters",
        autocorrect: "off",
        enterkeyhint: "go",
        "data-key": "code",
      },
      (typed) => (this.#code = typed),
    );
    const [main, minor] = ["button gold wide", "button"];
    const join = h(
      "button",
      { class: joining ? main : minor, "data-key": "join", disabled },
      text.join,
    );
    const create = button(
      { class: joining ? minor : main, "data-key": "create", disabled },
      () => this.#enter(null),
      text.createRoom,
    );
    const submit = () => this.#enter(this.#code);
    const or = h("p", { class: "divider" }, text.or);
    if (!joining)
      return h(
        "div",
        { class: "setup" },
        name,
        create,
        or,
        form("joining", submit, code, join),
        status,
      );
    const heading = this.#invited && h("h2", {}, text.invited);
    return form("setup invited", submit, heading, code, name, status, join, or, create);
  }

  #noServer() {
    return h(
      "div",
      { class: "setup no-server" },
      h("h2", {}, text.noServer),
      h("p", {}, text.getServer),
      h("code", {}, "cargo xtask demo gakgae --host"),
      h("p", {}, text.openServer),
      location.protocol !== "file:" &&
        button({ class: "button" }, () => void this.#findServer(), text.checkAgain),
    );
  }

  /** @param {string | null} typed A code, or any text that holds one; null creates a room. */
  #enter(typed) {
    const { settings } = this.#app;
    const code = typed === null ? null : codeIn(typed);
    this.#entering = code !== "";
    this.#problem = code !== "" ? "" : typed?.trim() ? "unknown-room" : "no-code";
    this.draw();
    if (!this.#entering) return;
    saveSettings(settings);
    this.#app.enterRoom({ code, name: cleanName(settings.name) }, (problem) => {
      this.#entering = false;
      this.#problem = problem;
      this.draw();
    });
  }
}
