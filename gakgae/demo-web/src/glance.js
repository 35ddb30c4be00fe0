// Notices that whoever holds the phone is looking away, so that nobody else is shown their hand.
//
// A hidden page paints nothing, and the browser shows its last picture on the way back. So the
// hand must be out of the picture before the page is hidden.

/** @param {boolean} veiled */
const veil = (veiled) => document.documentElement.toggleAttribute("data-veiled", veiled);

/** @param {() => void} cover Called when the page loses focus, is hidden, or is brought back. */
export function whenLookingAway(cover) {
  addEventListener("blur", cover);
  for (const type of ["visibilitychange", "pagehide", "pageshow"])
    addEventListener(type, cover, true);

  // A change of tab can follow the loss of focus within a frame. These come before it, but may mean
  // nothing, so they only veil the cards for as long as they last.
  for (const type of /** @type {const} */ (["keydown", "keyup"]))
    addEventListener(type, (key) => veil(key.ctrlKey || key.metaKey || key.altKey), true);
  addEventListener("pointerout", ({ pointerType, relatedTarget }) => {
    if (pointerType === "mouse" && !relatedTarget) veil(true);
  });
  for (const type of ["pointerover", "click"]) addEventListener(type, () => veil(false), true);
}
