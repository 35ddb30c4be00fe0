import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { run } from "../project.js";

const jest = createRequire(import.meta.url).resolve("jest/bin/jest");

test("Jest with jsdom reads and writes records", async () => {
  const report = await run("node", jest, "--json", "--no-cache", "--no-watchman", "jest.spec.cjs");
  assert.equal(JSON.parse(report).numPassedTests, 2);
});
