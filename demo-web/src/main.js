import { ready } from "janggi";
import { App } from "./app.js";
import { fill, html } from "./elements.js";
import { english } from "./text/english.js";
import { korean } from "./text/korean.js";

function sayWhyNot() {
  const translation = html("span", { lang: "en" }, english.noWasm);
  fill(
    document.body,
    html("p", { class: "cannot-start", role: "alert" }, korean.noWasm, translation),
  );
}

// Older Chromium compiles no wasm of this size while a script waits for it.
ready().then(() => new App().start(), sayWhyNot);

// Only the hosted site has a manifest and a worker: the single file is offline by nature.
if (document.querySelector("link[rel=manifest]")) {
  // Where a worker is refused, the page still plays online.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}
