//! `cargo xtask generate`: every committed file that is written from the Rust source.

use crate::c::{csharp, refresh};
use crate::gakgae;
use crate::native::JANGGI;
use crate::shell::{Run, command, root};
use anyhow::Result;

/// Rewrites those that are stale. The tables come first, since the header is made from one.
pub fn run() -> Result<()> {
    command("cargo run --quiet --package xtask-tables").run()?;
    JANGGI.refresh_header(true)?;
    gakgae::LIBRARY.refresh_header(true)?;
    refresh_csharp(true)
}

fn refresh_csharp(rewrite: bool) -> Result<()> {
    let native = csharp::native(&JANGGI.parse()?)?;
    refresh(&root().join("bindings/csharp/Janggi/Native.cs"), native.as_bytes(), rewrite)
}

#[test]
fn the_csharp_imports_are_fresh() -> Result<()> {
    refresh_csharp(false)
}
