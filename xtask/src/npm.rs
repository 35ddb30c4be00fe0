//! Packs an npm package, and tests the tarball as a user gets it.

use crate::run::say;
use crate::shell::{Run, VERSION, command, copy, files_in, root, target_dir};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// Where `pack` leaves the package `name`.
pub fn tarball(name: &str) -> PathBuf {
    root().join(format!("dist/{name}-{VERSION}.tgz"))
}

/// Bundles the package in `source` (see `xtask/js/package.js`) into its tarball, and into
/// `node_modules/NAME` for the pages and tests of this repository.
pub fn pack(name: &str, source: &str) -> Result<()> {
    let staged = target_dir().join("npm").join(name);
    command("node xtask/js/package.js").arg(source).arg(&staged).arg(VERSION).run()?;
    fs::create_dir_all("dist")?;
    let mut pack = command("npm pack --silent --pack-destination");
    pack.arg(root().join("dist")).current_dir(&staged).read()?;
    let installed = Path::new("node_modules").join(name);
    // A file of an earlier build must not stand in for one that this build lacks.
    let _ = fs::remove_dir_all(&installed);
    copy(&staged, installed)
}

/// A new project outside the checkout, with the tarball of `name` installed.
pub fn project_with(name: &str) -> Result<TempDir> {
    let project = tempfile::tempdir()?;
    fs::write(project.path().join("package.json"), r#"{ "private": true, "type": "module" }"#)?;
    let mut install = command("npm install --silent --offline --no-audit --no-fund");
    install.arg(tarball(name)).current_dir(&project).run()?;
    Ok(project)
}

/// Node as React Native is: it takes the package's plain build, and has no WebAssembly.
const WITHOUT_WASM: &str = "--conditions=react-native \
    --import=data:text/javascript,delete(globalThis.WebAssembly)";

/// Runs `tests/*.test.js` in such a project, and then again on the plain build.
/// `REPOSITORY` tells them where the checkout is.
pub fn test_installed(name: &str, tests: &str, variables: &[(&str, &Path)]) -> Result<()> {
    let project = project_with(name)?;
    let copied = project.path().join("tests");
    copy(tests, &copied)?;
    let mut node = node_test(copied)?;
    node.envs(variables.iter().copied()).current_dir(&project).run()?;
    say("The plain build, without WebAssembly:");
    node.env("NODE_OPTIONS", WITHOUT_WASM).run()
}

/// The command that runs `folder/*.test.js`, one file at a time.
pub fn node_test(folder: impl AsRef<Path>) -> Result<Command> {
    test_files(folder, 1)
}

/// The same for a page's tests, which spend much of their time waiting, so two files run at once.
pub fn page_test(folder: &str) -> Result<Command> {
    test_files(folder, 2)
}

fn test_files(folder: impl AsRef<Path>, at_once: u32) -> Result<Command> {
    let mut node = command("node --test --test-reporter=spec");
    node.arg(format!("--test-concurrency={at_once}"));
    node.args(files_in(folder, ".test.js")?).env("REPOSITORY", root());
    node.envs(crate::tools::browser_variables());
    Ok(node)
}

/// Checks the tarball's manifest and types as each kind of consumer resolves them.
pub fn lint_package(name: &str) -> Result<()> {
    command("node_modules/.bin/publint run --strict").arg(tarball(name)).run()?;
    command("node_modules/.bin/attw --format table-flipped").arg(tarball(name)).run()
}
