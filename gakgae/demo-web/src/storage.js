// What outlives a reload. Each record has its own key and a version, so that damage to one costs
// only that one. Storage may be blocked or full: nothing here throws.

import { Game } from "gakgae";
import { fitName } from "./names.js";

const VERSION = 1;
const HELD_SEATS = 8;

/** @typedef {{ language: "ko" | "en", players: number, names: string[], name: string }} Settings */
/** @typedef {{ code: string, token: string }} Seat */
/** @typedef {{ game: Game, names: string[] }} LocalGame */

/** @param {string} key @returns {Record<string, unknown> | "unreadable" | null} */
function read(key) {
  let stored;
  try {
    stored = localStorage.getItem(`gakgae.${key}`);
  } catch {
    return null;
  }
  if (stored === null) return null;
  try {
    const record = JSON.parse(stored);
    return record.version === VERSION ? record : "unreadable";
  } catch {
    return "unreadable";
  }
}

/** @param {string} key */
function remove(key) {
  try {
    localStorage.removeItem(`gakgae.${key}`);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** @param {string} key @param {object} record @returns {boolean} Whether it was kept. */
function write(key, record) {
  try {
    localStorage.setItem(`gakgae.${key}`, JSON.stringify({ version: VERSION, ...record }));
    return true;
  } catch {
    return false;
  }
}

export const PLAYER_COUNTS = [2, 3, 4, 5];

/** @param {unknown} value */
const asName = (value) => (typeof value === "string" ? fitName(value) : "");

/** @param {unknown} value @param {number} length */
const asNames = (value, length) =>
  Array.from({ length }, (_, seat) => asName(Array.isArray(value) ? value[seat] : ""));

/** @returns {Settings} */
export function loadSettings() {
  const record = read("settings");
  const { language, players, names, name } = record && record !== "unreadable" ? record : {};
  return {
    language: language === "en" ? "en" : "ko",
    players: PLAYER_COUNTS.find((count) => count === players) ?? 2,
    names: asNames(names, Math.max(...PLAYER_COUNTS)),
    name: asName(name),
  };
}

/** @param {Settings} settings */
export const saveSettings = (settings) => write("settings", settings);

/** @returns {LocalGame | "unreadable" | null} */
export function loadGame() {
  const record = read("game");
  if (record === null || record === "unreadable") return record;
  try {
    const game = Game.fromJSON(record.game);
    return { game, names: asNames(record.names, game.players()) };
  } catch {
    return "unreadable";
  }
}

/** The stored game, if somebody may still want to finish it. */
export function gameInProgress() {
  const local = loadGame();
  return local && local !== "unreadable" && local.game.turn() !== null ? local : null;
}

export const forgetGame = () => remove("game");

/** @param {LocalGame} local @returns {boolean} Whether it was kept. */
export function saveGame(local) {
  if (write("game", local)) return true;
  // An older save would take moves back on a reload, with the pile's next cards known.
  forgetGame();
  return false;
}

/** @param {any} record @returns {Seat | null} */
function asSeat(record) {
  const { version, code, token } = record ?? {};
  const sound = version === VERSION && typeof code === "string" && typeof token === "string";
  return sound ? { code, token } : null;
}

/** @param {string} key */
function seatsUnder(key) {
  const record = read(key);
  const seats =
    record && record !== "unreadable" && Array.isArray(record.seats) ? record.seats : [];
  return seats.flatMap((seat) => asSeat({ ...seat, version: VERSION }) ?? []);
}

/** The seats of the last few rooms, the latest first, so that a second room does not cost the first. */
const heldSeats = () => seatsUnder("seats");

/**
 * The seat to return to. This tab's history entry comes first: it tells two tabs apart, and works
 * where storage is blocked.
 * @param {string} invitedTo The code that was typed or is in the address, or "".
 */
export function loadSeat(invitedTo) {
  const seats = [asSeat(history.state), asSeat(read("seat")), ...(invitedTo ? heldSeats() : [])];
  return seats.find((seat) => seat && [seat.code, ""].includes(invitedTo.toUpperCase())) ?? null;
}

/** @param {object | null} state @param {string} [query] */
function markTab(state, query = "") {
  try {
    history.replaceState(state, "", location.pathname + query);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

/** The join that has had no answer yet. @type {Seat | null} */
let joining = null;

/** The token to join a room with. It is the same until a join is answered, so a retry takes no second seat. @param {string} code */
export function joinToken(code) {
  const earlier = [joining, asSeat(read("joining"))].find((seat) => seat?.code === code);
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  joining = earlier ?? {
    code,
    token: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""),
  };
  write("joining", joining);
  return joining.token;
}

/** @param {Seat} seat */
export function saveSeat(seat) {
  write("seat", seat);
  joining = null;
  remove("joining");
  const others = heldSeats().filter(({ code }) => code !== seat.code);
  write("seats", { seats: [seat, ...others].slice(0, HELD_SEATS) });
  markTab({ version: VERSION, ...seat }, `?room=${encodeURIComponent(seat.code)}`);
}

/** Leaves the seat to another tab. */
export const releaseSeat = () => markTab(null);

/** Makes a reload of this tab resume the one-phone game, whatever room its address or storage named. */
export const markTabLocal = () => markTab({ version: VERSION, local: true });

export const tabIsLocal = () => history.state?.local === true;

/** @param {Seat} seat */
export function forgetSeat(seat) {
  if (asSeat(read("seat"))?.token === seat.token) remove("seat");
  write("seats", { seats: heldSeats().filter(({ token }) => token !== seat.token) });
  releaseSeat();
}

/** The seats that the player has left, and whose rooms have yet to hear of it. */
export const undeliveredLeaves = () => seatsUnder("leaving");

/** @param {Seat} seat @param {boolean} delivered */
export function noteLeave(seat, delivered) {
  const others = undeliveredLeaves().filter(({ token }) => token !== seat.token);
  write("leaving", { seats: delivered ? others : [seat, ...others].slice(0, HELD_SEATS) });
}
