// The package's `janggi/viewer`.

import "../board/index.js";
import { JanggiRecord } from "./element.js";

export { JanggiRecord };

// A page may load this twice, as a module and by a script tag.
if (globalThis.customElements && !customElements.get("janggi-record")) {
  customElements.define("janggi-record", JanggiRecord);
}
