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

test("after one visit the site plays with its host gone", async (context) => {
  const { server, player } = await host(context);
  server.close();
  await player.page.goto(`${server.url}index.html?from=home`);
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

  const script = fs.readdirSync(folder).find((name) => /^app-.*\.js$/.test(name));
  const [kept] = await player.page.evaluate("caches.keys()");
  const edit = (name, change) =>
    fs.writeFileSync(
      path.join(folder, name),
      change(fs.readFileSync(path.join(folder, name), "utf8")),
    );
  edit(script, (code) => `${code};window.release = 2`);
  fs.renameSync(path.join(folder, script), path.join(folder, "app-next.js"));
  edit("index.html", (page) => page.replace(script, "app-next.js"));
  edit("sw.js", (code) =>
    code.replace(script, "app-next.js").replace(kept.split(" ").at(-1), "next"),
  );

  await player.page.reload();
  await player.page.evaluate(async (old) => {
    await (await navigator.serviceWorker.ready).update();
    while (await caches.has(old)) await new Promise((resolve) => setTimeout(resolve, 50));
  }, kept);
  server.close();
  await player.page.reload();
  assert.equal(await player.page.evaluate("window.release"), 2);
  assert.equal(await player.text(".count"), "1수");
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
