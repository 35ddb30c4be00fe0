import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { serveFolder } from "../../xtask/js/browser.js";
import { SITE, boardOf, gameAfter, usePage } from "./page.js";

const open = usePage();

/** Loopback is a secure context, as HTTPS is. */
async function host(context, options) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "janggi-site-"));
  fs.cpSync(SITE, folder, { recursive: true });
  const server = await serveFolder(folder, { base: "/a/b/", ...options });
  context.after(() => {
    server.close();
    fs.rmSync(folder, { recursive: true });
  });
  const player = await open({ url: server.url, serviceWorkers: "allow" });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, server, player };
}

/** The files of a release whose script sets `window.release`. The old script is deleted. */
async function nextVersion(folder, player) {
  const script = fs.readdirSync(folder).find((name) => /^app-.*\.js$/.test(name));
  const [kept] = await player.page.evaluate("caches.keys()");
  const read = (name) => fs.readFileSync(path.join(folder, name), "utf8");
  return {
    [script]: undefined,
    "app-next.js": `${read(script)};window.release = 2`,
    "index.html": read("index.html").replace(script, "app-next.js"),
    "sw.js": read("sw.js").replace(kept.split(" ").at(-1), "next"),
  };
}

function upload(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) fs.rmSync(path.join(folder, name), { force: true });
    else fs.writeFileSync(path.join(folder, name), content);
  }
}

/** Until the next release's is the only cache. */
const awaitUpdate = (player) =>
  player.page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
    while ((await caches.keys()).some((name) => !name.endsWith(" next")))
      await new Promise((resolve) => setTimeout(resolve, 50));
  });

test("after one visit the site plays with its host gone", async (context) => {
  const { server, player } = await host(context);
  server.close();
  await player.goto(`${server.url}index.html?from=home`);
  await player.start();
  await player.play("a4b4");
  assert.equal(await player.board(), boardOf(gameAfter("a4b4")));
});

test("a new version shows on the next visit and replaces the one kept offline", async (context) => {
  const { folder, server, player } = await host(context, {
    headers: { "Cache-Control": "max-age=600" },
  });
  await player.start();
  await player.play("a4b4");

  upload(folder, await nextVersion(folder, player));
  await player.reload();
  await awaitUpdate(player);
  server.close();
  await player.reload();
  assert.equal(await player.page.evaluate("window.release"), 2);
  assert.equal(await player.text(".count"), "1수");
});

/** Ways in which an upload of the next version can stop, as the files that the host then has. */
const CUT_OFF = {
  "its script is missing": (next) => ({ ...next, "app-next.js": undefined }),
  "half of its script is there": (next) => ({ ...next, "app-next.js": half(next["app-next.js"]) }),
  "half of its page is there": (next) => ({ ...next, "index.html": half(next["index.html"]) }),
  "its page is missing": (next) => ({ ...next, "index.html": undefined }),
  "the host answers with the page for its script": (next) => ({
    ...next,
    "app-next.js": next["index.html"],
  }),
};
const half = (text) => text.slice(0, text.length / 2);

test("the version that is kept runs while an update is cut off, and the next once it is whole", async (context) => {
  const { folder, player } = await host(context);
  await player.start();
  await player.play("a4b4");
  const next = await nextVersion(folder, player);
  for (const [fault, cut] of Object.entries(CUT_OFF)) {
    upload(folder, cut(next));
    await player.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 20));
    });
    await player.reload();
    assert.equal(await player.text(".count"), "1수", fault);
    assert.equal(await player.page.evaluate("window.release"), undefined, fault);
  }
  upload(folder, next);
  await awaitUpdate(player);
  await player.reload();
  assert.equal(await player.page.evaluate("window.release"), 2);
});

test("the manifest lets the site be added to a home screen", async () => {
  const { page } = await open();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, page.url());
  const { display, icons } = JSON.parse(data);
  assert.equal(display, "standalone");
  for (const { src, sizes } of icons) {
    const png = fs.readFileSync(path.join(SITE, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("the site plays under the content security policy that the manual gives", async (context) => {
  const manual = fs.readFileSync(new URL("../../docs/page.md", import.meta.url), "utf8");
  const [, policy] = /Content-Security-Policy: (.*)/.exec(manual);
  const { player } = await host(context, { headers: { "Content-Security-Policy": policy } });
  await player.start();
  await player.play("a4b4");
  assert.equal(await player.board(), boardOf(gameAfter("a4b4")));
});
