//! Runs programs and moves files.

use crate::run::log;
use anyhow::{Context, Result, ensure};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The version of every package in the repository.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The root of the repository, which is also every step's working directory.
pub fn root() -> PathBuf {
    // Read when run, not when built, so that a moved checkout does not point at its old place.
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR")
        .map_or_else(|| env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    xtask.parent().unwrap_or(&xtask).to_owned()
}

/// Where cargo puts what it builds.
pub fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A command from words separated by spaces. Add anything that may hold a space with `arg`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap_or_default();
    // Windows itself looks only for `.exe` files, and npm and its programs are `.cmd` files there.
    let mut command = program(which::which(name).unwrap_or_else(|_| name.into()));
    command.args(words);
    command
}

/// A command for the program at `path`.
pub fn program(path: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(path);
    // `cargo run` sets these for xtask. A nested cargo that inherits them rebuilds every crate
    // whose build script watches one.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}

/// Running a command with failure as an error.
pub trait Run {
    /// Runs it, with its output among that of this step.
    fn run(&mut self) -> Result<()>;
    /// Runs it and returns its standard output.
    fn read(&mut self) -> Result<String>;
    /// Runs it, and it must print exactly this.
    fn prints(&mut self, wanted: &str) -> Result<()>;
    /// Runs it, and it must print each of `parts`.
    fn mentions(&mut self, parts: &[&str]) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = describe(self);
        if let Some(log) = log()? {
            self.stdout(log.try_clone()?).stderr(log);
        }
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = describe(self);
        let output = self.stderr(log()?.map_or_else(Stdio::inherit, Stdio::from)).output();
        let output = output.with_context(|| format!("cannot start `{line}`"))?;
        let text = String::from_utf8_lossy(&output.stdout).into_owned();
        ensure!(output.status.success(), "`{line}` failed ({})\n{text}", output.status);
        Ok(text)
    }

    fn prints(&mut self, wanted: &str) -> Result<()> {
        // A Windows program ends its lines with CRLF.
        let printed = self.read()?.replace('\r', "");
        ensure!(printed.trim_end() == wanted, "{self:?} printed {printed:?}, not {wanted:?}");
        Ok(())
    }

    fn mentions(&mut self, parts: &[&str]) -> Result<()> {
        let printed = self.read()?;
        let missing = parts.iter().find(|&part| !printed.contains(part));
        ensure!(missing.is_none(), "{self:?} did not print {missing:?}:\n{printed}");
        Ok(())
    }
}

fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

/// The files directly in `folder` whose names end with `suffix`, sorted. None is an error.
pub fn files_in(folder: impl AsRef<Path>, suffix: &str) -> Result<Vec<PathBuf>> {
    let folder = folder.as_ref();
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {folder:?}"))? {
        let path = entry?.path();
        if path.to_string_lossy().ends_with(suffix) {
            files.push(path);
        }
    }
    ensure!(!files.is_empty(), "no *{suffix} in {folder:?}");
    files.sort();
    Ok(files)
}

/// Copies a file or a folder, making the folders above `to`.
pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    if from.is_dir() {
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy(from.join(&name), to.join(&name))?;
        }
    } else {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        fs::copy(from, to).with_context(|| format!("cannot copy {from:?} to {to:?}"))?;
    }
    Ok(())
}
