// The open file and the reader's place in it, kept for a reload. docs/page.md describes both.

/** @import { Reading } from "#viewer/reading.js" */
import { choicesAt, turnsTo } from "#viewer/lines.js";
import { load, store } from "../device/storage.js";

const KEY = "janggi.replay";
/** Each tab has a file of its own, and a tab that is closed cannot take its file away. */
const FILES_KEPT = 4;

/**
 * @typedef {object} Place
 * @property {string} [link] The fragment of a shared game.
 * @property {boolean} [own] The game on this device.
 * @property {number} [file] The key of a file's bytes.
 * @property {number} [game] From 0 in the file.
 * @property {string} [search]
 * @property {boolean} [onlyFaulty] Whether the list leaves out the games that have no fault.
 * @property {boolean} [list] Whether the list of games is showing, and no game.
 * @property {boolean} [closed] Whether the reader has left the file for another screen.
 * @property {number} [ply]
 * @property {Record<number, number>} [turns] By ply, each choice of move that is not the first.
 * @property {string} [coordinates]
 */

/**
 * @param {Reading} reading
 * @returns {Place}
 */
export function placeIn({ node, chosen }) {
  const turns = turnsTo(node).map((turn) => [turn.ply, choicesAt(turn).indexOf(turn)]);
  return { ply: node.ply, turns: Object.fromEntries(turns), coordinates: chosen };
}

/**
 * Goes as far as the place fits the game.
 * @param {Reading} reading
 * @param {Place} place
 */
export function returnTo(reading, { ply, turns, coordinates }) {
  let node = reading.tree.root;
  while (node.ply < Number(ply)) {
    const next = node.children[Number(turns?.[node.ply + 1] ?? 0)];
    if (!next) break;
    node = next;
  }
  reading.node = node;
  if (coordinates === "korean" || coordinates === "latin") reading.chosen = coordinates;
}

/** @param {Place} place */
export const keepPlace = (place) => store(KEY, place, "sessionStorage");

/** @returns {Place} */
export function keptPlace() {
  const place = load(KEY, "sessionStorage");
  return typeof place === "object" ? place : {};
}

/**
 * A file can be larger than `sessionStorage` holds, so its bytes go to IndexedDB.
 * @template T
 * @param {(files: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T | undefined>} Undefined where storage is blocked or full.
 */
function withFiles(work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("janggi", 1);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((/** @type {IDBDatabase} */ database) => {
      const transaction = database.transaction("files", "readwrite");
      const request = work(transaction.objectStore("files"));
      database.close();
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      });
    })
    .catch(() => undefined);
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<number>} The file's key.
 */
export async function keepFile(bytes) {
  const key = Date.now() + Math.random();
  await withFiles((files) => {
    const keys = files.getAllKeys();
    keys.onsuccess = () => keys.result.slice(0, 1 - FILES_KEPT).forEach((old) => files.delete(old));
    return files.put(bytes, key);
  });
  return key;
}

/**
 * @param {number} key
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export const keptFile = (key) => withFiles((files) => files.get(key));
