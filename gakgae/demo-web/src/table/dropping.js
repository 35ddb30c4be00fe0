// Going on without a player.

import { ask, confirmFirst } from "../dialogs.js";
import { text } from "../text/index.js";

/** @import { View } from "gakgae" */

/** @param {View} view @param {number} seat */
export const isWithdrawn = (view, seat) => Boolean(view.withdrawn?.includes(seat));

/** @param {View} view @param {number} seat */
const isInPlay = (view, seat) => view.phase !== "over" && view.handSizes[seat] > 0;

/** Whether the game waits in vain for this seat. @param {import("./table.js").TableModel} model @param {number} seat */
export const holdsUp = ({ view, overdue }, seat) =>
  Boolean(overdue?.[seat]) && isInPlay(view, seat);

/** @param {string} name @param {() => void} drop */
export const askToDrop = (name, drop) => confirmFirst(text.dropNow, text.dropAsk(name), drop);

/**
 * The menu's item for dropping a player, if there is one to drop.
 * @param {View} view @param {string[]} names @param {(seat: number) => void} drop
 * @param {number} [spared] A seat that is not offered.
 */
export function dropItems(view, names, drop, spared) {
  const answers = names.flatMap((label, seat) =>
    isInPlay(view, seat) && seat !== spared
      ? [{ label, press: () => askToDrop(label, () => drop(seat)) }]
      : [],
  );
  const item = { label: text.drop, press: () => ask(text.drop, text.dropWho, answers) };
  return answers.length > 0 ? [item] : [];
}
