// The root package's `prepare` script, which makes `npm install git+URL` give the janggi package.
//
// npm clones the repository into its cache, runs this there, and packs the clone's root. So in
// that clone, and nowhere else, this builds the package and lays it over the root.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

function isNpmsOwnClone() {
  const cache = process.env.npm_config_cache;
  if (!cache) return false;
  const clones = path.join(cache, "_cacache", "tmp");
  return (
    path.basename(process.cwd()).startsWith("git-clone") &&
    fs.existsSync(clones) &&
    fs.realpathSync(clones) === fs.realpathSync("..")
  );
}

if (isNpmsOwnClone()) {
  const { error, status } = spawnSync("cargo", ["xtask", "dist", "npm"], { stdio: "inherit" });
  if (error) console.error("Installing janggi from git builds it, with Rust: https://rustup.rs");
  if (status !== 0) process.exit(1);
  // npm packs every README at the root, whatever `files` says.
  for (const name of fs.readdirSync(".")) if (/^readme/i.test(name)) fs.rmSync(name);
  fs.cpSync("node_modules/janggi", ".", { recursive: true });
}
