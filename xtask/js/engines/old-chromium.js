// An old Chromium, as Qt's PySide6 carries it, by the DevTools protocol.

import puppeteer from "puppeteer-core";
import { findProgram } from "../browser.js";
import { freePort, start } from "./processes.js";
import { Tab, eventually } from "./tab.js";

const EMPTY_WINDOW = `
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication
application = QApplication(["tests"])
view = QWebEngineView()
view.resize(1600, 1400)
view.load("about:blank")
view.show()
application.exec()
`;

/**
 * A new browser with empty storage. Close it when done.
 * @param {string} folder Where pip installed PySide6.
 * @param {import("./tab.js").Size} size Of the viewport.
 */
export async function openOldChromium(folder, size) {
  const port = await freePort();
  const asRoot = process.getuid?.() === 0;
  const qt = start(findProgram("python3"), ["-c", EMPTY_WINDOW], {
    PYTHONPATH: folder,
    QT_QPA_PLATFORM: "offscreen",
    QT_QUICK_BACKEND: "software",
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
    QTWEBENGINE_CHROMIUM_FLAGS: `--disable-gpu${asRoot ? " --no-sandbox" : ""}`,
  });
  try {
    const browser = await eventually("Qt's Chromium", () => {
      qt.check();
      return puppeteer.connect({ browserURL: `http://127.0.0.1:${port}` }).catch(() => null);
    });
    const page = await eventually("its window", async () => (await browser.pages())[0]);
    const tab = new Tab({
      goto: (url) => page.goto(url),
      evaluate: (expression) => page.evaluate(expression),
      click: ({ x, y }) => page.mouse.click(x, y),
      resize: (viewport) => page.setViewport(viewport),
      screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
      close: () => browser.disconnect().finally(qt.stop),
    });
    await tab.resize(size);
    return tab;
  } catch (error) {
    qt.stop();
    throw error;
  }
}
