// A room's code, link and QR code.

import { picture } from "../art/emblems.js";
import { notify } from "../dialogs.js";
import { art, button, h, set } from "../dom.js";
import { text } from "../text/index.js";

/** @import { Invitation } from "./client.js" */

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
export function invitationCard(code, { url, qr, localOnly }) {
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
