//! Formatting, lints and type checks for all of the code.

use crate::shell::{Run, command};
use crate::{dist, system, tools};
use anyhow::Result;
use std::process::Command;

/// Runs rustfmt, clippy, rustdoc, Prettier, ESLint, `tsc`, Ruff, mypy and actionlint, with warnings
/// denied.
pub fn run() -> Result<()> {
    tools::rust_linters()?;
    command("cargo fmt --all --check").run()?;
    command("cargo clippy --quiet --workspace --all-targets --all-features -- -D warnings")
        .run()?;
    // The fuzz targets are a workspace of their own. Nothing is linked, so libFuzzer is not built.
    command("cargo fmt --check --manifest-path fuzz/Cargo.toml").run()?;
    command("cargo clippy --quiet --manifest-path fuzz/Cargo.toml -- -D warnings")
        .env("CUSTOM_LIBFUZZER_PATH", "./libfuzzer.a")
        .run()?;
    command("cargo doc --quiet --no-deps -p janggi -p gakgae")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;

    // The type checker reads the built packages and their generated glue.
    dist::run(&["npm", "gakgae-npm"])?;
    command("node_modules/.bin/prettier --check --cache --log-level warn .").run()?;
    command("node_modules/.bin/eslint --max-warnings 0 .").run()?;
    for project in command("git ls-files *tsconfig.json").read()?.lines() {
        println!("tsc {project}");
        command("node_modules/.bin/tsc --project").arg(project).run()?;
    }
    crate::python::lint()?;
    system::skippable("actionlint", workflows())
}

fn workflows() -> Result<()> {
    let installed =
        || Ok::<_, anyhow::Error>(tools::conda("actionlint", "")?.join("bin/actionlint"));
    Command::new(tools::find("actionlint").map_or_else(installed, Ok)?).run()
}
