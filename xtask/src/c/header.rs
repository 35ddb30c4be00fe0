//! The generated header: it must be fresh, and compile without a warning.

use super::{Language, Library, updating};
use crate::shell::Run;
use anyhow::{Result, anyhow, ensure};
use std::fs;
use std::path::{Path, PathBuf};

impl Library {
    pub(super) fn header(&self) -> PathBuf {
        Path::new(self.include).join(format!("{}.h", self.name))
    }

    fn generate_header(&self) -> Result<Vec<u8>> {
        let folder = Path::new(self.folder);
        let config = cbindgen::Config::from_file(folder.join("cbindgen.toml"));
        let builder = cbindgen::Builder::new().with_config(config.map_err(|error| anyhow!(error))?);
        let mut text = Vec::new();
        builder.with_src(folder.join("src/lib.rs")).generate()?.write(&mut text);
        Ok(text)
    }

    pub(super) fn check_header(&self) -> Result<()> {
        let (header, fresh) = (self.header(), self.generate_header()?);
        if updating() {
            fs::create_dir_all(self.include)?;
            fs::write(&header, &fresh)?;
        }
        let is_fresh = fs::read(&header).is_ok_and(|committed| committed == fresh);
        ensure!(is_fresh, "{header:?} is stale: run this step again with UPDATE=1");
        for (language, word) in [(Language::C99, "c"), (Language::Cpp17, "c++")] {
            language.compiler()?.args(["-fsyntax-only", "-x", word]).arg(&header).run()?;
        }
        Ok(())
    }
}
