// Versioned JSON in web storage, which may be blocked, full or damaged. Nothing here throws.

const VERSION = 1;

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {string} key
 * @param {Area} [area]
 * @returns {Record<string, unknown> | "absent" | "damaged"}
 */
export function load(key, area = "localStorage") {
  let text;
  try {
    text = window[area].getItem(key);
  } catch {
    return "absent";
  }
  if (text === null) return "absent";
  try {
    const value = JSON.parse(text);
    return value.version === VERSION ? value : "damaged";
  } catch {
    return "damaged";
  }
}

/**
 * @param {string} key
 * @param {object} fields
 * @param {Area} [area]
 * @returns {boolean} Whether it was stored.
 */
export function store(key, fields, area = "localStorage") {
  try {
    window[area].setItem(key, JSON.stringify({ version: VERSION, ...fields }));
    return true;
  } catch {
    return false;
  }
}
