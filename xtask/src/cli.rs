//! The `janggi` program.

use crate::glibc;
use crate::shell::{Run, command, copy, target_dir};
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;

/// `dist/bin/janggi`.
pub fn dist() -> Result<()> {
    glibc::link_old(&mut command("cargo build --quiet --release -p janggi-cli"))?.run()?;
    let shipped = format!("dist/bin/janggi{EXE_SUFFIX}");
    // A running program cannot be written to, but it can be unlinked.
    let _ = std::fs::remove_file(&shipped);
    copy(target_dir().join(format!("release/janggi{EXE_SUFFIX}")), shipped)
}
