//! Standard output, or a file that appears whole or not at all.

use crate::interrupt::Interrupt;
use crate::paths::Written;
use anyhow::{Context, Result, ensure};
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// The `--output` and `--force` options.
#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

pub enum Output {
    Stream(Box<dyn Write + Send>),
    File { draft: NamedTempFile, path: PathBuf, replaces: bool, interrupt: Interrupt },
}

impl Destination {
    /// The file's extension, in lower case.
    pub fn extension(&self) -> Option<String> {
        Some(self.output.as_ref()?.extension()?.to_str()?.to_ascii_lowercase())
    }

    pub fn is_stdout(&self) -> bool {
        self.output.as_ref().is_none_or(|path| path.as_os_str() == "-")
    }

    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|_| !self.is_stdout())
    }

    /// The file that is written to, if it exists already. Standard output may be one.
    pub fn existing_file(&self) -> Option<Written> {
        let Some(path) = self.path() else {
            return Written::stdout();
        };
        // Opening a pipe to look at it would wait for a writer.
        let file = path.is_file().then(|| Handle::from_path(path))?.ok()?;
        Some(Written { file, at_the_end: true })
    }

    pub fn open(&self) -> Result<Output> {
        let Some(path) = self.path() else {
            return Ok(Output::Stream(Box::new(io::stdout())));
        };
        let cannot_write = || format!("cannot write {}", path.display());
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device or a pipe holds nothing to lose, and must not be renamed over.
            let stream = File::options().write(true).open(path).with_context(cannot_write)?;
            return Ok(Output::Stream(Box::new(stream)));
        }
        ensure!(self.force || existing.is_none(), "{} exists; --force replaces it", path.display());
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let folder = path.parent().unwrap_or(Path::new("."));
        let interrupt = Interrupt::catch()?;
        // Made as any new file is, so that it gets the usual permissions.
        let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name));
        let draft = draft.with_context(cannot_write)?;
        interrupt.clone().watch(draft.path().into());
        if let Some(file) = &existing {
            draft.as_file().set_permissions(file.permissions())?;
        }
        Ok(Output::File { draft, path, replaces: existing.is_some(), interrupt })
    }
}

impl Output {
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Stream(stream) => stream.write_all(bytes),
            Self::File { draft, .. } => draft.write_all(bytes),
        }
    }

    /// The file that this would replace.
    pub fn replaces(&self) -> Option<&Path> {
        if let Self::File { path, replaces: true, .. } = self { Some(path) } else { None }
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Stream(mut stream) => Ok(stream.flush()?),
            Self::File { draft, path, replaces, interrupt } => {
                draft.as_file().sync_all()?;
                // Ctrl+C also stops a program that feeds this one, which looks like the input's end.
                interrupt.obey(draft.path());
                let kept =
                    if replaces { draft.persist(&path) } else { draft.persist_noclobber(&path) };
                kept.map(drop).with_context(|| format!("cannot write {}", path.display()))
            }
        }
    }
}
