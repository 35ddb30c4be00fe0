// Versioned JSON in localStorage, which may be blocked, full or damaged. Nothing here throws.

const VERSION = 1;

/**
 * @param {string} key
 * @returns {Record<string, unknown> | "absent" | "damaged"}
 */
export function load(key) {
  let text;
  try {
    text = localStorage.getItem(key);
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
 * @returns {boolean} Whether it was stored.
 */
export function store(key, fields) {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...fields }));
    return true;
  } catch {
    return false;
  }
}
