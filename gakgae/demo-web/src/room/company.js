// Who is in a room: their names, and what has just happened to them.

import { displayNames } from "../names.js";
import { PLAYER_COUNTS } from "../storage.js";
import { isWithdrawn } from "../table/dropping.js";
import { text } from "../text/index.js";

/** @import { Player, Room } from "./client.js" */

/** @param {Room} room */
const everybody = ({ players, waiting = [] }) => [...players, ...waiting];

/** Those who hold one of the room's places. @param {Room} room */
export const members = (room) => everybody(room).filter(({ presence }) => presence !== "left");

/** Whether a player was dealt into the room's present game. @param {Room} room @param {number} player */
export const isSeated = (room, player) =>
  room.phase !== "lobby" && room.players.some(({ id }) => id === player);

/** Numbers come from ids, so nobody's changes when another player goes. @param {Room} room @param {Player[]} [some] */
export function namesIn(room, some = room.players) {
  const all = everybody(room);
  const names = displayNames(
    all.map(({ name }) => name),
    all.map(({ id }) => id),
  );
  return some.map((player) => names[all.indexOf(player)]);
}

/** @param {Room} room */
export const enoughAreHere = (room) =>
  everybody(room).filter(({ presence }) => presence === "here").length >= PLAYER_COUNTS[0];

/** What everybody should be told of the change between two states. @param {Room} before @param {Room} room */
export function tidings(before, room) {
  const lines = [];
  if (before.game === room.game && before.view && room.view) {
    const names = namesIn(room);
    for (const [seat, { id, presence }] of room.players.entries()) {
      const dropped = isWithdrawn(room.view, seat) && !isWithdrawn(before.view, seat);
      if (presence === "left" && before.players[seat].presence !== "left")
        lines.push(text.hasLeft(names[seat]));
      else if (dropped)
        lines.push(id === room.you ? text.youAreDropped : text.isDropped(names[seat]));
    }
    const known = everybody(before).map(({ id }) => id);
    const late = everybody(room).filter(({ id }) => !known.includes(id));
    if (late.length > 0) lines.push(text.joinsNext(namesIn(room, late)));
  }
  if (room.host === room.you && before.host !== room.you) lines.push(text.nowHost);
  return lines.join(" ");
}
