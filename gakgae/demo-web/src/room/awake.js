// A phone that sleeps loses its connection, so the screen stays on for as long as it is in a room.
// Browsers offer this only on HTTPS and localhost.

/** @param {AbortSignal} signal Lets the screen sleep again. */
export function stayAwake(signal) {
  const hold = async () => {
    if (document.hidden) return;
    // A refusal, as in battery saving, only lets the screen dim.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    const release = () => void lock?.release();
    if (signal.aborted) release();
    else signal.addEventListener("abort", release);
  };
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", () => void hold(), { signal });
  void hold();
}
