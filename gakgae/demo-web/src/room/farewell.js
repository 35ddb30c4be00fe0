// Tells a room of a leave that could not be delivered at the time. The player has moved on, so this
// works unseen, and carries on after a reload.

import { noteLeave, undeliveredLeaves } from "../storage.js";
import { Link, NOT_A_SEAT, SEAT_IS_GONE, retryDelay } from "./link.js";

/** @import { Seat } from "../storage.js" */

/** @param {Seat} seat @param {number} failures */
function deliver(seat, failures) {
  const retry = () => setTimeout(() => deliver(seat, failures + 1), retryDelay(failures));
  /** @param {{ type: string, code: string }} message */
  const message = ({ type, code }) => {
    if (type === "joined") link.send({ type: "leave" });
    if (type !== "error" && type !== "bye") return;
    link.close();
    if ([...SEAT_IS_GONE, ...NOT_A_SEAT].includes(code)) noteLeave(seat, true);
    else retry();
  };
  const greeting = { type: "resume", ...seat };
  const link = new Link(seat.code, greeting, { message, lost: retry });
}

/** @param {Seat} seat */
export function leaveLater(seat) {
  noteLeave(seat, false);
  deliver(seat, 0);
}

export const deliverLeaves = () => undeliveredLeaves().forEach((seat) => deliver(seat, 0));
