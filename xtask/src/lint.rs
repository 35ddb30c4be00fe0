//! Formatting, lints and type checks for all of the code.

use crate::shell::{Run, command};
use crate::{api, gakgae, janggi, python, system, tools, workspace};
use anyhow::Result;
use std::process::Command;

/// rustfmt, Prettier and ESLint, which need nothing built.
pub fn style() -> Result<()> {
    tools::rust_linters()?;
    tools::node_modules(".")?;
    command("cargo fmt --all --check").run()?;
    // The fuzz targets are a workspace of their own.
    command("cargo fmt --check --manifest-path fuzz/Cargo.toml").run()?;
    command("node_modules/.bin/prettier --check --cache --log-level warn .").run()?;
    let eslint = "node_modules/.bin/eslint --max-warnings 0 --cache --cache-location";
    command(eslint).args(["node_modules/.cache/eslint", "."]).run()
}

/// Those, and clippy, rustdoc, `tsc`, Ruff, mypy and actionlint, with warnings denied.
pub fn run() -> Result<()> {
    style()?;
    clippy(&mut workspace::cargo("clippy --all-targets --all-features"))?;
    clippy(&mut command("cargo clippy --locked --all-targets -p xtask"))?;
    // Nothing is linked, so libFuzzer is not built.
    let mut fuzz = command("cargo clippy --manifest-path fuzz/Cargo.toml");
    clippy(fuzz.env("CUSTOM_LIBFUZZER_PATH", "./libfuzzer.a"))?;
    api::rustdoc()?;

    // The type checker reads the built packages and their generated glue.
    janggi::package()?;
    gakgae::package()?;
    let projects = command("git ls-files *tsconfig.json").read()?;
    command("node_modules/.bin/tsc --build --force").args(projects.lines()).run()?;
    python::lint()?;
    system::skippable("actionlint", workflows())
}

fn clippy(cargo: &mut Command) -> Result<()> {
    cargo.args(["--quiet", "--", tools::deny_warnings()?]).run()
}

fn workflows() -> Result<()> {
    let installed =
        || Ok::<_, anyhow::Error>(tools::conda("actionlint", "")?.join("bin/actionlint"));
    Command::new(tools::find("actionlint").map_or_else(installed, Ok)?).run()
}
