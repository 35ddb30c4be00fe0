//! Builds and tests Janggi's npm package and its page.

use crate::run::once;
use crate::shell::{Run, command, target_dir};
use crate::{api, npm, tools, wasm, workspace};
use anyhow::Result;
use std::fs;

const PACKAGE: &str = "bindings/wasm";

/// `dist/janggi-VERSION.tgz`.
pub fn package() -> Result<()> {
    once("janggi's package", || {
        let generated = format!("{PACKAGE}/generated");
        wasm::build("janggi-wasm", wasm::Profile::GAME, &generated, "game")?;
        wasm::build("janggi-wasm-records", wasm::Profile::RECORDS, &generated, "records")?;
        wasm::build("janggi-wasm-diagram", wasm::Profile::RECORDS, &generated, "diagram")?;
        npm::pack("janggi", PACKAGE)
    })
}

/// `dist/site/` and `dist/janggi.html`.
pub fn page() -> Result<()> {
    package()?;
    once("janggi's page", || command("node demo-web/build.js dist").run())
}

/// Tests the tarball as a user gets it.
pub fn test_package() -> Result<()> {
    package()?;
    npm::test_installed(
        "janggi",
        &format!("{PACKAGE}/tests"),
        &[("JANGGI", &workspace::janggi()?)],
    )?;
    npm::node_test("benches/peers")?.run()?;
    npm::lint_package("janggi")
}

/// Compares the rules with ffish's.
pub fn test_differential() -> Result<()> {
    package()?;
    npm::node_test("tests/differential")?.run()
}

/// Holds the wasm and the plain build to the native library's answers.
pub fn test_parity() -> Result<()> {
    package()?;
    let games = target_dir().join("parity-games.jsonl");
    fs::write(&games, workspace::example("parity-games")?.read()?)?;
    npm::node_test("tests/parity")?.env("NATIVE_GAMES", games).run()
}

/// Clicks through the page.
pub fn test_page() -> Result<()> {
    tools::chromium()?;
    tools::program("firefox-esr", "firefox-esr")?;
    page()?;
    npm::page_test("demo-web/tests")?.run()
}

/// Compares the crate and the npm package with their reports.
pub fn test_api() -> Result<()> {
    package()?;
    api::check("janggi", "api")
}
