import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { ESBUILD_TARGETS, OLDEST } from "../oldest.js";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Lines that one of the oldest browsers cannot run, by the feature that they must be refused for. */
const TOO_NEW = {
  js: {
    "javascript.builtins.Array.toSorted": "[2, 1].toSorted();",
    "javascript.builtins.TypedArray.toReversed": "new Uint8Array(2).toReversed();",
    "javascript.builtins.Object.groupBy": "const { groupBy } = Object;",
    "javascript.regular_expressions.lookbehind_assertion": "/(?<=a)b/.test('ab');",
    "api.CompressionStream": "new CompressionStream('gzip');",
    "api.Window.requestIdleCallback": "requestIdleCallback(() => {});",
    "api.URL.canParse_static": "URL.canParse('a');",
    "api.Element.checkVisibility": "document.querySelector('p')?.checkVisibility();",
    "api.HTMLElement.inert": "document.body.inert = true;",
  },
  css: {
    "css.types.length.container_query_length_units": "a { --side: min(5cqw, 1em) }",
    "css.at-rules.container": "@container (min-width: 1px) { a { top: 0 } }",
    "css.selectors.has": "a:has(b) { top: 0 }",
    "css.properties.translate": "a { translate: 1px }",
    "css.properties.overflow.clip": "a { overflow: clip }",
    "css.types.color.color-mix": "a { color: color-mix(in srgb, var(--a), blue) }",
  },
};
const OLD_ENOUGH = {
  js: [
    "[1].findLast(Boolean);",
    "new Response('1').json();",
    "({ toSorted() {} }).toSorted();",
    "navigator.wakeLock?.request('screen');",
  ],
  css: [
    "b { overflow: hidden; overflow: clip }",
    "@supports (height: 1dvh) { b { height: 1dvh } }",
    "i { mask-image: linear-gradient(red, blue) }",
  ],
};

test("the linter names each feature that is too new, and nothing else", (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "compat-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const files = ["js", "css"].map((kind) => {
    const file = path.join(folder, `sample.${kind}`);
    fs.writeFileSync(file, [...Object.values(TOO_NEW[kind]), ...OLD_ENOUGH[kind]].join("\n"));
    return file;
  });
  const { status, stderr } = spawnSync(process.execPath, [here("lint.js"), ...files]);
  const named = [...String(stderr).matchAll(/(\S+) is missing from/g)].map(([, id]) => id);
  assert.deepEqual(named.sort(), Object.keys({ ...TOO_NEW.js, ...TOO_NEW.css }).sort());
  assert.equal(status, 1);
});

test("esbuild rewrites syntax that Safari 15 cannot parse", () => {
  const { code } = transformSync("class A { static { go(); } }", { target: ESBUILD_TARGETS });
  assert.doesNotMatch(code, /static/);
});

test("the manual states the same oldest browsers", () => {
  const { safari, chrome, samsunginternet_android: samsung, firefox } = OLDEST;
  const manual = fs.readFileSync(here("../../../docs/page.md"), "utf8").replace(/\s+/g, " ");
  const stated = `Safari ${safari}, Chrome ${chrome}, Samsung Internet ${samsung} and Firefox ${firefox}`;
  assert.ok(manual.includes(stated), stated);
});
