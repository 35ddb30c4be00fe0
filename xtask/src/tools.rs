//! Installs what a step needs, or says exactly how to.

use crate::shell::{Run, command};
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::{Path, PathBuf};

/// Where `program` is, on PATH or among Debian's games.
pub fn find(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    let name = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    folders.map(|folder| folder.join(&name)).find(|file| file.is_file())
}

/// Finds `program`, after installing the Debian `packages` (separated by spaces) if it is missing.
pub fn program(program: &str, packages: &str) -> Result<PathBuf> {
    if find(program).is_none() {
        apt_install(packages).with_context(|| format!("`{program}` is not on PATH"))?;
    }
    find(program).with_context(|| format!("installing {packages} did not provide `{program}`"))
}

/// Installs Debian packages, where that needs no password.
pub fn apt_install(packages: &str) -> Result<()> {
    let succeeds = |line| command(line).output().is_ok_and(|output| output.status.success());
    let is_root = command("id -u").read().is_ok_and(|id| id.trim() == "0");
    if find("apt-get").is_none() || !(is_root || succeeds("sudo -n true")) {
        bail!("install it and try again. On Debian or Ubuntu: sudo apt-get install {packages}");
    }
    let sudo = if is_root { "" } else { "sudo -n" };
    let apt = format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq");
    eprintln!("Installing {packages}");
    command(&format!("{apt} update")).run()?;
    command(&format!("{apt} install -y --no-install-recommends {packages}")).read().map(drop)
}

/// Chromium, with fonts for Korean and emoji so that pages lay out as on a phone.
pub fn chromium() -> Result<()> {
    program("chromium", "chromium fonts-noto-cjk fonts-noto-color-emoji").map(drop)
}

/// The standard library for a Rust target.
pub fn rust_target(target: &str) -> Result<()> {
    let libraries = command("rustc --print target-libdir --target").arg(target).read()?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    let added = command("rustup target add").arg(target).run();
    added.with_context(|| format!("install Rust's {target} target, with rustup or its package"))
}

/// rustfmt and clippy.
pub fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        let probe = command("cargo").args([subcommand, "--version"]).output()?;
        if !probe.status.success() {
            command("rustup component add").arg(component).run()?;
        }
    }
    Ok(())
}

/// The npm packages that `folder`'s lock file names.
pub fn node_modules(folder: impl AsRef<Path>) -> Result<()> {
    let folder = folder.as_ref();
    if find("node").is_none() {
        bail!("Node.js 20 or later, with npm, is needed: https://nodejs.org/en/download");
    }
    let lock = fs::read(folder.join("package-lock.json"))?;
    let stamp = folder.join("node_modules/.installed-lock");
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    // npm removes what the lock file does not name, so the packages built here step aside.
    let shelf = tempfile::tempdir_in(folder)?;
    let built = ["janggi", "gakgae"].map(|name| (folder.join("node_modules").join(name), name));
    for (place, name) in built.iter().filter(|(place, _)| place.is_dir()) {
        fs::rename(place, shelf.path().join(name))?;
    }
    let install = "npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund";
    let installed = command(install).current_dir(folder).run();
    for (place, name) in built.iter().filter(|(_, name)| shelf.path().join(name).is_dir()) {
        fs::rename(shelf.path().join(name), place)?;
    }
    installed?;
    Ok(fs::write(stamp, lock)?)
}
