//! Baselines of the public Rust items and TypeScript declarations: a promise a line.
//! `docs/stability.md` explains them. The C baselines are in `c/baseline.rs`.

mod rust;
mod types;

pub use rust::check_rust;
pub use types::check_types;

use crate::c::updating;
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

type Lines = BTreeSet<String>;

const TITLE: &str = "# What programs rely on. Lines are only ever added: see docs/stability.md.\n";

/// The test step for the Janggi crate and package.
pub fn janggi() -> Result<()> {
    crate::dist::janggi_npm()?;
    let rust = check_rust("janggi", "tests/baseline.txt");
    check_types("janggi", "bindings/wasm/baseline.txt").and(rust)
}

/// Fails if a line of the file is gone from `surface`, or if the file lacks one of its lines.
pub fn compare(path: &Path, surface: &Lines) -> Result<()> {
    compare_or_update(path, surface, updating())
}

fn compare_or_update(path: &Path, surface: &Lines, update: bool) -> Result<()> {
    ensure!(!surface.is_empty(), "found nothing public to compare with {path:?}");
    let text = fs::read_to_string(path).unwrap_or_default();
    let promised = text.lines().filter(|line| !line.is_empty() && !line.starts_with("# "));
    let promised: Lines = promised.map(str::to_owned).collect();
    let (gone, new) = (list(promised.difference(surface)), list(surface.difference(&promised)));
    ensure!(gone.is_empty(), "programs would break without these lines of {path:?}:\n{gone}");
    if update {
        fs::write(path, format!("{TITLE}{}", list(surface.iter())))?;
    } else {
        let advice = "if these are meant to be public, run this step again with UPDATE=1";
        ensure!(new.is_empty(), "{path:?} lacks some lines; {advice}:\n{new}");
    }
    println!("{} holds ({} lines)", path.display(), surface.len());
    Ok(())
}

fn list<'a>(lines: impl Iterator<Item = &'a String>) -> String {
    lines.flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_baseline_grows_only_on_request_and_never_shrinks() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("baseline.txt");
        let check = |lines: &[&str], update| {
            let surface = lines.iter().map(|&line| line.to_owned()).collect();
            compare_or_update(&path, &surface, update).map_err(|error| error.to_string())
        };
        assert!(check(&["a"], false).unwrap_err().contains("lacks"));
        check(&["a"], true).unwrap();
        check(&["a"], false).unwrap();
        assert!(check(&["a", "b"], false).unwrap_err().ends_with(":\nb\n"));
        for update in [false, true] {
            assert!(check(&["b"], update).unwrap_err().contains("would break"));
        }
        check(&["a"], false).unwrap();
    }
}
