// What a player is asked before the room does something that cannot be undone.

import { ask, confirmFirst } from "../dialogs.js";
import { text } from "../text/index.js";
import { enoughAreHere, members, namesIn } from "./company.js";

/** @import { RoomClient } from "./client.js" */

/**
 * Deals to those who are here. The request names whom the host agreed to leave out, so the server
 * refuses it if anybody else has gone by the time that it arrives.
 * @param {RoomClient} client
 */
export function deal(client) {
  const { room } = client;
  if (!room) return;
  const missed = members(room).filter(({ presence, excused }) => presence === "away" && !excused);
  const type = room.phase === "lobby" ? "start" : "rematch";
  if (missed.length === 0 || !enoughAreHere(room)) return client.request(type, { skipAway: [] });
  const press = () => client.request(type, { skipAway: missed.map(({ id }) => id) });
  ask(text.someoneAway, text.skipAsk(namesIn(room, missed)), [
    { label: text.skip, press, kind: "gold" },
  ]);
}

/** @param {RoomClient} client */
export function askToLeave(client) {
  const { room } = client;
  // A guest in the lobby loses nothing that joining again would not bring back.
  if (room?.phase === "lobby" && room.you !== room.host) return client.leave();
  const last = room && members(room).length === 1;
  confirmFirst(text.leave, last ? text.closeAsk : text.leaveAsk, () => client.leave());
}

/** @param {RoomClient} client @param {number} player @param {string} name */
export const askToRemove = (client, player, name) =>
  confirmFirst(text.remove, text.removeAsk(name), () => client.request("remove", { player }));

/** @param {RoomClient} client */
export const askToStop = (client) =>
  confirmFirst(text.stop, text.stopAsk, () => client.request("stop"));
