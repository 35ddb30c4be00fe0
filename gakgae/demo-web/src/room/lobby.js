// The room before a game: the invitation, and who has come.

import { ICONS, logo, picture, portrait } from "../art/emblems.js";
import { notify, openSheet } from "../dialogs.js";
import { art, button, h, redraw, set } from "../dom.js";
import { field, form } from "../forms.js";
import { openGuide } from "../guide.js";
import { NAME_LENGTH, PLAYER_COUNTS, saveSettings } from "../storage.js";
import { text } from "../text/index.js";
import { deal, enoughAreHere, namesIn } from "./company.js";

/** @import { App } from "../main.js" */
/** @import { Invitation, Room, RoomClient } from "./client.js" */

const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + QUIET_ZONE * 2;
  const modules = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: run }) =>
        `M${index + QUIET_ZONE},${y + QUIET_ZONE}h${run.length}v1h-${run.length}z`,
    ),
  );
  const element = art(
    picture(`0 0 ${size} ${size}`, `<path shape-rendering="crispEdges" d="${modules.join("")}"/>`),
    "qr",
  );
  set(element, { role: "img", "aria-label": text.qr });
  return element;
}

/** @param {HTMLAnchorElement} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link.href);
    notify(text.copied);
  } catch {
    // Plain HTTP has no clipboard API, but may still copy a selection.
    getSelection()?.selectAllChildren(link);
    notify(document.execCommand("copy") ? text.copied : text.copyByHand);
  }
}

/** @param {string} code @param {Invitation} invitation */
function invitationCard(code, { url, qr, localOnly }) {
  const link = h("a", { href: url }, ...url.split(/(?=\?)/).flatMap((part) => [part, h("wbr")]));
  return [
    h("p", { class: "note" }, text.invite),
    h("p", { class: "room-code", "data-room-code": code, translate: "no" }, code),
    h(
      "div",
      { class: "share" },
      qrCode(qr),
      h(
        "div",
        {},
        link,
        button({ class: "button" }, () => void copy(link), text.copyLink),
      ),
    ),
    localOnly && h("p", { class: "note" }, text.localOnly),
  ];
}

/** @param {string} name The present one. @param {RoomClient} client @param {App} app */
function askForName(name, client, { settings }) {
  openSheet(text.rename, "short", (close) => {
    const submit = () => {
      close();
      saveSettings(Object.assign(settings, { name }));
      client.request("rename", { name });
    };
    const input = field(
      {
        value: name,
        maxlength: NAME_LENGTH,
        placeholder: text.myName,
        "aria-label": text.myName,
        enterkeyhint: "done",
        autofocus: true,
      },
      (typed) => (name = typed),
    );
    return [form("joining", submit, input, h("button", { class: "button gold" }, text.save))];
  });
}

/** @param {Room} room @param {RoomClient} client @param {App} app */
function seatRows(room, client, app) {
  const { players, you, host } = room;
  const names = namesIn(room);
  /** @param {string} words @param {string} kind */
  const tag = (words, kind) => h("span", { class: `tag ${kind}` }, words);
  return Array.from({ length: Math.max(...PLAYER_COUNTS) }, (_, seat) => {
    if (seat >= players.length)
      return h("li", { class: "vacant", "aria-hidden": "true" }, text.emptySeat);
    const { id, name, presence } = players[seat];
    const remove = () => client.request("remove", { player: id });
    return h(
      "li",
      { "data-seat": seat, "data-presence": presence },
      art(ICONS.paw, "avatar"),
      h("span", { class: "name" }, names[seat]),
      id === you && tag(text.you, ""),
      id === host && tag(text.host, "host"),
      presence !== "here" && tag(text[presence], "absent"),
      id === you &&
        button(
          { class: "row-button", "data-key": "rename", "aria-label": text.rename },
          () => askForName(name, client, app),
          art(ICONS.pencil),
        ),
      you === host &&
        id !== you &&
        button(
          {
            class: "row-button",
            "data-key": `remove-${id}`,
            "aria-label": `${text.remove}: ${names[seat]}`,
          },
          remove,
          art(ICONS.close),
        ),
    );
  });
}

export class Lobby {
  #invitation = h("section", { class: "panel invitation" });
  #heading = h("header");
  #seats = h("ul", { class: "seats" });
  #footer = h("footer");
  element = h(
    "main",
    { class: "lobby" },
    h("div", { class: "masthead" }, art(logo(), "logo"), art(portrait(), "pack")),
    this.#invitation,
    h("section", { class: "panel" }, this.#heading, this.#seats, this.#footer),
  );

  /** @param {Room} room @param {RoomClient} client @param {App} app */
  show(room, client, app) {
    const { invitation } = client;
    const [hosting, enough] = [room.you === room.host, enoughAreHere(room)];
    const alone = room.players.length < PLAYER_COUNTS[0];
    const ready = enough && client.status === "online" && !client.pending;
    redraw(this.#invitation, [room.code, invitation], () =>
      invitation ? invitationCard(room.code, invitation) : [],
    );
    redraw(this.#heading, [], () => [
      h("h1", {}, text.lobby),
      button({ class: "chip" }, openGuide, text.help),
      button({ class: "chip", "data-key": "language" }, app.switchLanguage, text.otherLanguage),
    ]);
    redraw(this.#seats, [room.players, room.host], () => seatRows(room, client, app));
    redraw(this.#footer, [hosting, enough, alone, ready], () => [
      !(hosting && enough) &&
        h(
          "p",
          { class: "note" },
          !hosting ? text.waitForHost : alone ? text.needPlayers : text.needReturn,
        ),
      button({ class: "button", "data-key": "leave" }, () => client.leave(), text.leave),
      hosting &&
        button(
          { class: "button gold", "data-key": "start", disabled: !ready },
          () => deal(client, "start"),
          text.start,
        ),
    ]);
  }
}
