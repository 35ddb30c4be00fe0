//! A Linux program needs the glibc that it was linked against, so what ships is linked against an old one.

use crate::shell::{Run, command};
use crate::{system, tools};
use anyhow::{Result, ensure};
use regex_lite::Regex;
use std::env::consts::ARCH;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use walkdir::WalkDir;

/// The minor version of glibc 2, and the oldest that Rust supports.
const OLDEST: u32 = 17;

/// Makes `cargo`, or maturin, link for this system against the old glibc, where that can be had.
pub fn link_old(cargo: &mut Command) -> Result<&mut Command> {
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        system::skippable("linking against an old glibc", add_sysroot(cargo))?;
    }
    Ok(cargo)
}

fn add_sysroot(cargo: &mut Command) -> Result<()> {
    let platform = if ARCH == "x86_64" { "64" } else { ARCH };
    let prefix = tools::conda(&format!("sysroot_linux-{platform}=2.{OLDEST}"), "")?;
    let sysroot = prefix.join(format!("{ARCH}-conda-linux-gnu/sysroot")).display().to_string();
    let flags = [
        format!("-Clink-arg=--sysroot={sysroot}"),
        // Debian's gcc would otherwise find this system's libraries first.
        format!("-Clink-arg=-B{sysroot}/usr/lib64"),
        // This system's libgcc_s needs this system's glibc. A user's comes with theirs.
        "-Clink-arg=-Wl,--allow-shlib-undefined".to_owned(),
    ];
    let target = format!("{ARCH}-unknown-linux-gnu");
    cargo.args(["--config", &format!("target.{target}.rustflags={flags:?}")]);
    // For SQLite.
    cargo.env(format!("CFLAGS_{}", target.replace('-', "_")), format!("'--sysroot={sysroot}'"));
    cargo.env("CC_SHELL_ESCAPED_FLAGS", "1");
    Ok(())
}

/// Fails if the archive or package `file` holds a program or library that needs a later glibc.
pub fn check_archive(file: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("zip" | "whl") => zip::ZipArchive::new(File::open(file)?)?.extract(&folder)?,
        Some("gz" | "tgz") => command("tar -xzf").arg(file).arg("-C").arg(folder.path()).run()?,
        _ => return Ok(()),
    }
    for entry in WalkDir::new(&folder) {
        let entry = entry?;
        if entry.file_type().is_file() && fs::read(entry.path())?.starts_with(b"\x7fELF") {
            let needs = command("readelf --version-info").arg(entry.path()).read()?;
            for found in Regex::new(r"GLIBC_2\.(\d+)")?.captures_iter(&needs) {
                let (name, minor) = (entry.file_name(), found[1].parse::<u32>()?);
                ensure!(minor <= OLDEST, "{name:?} in {file:?} needs glibc 2.{minor}");
            }
        }
    }
    Ok(())
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_program_of_this_system_is_refused() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let archive = folder.path().join("program.tar.gz");
    command("tar -czhf").arg(&archive).args(["-C", "/bin", "ls"]).run()?;
    assert!(check_archive(&archive).unwrap_err().to_string().contains("needs glibc 2."));
    Ok(())
}
