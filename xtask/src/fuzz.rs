//! A short, seeded run of each fuzz target. For a long one, `docs/records.md` uses cargo-fuzz.

use crate::run::say;
use crate::shell::{Run, command, files_in, target_dir};
use crate::system::{System, only_on};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::process::Command;

/// The coverage that guides libFuzzer. A stable compiler has it, though not the sanitizers.
const RUSTFLAGS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table";

/// A count, not a time, so that a busy machine tries the same inputs.
const OPTIONS: [&str; 3] = ["-seed=1937", "-runs=3000", "-max_len=2048"];

/// Fuzzes each target from its seeds. An input that fails is left in `fuzz/artifacts/`.
pub fn run() -> Result<()> {
    only_on(&[System::Linux, System::MacOs], "libFuzzer needs a sanitizer on Windows")?;
    // With a target named, the flags spare the build scripts.
    let host = command("rustc --print host-tuple").read()?;
    let built = target_dir().join("fuzz");
    command("cargo build --quiet --locked --manifest-path fuzz/Cargo.toml --target")
        .arg(host.trim())
        .env("CARGO_TARGET_DIR", &built)
        .env("RUSTFLAGS", RUSTFLAGS)
        .run()?;
    fs::create_dir_all("fuzz/artifacts")?;
    for source in files_in("fuzz/fuzz_targets", ".rs")? {
        let name = source.file_stem().context("a target has a name")?.to_string_lossy();
        let corpus = tempfile::tempdir()?;
        let output = Command::new(built.join(host.trim()).join("debug").join(&*name))
            .args(OPTIONS)
            .arg(format!("-artifact_prefix=fuzz/artifacts/{name}-"))
            .arg(corpus.path())
            .arg(format!("fuzz/seeds/{name}"))
            .output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "the fuzz target `{name}` failed:\n{log}");
        let last = log.lines().rfind(|line| line.contains("DONE")).unwrap_or_default();
        say(format!("{name}: {last}"));
    }
    Ok(())
}
