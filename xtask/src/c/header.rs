//! The generated header: it must be fresh, and compile without a warning.

use super::{Language, Library};
use crate::shell::{Run, root};
use anyhow::{Result, anyhow, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// Fails unless the generated file at `path` holds `fresh`. With `rewrite`, it makes it so.
pub fn refresh(path: &Path, fresh: &[u8], rewrite: bool) -> Result<()> {
    if !fs::read(path).is_ok_and(|committed| committed == fresh) {
        ensure!(rewrite, "{path:?} is stale: run `cargo xtask generate`");
        fs::write(path, fresh)?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}

impl Library {
    pub(super) fn header(&self) -> PathBuf {
        Path::new(self.include).join(format!("{}.h", self.name))
    }

    /// The library's items, as cbindgen reads them from its source.
    pub fn parse(&self) -> Result<cbindgen::Bindings> {
        let folder = root().join(self.folder);
        let config = cbindgen::Config::from_file(folder.join("cbindgen.toml"));
        let builder = cbindgen::Builder::new().with_config(config.map_err(|error| anyhow!(error))?);
        Ok(builder.with_src(folder.join("src/lib.rs")).generate()?)
    }

    /// Fails if the committed header is stale, unless it may `rewrite` it.
    pub fn refresh_header(&self, rewrite: bool) -> Result<()> {
        let mut text = Vec::new();
        self.parse()?.write(&mut text);
        refresh(&self.header(), &text, rewrite)
    }

    pub(super) fn check_header(&self) -> Result<()> {
        self.refresh_header(false)?;
        let header = self.header();
        for (language, word) in [(Language::C99, "c"), (Language::Cpp17, "c++")] {
            language.compiler()?.args(["-fsyntax-only", "-x", word]).arg(&header).run()?;
        }
        Ok(())
    }
}
