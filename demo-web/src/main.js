import { App } from "./app.js";

new App().start();

// Only the hosted site has a manifest and a worker: the single file is offline by nature.
if (document.querySelector("link[rel=manifest]")) {
  // Where a worker is refused, the page still plays online.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}
