//! The working tree as a repository, for the tests that install from git.

use crate::shell::{Run, command, copy, target_dir};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

/// A git repository whose one commit is the working tree, so that uncommitted work is what gets
/// tested. Its place is fixed, since cargo keeps a clone of every URL that it is given.
pub fn snapshot() -> Result<PathBuf> {
    let repository = target_dir().join("snapshot");
    if repository.exists() {
        fs::remove_dir_all(&repository)?;
    }
    let files = command("git ls-files -z --cached --others --exclude-standard").read()?;
    for file in files.split('\0').filter(|file| Path::new(file).is_file()) {
        copy(file, repository.join(file))?;
    }
    let identity = "-c user.name=xtask -c user.email=xtask@localhost -c commit.gpgsign=false";
    for line in ["init --quiet", "add --all", "commit --quiet --no-verify --message snapshot"] {
        command(&format!("git {identity} {line}")).current_dir(&repository).run()?;
    }
    Ok(repository)
}

pub fn url(repository: &Path) -> String {
    format!("file://{}", repository.display())
}
