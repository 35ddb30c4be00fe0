// The room for a player without cards, before a game or during one: the invitation, and who is in.

import { ICONS, logo, portrait } from "../art/emblems.js";
import { openSheet } from "../dialogs.js";
import { art, button, h, redraw } from "../dom.js";
import { form, nameField } from "../forms.js";
import { openGuide } from "../guide.js";
import { cleanName } from "../names.js";
import { PLAYER_COUNTS, saveSettings } from "../storage.js";
import { text } from "../text/index.js";
import { enoughAreHere, isSeated, members, namesIn } from "./company.js";
import { invitationCard } from "./invitation.js";
import { askToLeave, askToRemove, askToStop, deal } from "./questions.js";

/** @import { App } from "../main.js" */
/** @import { Room, RoomClient } from "./client.js" */

/** @param {string} name The present one. @param {RoomClient} client @param {App} app */
function askForName(name, client, { settings }) {
  openSheet(text.rename, "short", (close) => {
    const submit = () => {
      close();
      saveSettings(Object.assign(settings, { name }));
      client.request("rename", { name: cleanName(name) });
    };
    const input = nameField(
      {
        value: name,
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

/** A row for each of the room's five places. @param {Room} room @param {RoomClient} client @param {App} app */
export function placeRows(room, client, app) {
  const { you, host } = room;
  const people = members(room);
  const names = namesIn(room, people);
  /** @param {string} words @param {string} kind */
  const tag = (words, kind) => h("span", { class: `tag ${kind}` }, words);
  /** @param {string} key @param {string} label @param {string} icon @param {() => void} press */
  const tool = (key, label, icon, press) =>
    button({ class: "row-button", "data-key": key, "aria-label": label }, press, art(icon));
  return Array.from({ length: Math.max(...PLAYER_COUNTS) }, (_, place) => {
    if (place >= people.length)
      return h("li", { class: "vacant", "aria-hidden": "true" }, text.emptySeat);
    const { id, name, presence } = people[place];
    const seated = isSeated(room, id);
    return h(
      "li",
      { "data-seat": place, "data-presence": presence },
      art(ICONS.paw, "avatar"),
      h("span", { class: "name" }, names[place]),
      id === you && tag(text.you, ""),
      id === host && tag(text.host, "host"),
      presence !== "here"
        ? tag(text[presence], "absent")
        : !seated && room.phase !== "lobby" && id !== you && tag(text.waits, "gone"),
      !seated &&
        (id === you
          ? tool("rename", text.rename, ICONS.pencil, () => askForName(name, client, app))
          : you === host &&
            tool(`remove-${id}`, `${text.remove}: ${names[place]}`, ICONS.close, () =>
              askToRemove(client, id, names[place]),
            )),
    );
  });
}

/** What the player is waiting for, if anything. @param {Room} room */
function outlook(room) {
  const hosting = room.you === room.host;
  if (room.phase === "playing") {
    const seated = room.players.filter(({ presence }) => presence !== "left");
    const anyHere = seated.some(({ presence }) => presence === "here");
    return anyHere && !hosting ? text.nowPlaying(namesIn(room, seated)) : text.playersAway;
  }
  if (!hosting) return text.waitForHost;
  if (enoughAreHere(room)) return "";
  return members(room).length < PLAYER_COUNTS[0] ? text.needPlayers : text.needReturn;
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
    const [hosting, late, note] = [room.you === room.host, room.phase !== "lobby", outlook(room)];
    const ready = enoughAreHere(room) && client.canAct;
    this.element.toggleAttribute("data-late", late);
    redraw(this.#invitation, [room.code, invitation], () =>
      invitation ? invitationCard(room.code, invitation) : [],
    );
    redraw(this.#heading, late, () => [
      h("h1", {}, text.lobby),
      button({ class: "chip" }, openGuide, text.help),
      button({ class: "chip", "data-key": "language" }, app.switchLanguage, text.otherLanguage),
      late && h("h2", {}, text.nextGame),
    ]);
    redraw(this.#seats, [room.players, room.waiting, room.host, late], () =>
      placeRows(room, client, app),
    );
    redraw(this.#footer, [hosting, room.phase, note, ready], () => [
      note && h("p", { class: "note", role: "status" }, note),
      button({ class: "button", "data-key": "leave" }, () => askToLeave(client), text.leave),
      hosting &&
        (room.phase === "playing"
          ? button({ class: "button gold", "data-key": "stop" }, () => askToStop(client), text.stop)
          : button(
              { class: "button gold", "data-key": "start", disabled: !ready },
              () => deal(client),
              text.start,
            )),
    ]);
  }
}
