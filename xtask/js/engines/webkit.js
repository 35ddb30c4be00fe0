// WebKitGTK, the nearest to Safari that Linux has: its MiniBrowser by WebDriver, on a screen of its own.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { findProgram } from "../browser.js";
import { freePort, start } from "./processes.js";
import { PATIENCE_MS, Tab, eventually } from "./tab.js";

const GTK_SETTINGS = {
  // At their usual size, the toolbars keep the window wider than a phone.
  "gtk.css": "* { min-width: 0; padding: 0; margin: 0; border-width: 0; font-size: 4px; }",
  // Pages see this as prefers-reduced-motion. Without a GPU, every frame is slow to draw.
  "settings.ini": "[Settings]\ngtk-enable-animations=false\n",
};

async function startScreen() {
  const options = "-displayfd 1 -screen 0 1600x1400x24 -nolisten tcp".split(" ");
  const screen = start(findProgram("Xvfb"), options);
  const number = await eventually("Xvfb", async () => (screen.check(), screen.stdout.read()));
  return { display: `:${String(number).trim()}`, stop: screen.stop };
}

/**
 * One WebDriver command.
 * @param {string} url
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<any>}
 */
async function command(url, body, method = body ? "POST" : "GET") {
  const signal = AbortSignal.timeout(2 * PATIENCE_MS);
  const response = await fetch(url, { method, signal, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/**
 * A new browser with empty storage. Close it when done.
 * @param {import("./tab.js").Size} size Of the viewport.
 */
export async function openWebKit(size) {
  const [screen, port] = await Promise.all([startScreen(), freePort()]);
  const settings = fs.mkdtempSync(path.join(os.tmpdir(), "webkit-"));
  fs.mkdirSync(path.join(settings, "gtk-3.0"));
  for (const [name, text] of Object.entries(GTK_SETTINGS))
    fs.writeFileSync(path.join(settings, "gtk-3.0", name), text);
  const server = start(findProgram("WebKitWebDriver"), [`--port=${port}`], {
    DISPLAY: screen.display,
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
    // Several times faster than an emulated GPU.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    XDG_CONFIG_HOME: settings,
  });
  function stop() {
    server.stop();
    screen.stop();
    fs.rmSync(settings, { recursive: true, force: true });
  }
  try {
    const origin = `http://127.0.0.1:${port}`;
    await eventually("WebKitWebDriver", () => {
      server.check();
      return command(`${origin}/status`).catch(() => null);
    });
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    const { sessionId } = await command(`${origin}/session`, { capabilities });
    const tab = new Tab(driverOf(`${origin}/session/${sessionId}`, stop));
    await tab.resize(size);
    return tab;
  } catch (error) {
    stop();
    throw error;
  }
}

/**
 * @param {string} session Its address.
 * @param {() => void} stop
 * @returns {import("./tab.js").Driver}
 */
function driverOf(session, stop) {
  /** @param {string} expression */
  const evaluate = (expression) =>
    command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  return {
    goto: (url) => command(`${session}/url`, { url }),
    evaluate,
    mouse(...steps) {
      const actions = steps.flatMap(({ type, x, y }) => [
        ...(type === "up" ? [] : [{ type: "pointerMove", x, y, duration: 0 }]),
        ...(type === "move"
          ? []
          : [{ type: type === "up" ? "pointerUp" : "pointerDown", button: 0 }]),
      ]);
      return command(`${session}/actions`, {
        actions: [{ type: "pointer", id: "mouse", actions }],
      });
    },
    async resize({ width, height }) {
      const toolbar = await evaluate("outerHeight - innerHeight");
      await command(`${session}/window/rect`, { width, height: height + toolbar });
    },
    screenshot: async () => Buffer.from(await command(`${session}/screenshot`), "base64"),
    close: () => command(session, undefined, "DELETE").finally(stop),
  };
}
