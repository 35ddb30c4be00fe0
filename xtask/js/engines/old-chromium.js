// An old Chromium, as Qt's PySide6 carries it, by the DevTools protocol.

import puppeteer from "puppeteer-core";
import { findProgram } from "../browser.js";
import { freePort, start } from "./processes.js";
import { Tab, eventually } from "./tab.js";

const MOUSE_EVENTS = /** @type {const} */ ({
  down: "mousePressed",
  move: "mouseMoved",
  up: "mouseReleased",
});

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
    // Otherwise a click that comes before a page's first frame is dropped.
    QTWEBENGINE_CHROMIUM_FLAGS: `--allow-pre-commit-input --disable-gpu${asRoot ? " --no-sandbox" : ""}`,
  });
  try {
    const browser = await eventually("Qt's Chromium", () => {
      qt.check();
      return puppeteer.connect({ browserURL: `http://127.0.0.1:${port}` }).catch(() => null);
    });
    // Puppeteer lists no page in Chromium 112, so it only carries the protocol.
    const root = await browser.target().createCDPSession();
    const session = await eventually("its window", async () => {
      const { targetInfos } = await root.send("Target.getTargets");
      const page = targetInfos.find(({ type }) => type === "page");
      return page && root.connection()?.createSession(page);
    });
    await session.send("Page.enable");
    const tab = new Tab(driverOf(session, () => browser.disconnect().finally(qt.stop)));
    await tab.resize(size);
    return tab;
  } catch (error) {
    qt.stop();
    throw error;
  }
}

/**
 * @param {import("puppeteer-core").CDPSession} session
 * @param {() => Promise<void>} close
 * @returns {import("./tab.js").Driver}
 */
function driverOf(session, close) {
  /** @param {string} expression */
  async function evaluate(expression) {
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", options);
    if (exceptionDetails) throw new Error(`Chromium: ${result.description}`);
    return result.value;
  }
  return {
    async goto(url) {
      await evaluate("window.left = true");
      await session.send("Page.navigate", { url });
      const loaded = '!window.left && document.readyState === "complete"';
      await eventually(url, () => evaluate(loaded).catch(() => false));
    },
    evaluate,
    async mouse(...steps) {
      for (const { type, x, y } of steps) {
        const left = { button: /** @type {const} */ ("left"), clickCount: 1 };
        await session.send("Input.dispatchMouseEvent", { type: MOUSE_EVENTS[type], x, y, ...left });
      }
    },
    resize: (size) =>
      session.send("Emulation.setDeviceMetricsOverride", {
        ...size,
        deviceScaleFactor: 1,
        mobile: false,
      }),
    screenshot: async () =>
      Buffer.from((await session.send("Page.captureScreenshot")).data, "base64"),
    close,
  };
}
