// Which screen is showing, and every way from one to another.

/** @import { Game } from "janggi" */
/** @import { Formations } from "./device/settings.js" */
/** @import { Collection } from "./replay/collection.js" */
/** @import { Place } from "./replay/place.js" */
/** @import { Source } from "./replay/screen.js" */
import { pieceShapes } from "#board/pieces.js";
import { holdBack } from "./device/back.js";
import { SETTINGS_KEY, followSettings, settings } from "./device/settings.js";
import { fill, html, set } from "./elements.js";
import { gameIn } from "./link.js";
import { GAME_KEY, Match } from "./match.js";
import { recordField, reopenFile } from "./replay/files.js";
import { keepPlace, keptPlace } from "./replay/place.js";
import { replayScreen } from "./replay/screen.js";
import { openFormations } from "./screens/formation.js";
import { Play } from "./screens/play.js";
import { titleScreen } from "./screens/title.js";
import { words } from "./text/language.js";
import { drawBar } from "./view/bar.js";
import { notify, toast } from "./view/notices.js";
import { ignoreStrayPresses } from "./view/presses.js";
import { Table } from "./view/table.js";

/**
 * Draws a screen, again after each change of language. The signal ends what it started.
 * @typedef {(signal: AbortSignal) => void} Screen
 * @typedef {"title" | "game" | "replay"} ScreenName
 */

export class App {
  match = new Match(() => notify(words().cannotSave));
  table = new Table();
  recordField = recordField(this);
  bar = html("div", { class: "bar" });
  title = html("div", { class: "title" });
  element = html("main", { tabindex: -1 }, this.bar, this.title, this.table.element);
  /** @type {{ name: ScreenName, draw: Screen }} */
  screen = { name: "title", draw: titleScreen(this) };
  showing = new AbortController();
  /**
   * Where Back leads from this screen, if not out of the page.
   * @type {(() => void) | null}
   */
  back = null;
  /**
   * What a replay does when another tab changes the game. Any other screen is drawn again.
   * @type {(() => void) | null}
   */
  follow = null;
  /** @type {Collection | null} The file that was opened last. The title leads back to it. */
  collection = null;
  /** @type {Place | null} The place in that file, while a reload has not yet read it again. */
  unread = null;

  start() {
    fill(document.body, pieceShapes(), this.element, this.recordField, toast);
    const intact = this.match.load();
    const kept = keptPlace();
    if (kept.file) this.unread = kept;
    // The spare entry of the history tells a reload from a new visit.
    const place = history.state?.spare && !location.hash ? kept : {};
    if (place.file && !place.closed) reopenFile(this, place);
    else if (place.own && this.match.game?.outcome()) this.review(place);
    else if (intact || gameIn(location.hash)) this.followAddress();
    else this.show("title", titleScreen(this, "damagedSave"));
    addEventListener("hashchange", () => this.followAddress());
    addEventListener("popstate", () => this.goBack());
    addEventListener("storage", ({ key }) => {
      if (key === GAME_KEY || key === SETTINGS_KEY) this.followOtherTabs();
    });
    // A page in the back/forward cache is not told of changes.
    addEventListener("pageshow", ({ persisted }) => persisted && this.followOtherTabs());
    ignoreStrayPresses();
  }

  /** Tabs share one stored game. Each follows the others, or an idle one would overwrite it. */
  followOtherTabs() {
    followSettings();
    this.match.load();
    if (this.follow) this.follow();
    else this.redraw();
  }

  /** The browser's Back closes a dialog, or else leaves a replay. */
  goBack() {
    const dialog = document.querySelector("dialog");
    dialog?.close("back");
    // A pasted link is reported as Back is, and then as the change of fragment that opens it.
    if (location.hash) return;
    if (!dialog) this.back?.();
    else if (this.back) holdBack();
  }

  /** Opens the game in the address, else the one in progress, else the title. */
  followAddress() {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const linked = gameIn(location.hash);
    if (linked === "damaged") this.show("title", titleScreen(this, "damagedLink"));
    else if (linked === "newer") this.show("title", titleScreen(this, "newerLink"));
    else if (linked) this.showLinked(linked);
    else if (this.match.inProgress()) this.showGame();
    else this.showTitle();
  }

  /** @param {Game} game */
  showLinked(game) {
    const place = keptPlace();
    const kept = place.link === location.hash ? place : {};
    this.show("replay", replayScreen(this, { game }, kept));
  }

  /**
   * @param {ScreenName} name
   * @param {Screen} draw
   */
  show(name, draw) {
    this.screen = { name, draw };
    this.back = this.follow = null;
    this.keepFileClosed();
    this.redraw();
    // The control that led here is gone, and a keyboard must not be left nowhere.
    if (document.activeElement === document.body) this.element.focus();
  }

  /** The reader's place in the file that was opened last, if there is one. */
  filePlace() {
    return this.collection?.place() ?? this.unread;
  }

  keepFileClosed() {
    keepPlace({ ...this.filePlace(), closed: true });
  }

  redraw() {
    const { name, draw } = this.screen;
    this.showing.abort();
    this.showing = new AbortController();
    document.documentElement.lang = settings.language;
    document.title = words().documentTitle;
    set(this.element, { "data-screen": name });
    fill(this.title).hidden = name !== "title";
    this.table.clear();
    this.table.element.hidden = name === "title";
    drawBar(this, name === "title");
    draw(this.showing.signal);
    this.table.measure();
  }

  /** Drops a shared game from the address, so that a reload does not return to it. */
  leaveLink() {
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }

  showTitle() {
    this.leaveLink();
    this.show("title", titleScreen(this));
  }

  /** @param {string} [news] Why this game is on the board, said once. */
  showGame(news) {
    this.leaveLink();
    this.show("game", (signal) => {
      const play = this.match.game && new Play(this, this.match.game, signal);
      if (news) play?.announce(news);
      news = "";
    });
  }

  /**
   * @param {Source} source
   * @param {Place} [place]
   */
  showReplay(source, place) {
    const fromResult = "own" in source && this.screen.name === "game";
    this.leaveLink();
    this.show("replay", replayScreen(this, source, place));
    holdBack();
    this.back = () => (fromResult ? this.showGame() : this.showTitle());
  }

  /** @param {Place} [place] */
  review(place) {
    if (this.match.game) this.showReplay({ game: this.match.game, own: true }, place);
  }

  newGame() {
    const replacing = this.screen.name !== "replay" && this.match.inProgress();
    openFormations(() => this.beginGame(settings, replacing));
  }

  /**
   * @param {Formations} [formations]
   * @param {boolean} [replacing] Whether the players knew of a game in progress when they asked.
   */
  beginGame(formations, replacing = false) {
    const { match } = this;
    // Another tab may have played since then, and a sleeping tab is not told at once.
    match.load();
    if (!replacing && match.inProgress() && match.game?.ply()) {
      return this.showGame(words().begunElsewhere);
    }
    match.begin(formations);
    this.showGame();
  }

  restoreGame() {
    this.match.load();
    this.match.restore();
    this.showGame(words().restored(this.match.restorable()[0]?.ply()));
  }
}
