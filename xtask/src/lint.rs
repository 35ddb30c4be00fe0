//! Formatting, lints and type checks for all of the code.

use crate::shell::{Run, command};
use crate::{dist, tools};
use anyhow::Result;

/// Runs rustfmt, clippy, rustdoc, ESLint and `tsc`, with warnings denied.
pub fn run() -> Result<()> {
    tools::rust_linters()?;
    command("cargo fmt --all --check").run()?;
    command("cargo clippy --quiet --workspace --all-targets --all-features -- -D warnings")
        .run()?;
    command("cargo doc --quiet --no-deps -p janggi -p gakgae")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;

    // The type checker reads the built packages and their generated glue.
    dist::run(&["npm", "gakgae-npm"])?;
    command("node_modules/.bin/eslint --max-warnings 0 .").run()?;
    for project in command("git ls-files *tsconfig.json").read()?.lines() {
        println!("tsc {project}");
        command("node_modules/.bin/tsc --project").arg(project).run()?;
    }
    Ok(())
}
