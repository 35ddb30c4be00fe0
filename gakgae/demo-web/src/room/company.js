// Who is in a room: their names, what has just happened to them, and who a deal would leave out.

import { ask } from "../dialogs.js";
import { PLAYER_COUNTS } from "../storage.js";
import { isWithdrawn } from "../table/dropping.js";
import { displayNames, text } from "../text/index.js";

/** @import { Player, Room, RoomClient } from "./client.js" */

/** @param {Room} room */
const everybody = ({ players, waiting = [] }) => [...players, ...waiting];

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

/**
 * Deals to those who are here. It asks first if that leaves out somebody whom the host has not
 * already gone on without.
 * @param {RoomClient} client @param {"start" | "rematch"} type
 */
export function deal(client, type) {
  const { room } = client;
  if (!room) return;
  const missed = room.players.filter(
    ({ presence }, seat) => presence === "away" && !(room.view && isWithdrawn(room.view, seat)),
  );
  const press = () => client.request(type, { skipAway: true });
  if (missed.length === 0 || !enoughAreHere(room)) return press();
  ask(text.someoneAway, text.skipAsk(namesIn(room, missed)), [
    { label: text.skip, press, kind: "gold" },
  ]);
}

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
