// Starts the page where the player left it, and moves between its screens.

import { ready } from "gakgae";
import { cardSheet } from "./art/cards.js";
import { ask, closeMenus, notices, notify } from "./dialogs.js";
import { h } from "./dom.js";
import { stopEchoes } from "./echo.js";
import { whenLookingAway } from "./glance.js";
import { HomeScreen } from "./home.js";
import { LocalScreen, newGame } from "./local.js";
import { displayNames } from "./names.js";
import { codeIn } from "./room/code.js";
import { deliverLeaves } from "./room/farewell.js";
import { RoomScreen } from "./room/screen.js";
import {
  gameInProgress,
  loadGame,
  loadSeat,
  loadSettings,
  saveSettings,
  tabIsLocal,
} from "./storage.js";
import { text, useLanguage } from "./text/index.js";

/** @typedef {{ element: HTMLElement, draw: () => void }} Screen */
/**
 * @typedef {object} App
 * @property {import("./storage.js").Settings} settings
 * @property {boolean} hasRules Whether the wasm runs here. A room needs none: its server has the rules.
 * @property {(screen: Screen) => void} show
 * @property {() => void} switchLanguage
 * @property {(arrival?: import("./home.js").Arrival) => void} goHome
 * @property {(names: string[]) => void} playLocally
 * @property {(entry: import("./room/client.js").Entry, turnedAway: (problem: string) => void) => void} enterRoom
 */

const sheet = h("div", { class: "art-sheet" });
const stage = h("div");
/** @type {Screen | null} */
let current = null;

/** @type {App} */
const app = {
  settings: loadSettings(),
  hasRules: false,
  show(screen) {
    current = screen;
    closeMenus();
    document.title = text.title;
    stage.replaceChildren(screen.element);
    screen.draw();
  },
  switchLanguage() {
    app.settings.language = app.settings.language === "ko" ? "en" : "ko";
    saveSettings(app.settings);
    applyLanguage();
    current?.draw();
  },
  goHome: (arrival) => app.show(new HomeScreen(app, arrival)),
  playLocally(names) {
    const deal = () => app.show(new LocalScreen(app, { game: newGame(names.length), names }, true));
    const earlier = gameInProgress();
    if (!earlier) return deal();
    // Another tab may play on while the question is open.
    const carryOn = () => app.show(new LocalScreen(app, gameInProgress() ?? earlier));
    ask(text.inProgress, text.inProgressAsk(displayNames(earlier.names)), [
      { label: text.carryOn, press: carryOn, kind: "gold" },
      { label: text.replaceGame, press: deal, kind: "red" },
    ]);
  },
  enterRoom: (entry, turnedAway) =>
    new RoomScreen(app, (entry.code && loadSeat(entry.code)) || entry, turnedAway),
};

function applyLanguage() {
  useLanguage(app.settings.language);
  document.title = text.title;
  sheet.innerHTML = cardSheet((card) => text.breeds[card]);
}

function resume() {
  const online = location.protocol.startsWith("http");
  const linked = new URLSearchParams(location.search).get("room") ?? "";
  const code = codeIn(linked) || linked;
  if (online) deliverLeaves();
  const seat = online && !tabIsLocal() && loadSeat(code);
  if (seat) return app.show(new RoomScreen(app, seat));
  if (code) return app.goHome({ rooms: true, code, invited: true });
  const local = app.hasRules && loadGame();
  if (local === "unreadable") notify(text.notResumed);
  else if (local) return app.show(new LocalScreen(app, local));
  app.goHome();
}

for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => document.documentElement.toggleAttribute("data-keyboard", type === "keydown"),
    true,
  );
}

const onePhone = () => (current instanceof LocalScreen ? current : null);
addEventListener("storage", () => onePhone()?.followStorage());
whenLookingAway(() => {
  onePhone()?.cover();
  // A page that was asleep has missed its storage events.
  onePhone()?.followStorage();
});

async function start() {
  app.hasRules = await ready().then(
    () => true,
    () => false,
  );
  document.querySelector(".unsupported")?.remove();
  document.body.append(sheet, stage, notices);
  stopEchoes();
  applyLanguage();
  resume();
}

void start();
