// Keeps the screen on while two people think. Browsers offer this only on HTTPS and localhost.

let wanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let pending = Promise.resolve();

async function settle() {
  const held = lock !== undefined && !lock.released;
  if (wanted && !held && !document.hidden) lock = await navigator.wakeLock?.request("screen");
  if (!wanted && held) await lock?.release();
}

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  // A refusal, as in battery saving, only lets the screen dim.
  pending = pending.then(settle).catch(() => {});
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
