// The open file and the reader's place in it, kept for a reload. docs/page.md describes both.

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
 * @property {boolean} [list] Whether the list of games is showing, and no game.
 * @property {number} [ply]
 * @property {Record<number, number>} [turns]
 * @property {string} [coordinates]
 */

/** @param {Place} place Empty, away from a replay. */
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
