// The browser of a test in tests/engines/: WebKit, or the old Chromium that PYSIDE names.

import { openOldChromium } from "./old-chromium.js";
import { openWebKit } from "./webkit.js";

/** @param {import("./tab.js").Size} size */
export function openTab(size) {
  const folder = process.env.PYSIDE;
  return folder ? openOldChromium(folder, size) : openWebKit(size);
}
