//! Writes the bindings' words and numbers from the core's tables. `cargo xtask generate` runs it.
//!
//! It stands apart from `xtask` so that a change to the core neither rebuilds nor breaks that.

mod c;
mod csharp;
mod glyphs;
mod javascript;
mod manual;
mod python;
mod text;
mod typescript;

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Each generated file, with what it should hold.
fn files() -> io::Result<Vec<(PathBuf, String)>> {
    // Cargo runs tests in this crate's folder, and `cargo xtask` runs the program in the root.
    let root = Path::new(if cfg!(test) { "../.." } else { "" });
    let errors = root.join("docs/errors.md");
    let manual = manual::with_fresh_tables(&fs::read_to_string(&errors)?);
    Ok(vec![
        (root.join("bindings/wasm/js/tables.js"), javascript::tables()),
        (root.join("bindings/wasm/js/korean.js"), javascript::korean()),
        (root.join("bindings/wasm/types/tables.d.ts"), typescript::tables()),
        (root.join("bindings/wasm/board/glyphs.js"), glyphs::module()),
        (root.join("bindings/c/src/constants.rs"), c::constants()),
        (root.join("bindings/csharp/Janggi/Settings.cs"), csharp::settings()),
        (root.join("bindings/python/python/janggi/_words.py"), python::words()),
        (errors, manual),
    ])
}

fn stale_files() -> io::Result<Vec<(PathBuf, String)>> {
    let mut files = files()?;
    files.retain(|(path, fresh)| !fs::read_to_string(path).is_ok_and(|text| text == *fresh));
    Ok(files)
}

fn main() -> io::Result<()> {
    stale_files()?.into_iter().try_for_each(|(path, fresh)| {
        println!("Wrote {}", path.display());
        fs::write(path, fresh)
    })
}

#[test]
fn every_generated_file_is_fresh() {
    let stale: Vec<PathBuf> = stale_files().unwrap().into_iter().map(|(path, _)| path).collect();
    assert!(stale.is_empty(), "{stale:?} is stale: run `cargo xtask generate`");
}
