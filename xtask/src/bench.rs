//! `cargo xtask bench`: this library beside its peers, in one run.

use crate::c::{Language, Linkage, Prefix};
use crate::shell::{Run, command, copy, target_dir};
use crate::{dist, tools};
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The rows that `benches/peers/run.js` measures.
const NODE_ROWS: &[&str] = &[
    "perft", "random", "startup", "check", "download", "memory", "chess", "release", "read",
    "rules", "threads", "length",
];

/// The rows that are measured from here.
const OWN_ROWS: &[&str] = &["c", "python", "native"];

/// The commit of release 0.1.0, which the `release` row compares with.
const RELEASE: &str = "4b27dde";

/// Measures the named rows, or all of them. `--chart` redraws the README's chart.
pub fn run(args: &[&str]) -> Result<()> {
    let (flags, rows): (Vec<&str>, Vec<&str>) = args.iter().partition(|&&arg| arg == "--chart");
    let known = [NODE_ROWS, OWN_ROWS].concat();
    if let Some(row) = rows.iter().find(|row| !known.contains(row)) {
        bail!("`{row}` is not one of: {}", known.join(", "));
    }
    let wanted = |row: &str| rows.is_empty() || rows.contains(&row);

    let node_rows: Vec<&str> = NODE_ROWS.iter().copied().filter(|row| wanted(row)).collect();
    if !node_rows.is_empty() {
        dist::run(&["npm", "cli"])?;
        command("cargo build --quiet --release -p janggi-benches").run()?;
        let mut node = command("node benches/peers/run.js");
        node.env("PROGRAMS", target_dir().join("release"));
        if wanted("release") {
            node.env("RELEASED_PROGRAMS", released_programs()?);
        }
        if wanted("perft") {
            node.env("FAIRY_STOCKFISH", tools::program("fairy-stockfish", "fairy-stockfish")?);
        }
        node.args(flags).args(node_rows).run()?;
    }
    if wanted("c") {
        dist::run(&["c"])?;
        println!("\nFrom C, through the shared library, in nanoseconds:");
        let (prefix, source) = (Prefix::moved()?, ["-O2", "bindings/c/bench/call.c"]);
        Command::new(prefix.compile(Language::C99, Linkage::Shared, "janggi", source)?).run()?;
    }
    if wanted("python") {
        println!("\nFrom Python:");
        crate::python::bench()?;
    }
    if wanted("native") {
        println!("\nFrom Rust:");
        command("cargo bench --quiet -p janggi --bench core -- --noplot").run()?;
    }
    Ok(())
}

/// Builds the release's `janggi`, and today's `playouts` against its library. Returns their folder.
fn released_programs() -> Result<PathBuf> {
    let tree = target_dir().join(RELEASE);
    if !tree.join("Cargo.toml").exists() {
        fs::create_dir_all(&tree)?;
        let archive = tree.join("source.tar");
        let unpacked = command("git archive -o").arg(&archive).arg(RELEASE).run();
        unpacked.context("the `release` row needs the repository's whole history")?;
        command("tar -xf").arg(archive).current_dir(&tree).run()?;
    }
    copy("benches/native/src/bin/playouts.rs", tree.join("cli/src/bin/playouts.rs"))?;
    let build = "cargo build --quiet --release -p janggi-cli --target-dir target";
    command(build).current_dir(&tree).run()?;
    Ok(tree.join("target/release"))
}
