// Gives the browser's Back something to undo inside the page, so that it does not leave it.

/** Adds one spare entry to the history. It is reused, since taking one away cannot be waited for. */
export function holdBack() {
  if (!history.state?.spare) history.pushState({ spare: true }, "");
}
