//! `cargo xtask bench`: this library beside its peers, in one run.

use crate::c::{Language, Linkage};
use crate::shell::{Run, command, target_dir};
use crate::{cli, janggi, native, tools};
use anyhow::{Result, bail};
use std::process::Command;

/// The rows that `benches/peers/run.js` measures.
const NODE_ROWS: &[&str] = &[
    "perft", "random", "startup", "check", "download", "memory", "chess", "read", "rules",
    "threads", "length",
];

/// The rows that are measured from here.
const OWN_ROWS: &[&str] = &["c", "python", "native"];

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
        janggi::package()?;
        cli::dist()?;
        command("cargo build --quiet --release -p janggi-benches").run()?;
        let mut node = command("node benches/peers/run.js");
        node.env("PROGRAMS", target_dir().join("release"));
        if wanted("perft") {
            node.env("FAIRY_STOCKFISH", tools::program("fairy-stockfish", "fairy-stockfish")?);
        }
        node.args(flags).args(node_rows).run()?;
    }
    if wanted("c") {
        println!("\nFrom C, through the shared library, in nanoseconds:");
        let (prefix, source) = (native::built_prefix()?, ["-O2", "bindings/c/bench/call.c"]);
        Command::new(prefix.compile(Language::C99, Linkage::Shared, "janggi", source)?).run()?;
    }
    if wanted("python") {
        println!("\nFrom Python:");
        crate::python::bench()?;
    }
    if wanted("native") {
        println!("\nFrom Rust:");
        command("cargo bench --quiet -p janggi-benches --bench core -- --noplot").run()?;
    }
    Ok(())
}
