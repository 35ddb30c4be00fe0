//! `cargo xtask test`: every check.

use crate::dist::{self, Step};
use crate::shell::{Run, command, target_dir};
use crate::system::{self, Skipped};
use crate::{gakgae, lint, npm, tools};
use anyhow::{Result, ensure};
use std::fs;
use std::time::Instant;

const STEPS: &[Step] = &[
    ("rust", rust),
    ("npm", janggi_npm),
    ("differential", differential),
    ("parity", parity),
    ("fuzz", crate::fuzz::run),
    ("programs", crate::programs::test),
    ("page", page),
    ("c", crate::native::test),
    ("csharp", crate::engines::csharp::mono),
    ("python", crate::python::test),
    ("gakgae-npm", gakgae::test_package),
    ("gakgae-c", gakgae::test_library),
    ("gakgae-page", gakgae::test_page),
    ("webkit", crate::browsers::webkit),
    ("oldest-browsers", crate::browsers::lint),
    ("js-hosts", crate::hosts::javascript::common),
    ("rust-hosts", crate::hosts::rust::common),
    ("api", crate::api::janggi),
    ("gakgae-api", gakgae::test_api),
    ("docs", crate::docs::run),
    ("lint", lint::run),
];

/// Hosts that are slow to install or to build. They run with `--all`, or by name.
const SLOW_STEPS: &[Step] = &[
    ("js-hosts-heavy", crate::hosts::javascript::heavy),
    ("npm-from-git", crate::hosts::javascript::from_git),
    ("old-chromium", crate::browsers::old_chromium),
    ("programs-slow", crate::programs::test_slow),
    ("gakgae-proxy", gakgae::test_proxy),
    ("c-fetch-content", crate::native::builds::fetch_content),
    ("c-windows", crate::native::builds::windows),
    ("c-arm", crate::engines::phones::arm),
    ("c-phones", crate::engines::phones::libraries),
    ("dotnet", crate::engines::csharp::dotnet),
    ("unity", crate::engines::unity::test),
    ("godot", crate::engines::godot::test),
    ("python-oldest", crate::python::oldest),
    ("python-ray", crate::python::ray),
    ("python-from-git", crate::python::from_git),
    ("windows-launcher", crate::hosts::windows::launcher),
    ("release", crate::release::test),
    ("cargo-from-git", crate::hosts::rust::from_git),
];

/// Runs the named steps, or all of them. A failure does not stop the steps after it, and the
/// summary names whatever could not run on this system.
pub fn run(args: &[&str]) -> Result<()> {
    let names: Vec<&str> = args.iter().copied().filter(|&arg| arg != "--all").collect();
    let steps = if args.is_empty() { STEPS.to_vec() } else { [STEPS, SLOW_STEPS].concat() };
    let mut summary = Vec::new();
    let mut failed = Vec::new();
    for (name, step) in dist::select(&steps, &names)? {
        println!("\n=== {name} ===");
        let started = Instant::now();
        let result = step();
        let mut notes = system::take_left_out();
        let verdict = match result.map_err(anyhow::Error::downcast) {
            Ok(()) => "ok",
            Err(Ok(Skipped(reason))) => {
                notes.push(format!("the rest: {reason}"));
                "skipped"
            }
            Err(Err(error)) => {
                eprintln!("error: {error:#}");
                failed.push(name);
                "FAILED"
            }
        };
        summary.push(format!("{verdict:>7}  {name} ({} s)", started.elapsed().as_secs()));
        summary.extend(notes.iter().map(|note| format!("{:9}  without {note}", "")));
    }
    println!("\n{}", summary.join("\n"));
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

fn rust() -> Result<()> {
    command("cargo test --workspace --locked").run()?;
    if !std::path::Path::new("../shared/records").is_dir() {
        crate::system::leave_out("the real games", "../shared/records is not there");
        return Ok(());
    }
    command("cargo test --workspace --locked --test core --test records -- --ignored").run()
}

fn janggi_npm() -> Result<()> {
    dist::janggi_npm()?;
    npm::test_installed("janggi", "bindings/wasm/tests")?;
    npm::node_test("benches/peers")?.run()?;
    npm::lint_package("janggi")
}

fn differential() -> Result<()> {
    dist::janggi_npm()?;
    npm::node_test("tests/differential")?.run()
}

fn parity() -> Result<()> {
    dist::janggi_npm()?;
    let games = target_dir().join("parity-games.jsonl");
    fs::write(&games, command("cargo run --quiet -p janggi --example parity-games").read()?)?;
    npm::node_test("tests/parity")?.env("NATIVE_GAMES", games).run()
}

fn page() -> Result<()> {
    tools::chromium()?;
    tools::program("firefox-esr", "firefox-esr")?;
    dist::page()?;
    npm::page_test("demo-web/tests")?.run()
}
