// A room server of the test's own, on loopback, and players who gather on it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../../../xtask/js/engines/processes.js";
import { HOME_NETWORK_HOST, excuse, folder, handOf, open, perform, press } from "./browser.js";
import { eager } from "./positions.js";

/** The server is killed when the test ends. Its clocks are out of reach, unless `clocks` sets them. */
export async function startServer(t, { hostGrace = 9999, awayGrace = 9999 } = {}) {
  const program = process.env.GAKGAE_SERVER;
  assert.ok(program, "GAKGAE_SERVER must name the gakgae-server program");
  const [port, data] = [await freePort(), fs.mkdtempSync(path.join(folder, "rooms-"))];
  let child, exited;
  const server = {
    url: `http://${HOME_NETWORK_HOST}:${port}/`,
    async start() {
      const clocks = ["--host-grace", hostGrace, "--away-grace", awayGrace];
      child = spawn(program, ["--port", port, "--data", data, ...clocks], { stdio: "ignore" });
      exited = once(child, "exit");
      while (!(await fetch(`http://127.0.0.1:${port}/health`).catch(() => null))?.ok) {
        assert.equal(child.exitCode, null, "the server did not start");
        await sleep(50);
      }
    },
    async kill() {
      excuse(`WebSocket connection to 'ws://${HOME_NETWORK_HOST}:${port}/`);
      child.kill("SIGKILL");
      await exited;
    },
  };
  t.after(server.kill);
  await server.start();
  return server;
}

/** A phone whose `state` is the last that the server sent it. */
export async function phone(url, { prepare, ...options } = {}) {
  const watch = (page) =>
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const message = JSON.parse(payload);
        if (message.type === "state") page.state = message;
      }),
    );
  return open({ url, prepare: (page) => Promise.all([watch(page), prepare?.(page)]), ...options });
}

export const codeOf = (page) => page.locator("[data-room-code]").getAttribute("data-room-code");

export async function create(server, name = "", options = {}) {
  const page = await phone(server.url, options);
  await press(page, "각자 폰");
  await page.getByLabel("내 이름").fill(name);
  await press(page, "방 만들기");
  await codeOf(page);
  return page;
}

/** Follows the invitation and asks to join, which may be refused. */
export async function knock(server, code, name = "", options = {}) {
  const page = await phone(`${server.url}?room=${code}`, options);
  await page.getByLabel("내 이름").fill(name);
  await press(page, "참가하기");
  return page;
}

/** The host first. */
export async function gather(server, names, options = {}) {
  const pages = [await create(server, names[0], options)];
  const code = await codeOf(pages[0]);
  for (const name of names.slice(1)) {
    pages.push(await knock(server, code, name, options));
    await codeOf(pages.at(-1));
  }
  return pages;
}

export async function until(condition) {
  for (const deadline = Date.now() + 60_000; !condition(); await sleep(5)) {
    assert.ok(Date.now() < deadline, `never true: ${condition}`);
  }
}

/** Starts the game, and gives the page whose turn it is. */
export async function begin(pages) {
  await press(pages[0], "시작");
  await until(() => pages.every((page) => page.state.phase === "playing"));
  return pages[pages[0].state.view.turn];
}

export const listed = (page) => page.locator(".seats .name").allTextContents();
export const says = (page, words) => page.getByText(words).waitFor();

/** Plays one action from the phone whose turn it is, and waits until every phone has seen it. */
export async function step(pages) {
  const { revision, view } = pages[0].state;
  const page = pages.find(({ state }) => state.view.seat === view.turn);
  await page.locator("[data-my-turn]").waitFor();
  assert.deepEqual(await handOf(page), page.state.view.hand);
  await perform(page, eager(page.state.view), page.state.view);
  await until(() => pages.every(({ state }) => state.revision > revision));
}
