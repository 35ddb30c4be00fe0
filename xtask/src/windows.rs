//! Windows programs on Linux: building them with mingw-w64, and running them under Wine.

use crate::shell::{Run, command, target_dir};
use crate::{system, tools};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "x86_64-pc-windows-gnu";

/// Rust and Go take random bytes from this function of Windows 10, which Wine 8 lacks.
const PROCESS_PRNG: &str = "#include <windows.h>\n#include <ntsecapi.h>\n\
    __declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T length) {\n\
        return RtlGenRandom(to, (ULONG)length);\n\
    }\n";

/// The Rust target for 64-bit Windows, installed together with its linker.
pub fn target() -> Result<&'static str> {
    system::linux_only("it cross-builds with Debian's mingw-w64")?;
    tools::program("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64")?;
    tools::rust_target(TARGET)?;
    Ok(TARGET)
}

/// A Windows 10 of our own under `target/`.
pub struct Wine {
    program: PathBuf,
    home: PathBuf,
}

impl Wine {
    /// Installs Wine and sets it up, the first time.
    pub fn new() -> Result<Self> {
        target()?;
        let program = tools::program("wine", "wine wine64")?;
        let wine = Self { program, home: target_dir().join("wine") };
        let library = wine.home.join("drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            wine.command(Path::new("winecfg")).args(["-v", "win10"]).run()?;
        }
        // A later Wine has just brought its own.
        if !library.exists() {
            let source = wine.home.join("prng.c");
            fs::write(&source, PROCESS_PRNG)?;
            command("x86_64-w64-mingw32-gcc -shared -o").arg(library).arg(source).run()?;
        }
        Ok(wine)
    }

    /// The command that runs a Windows program.
    pub fn command(&self, program: &Path) -> Command {
        let mut wine = Command::new(&self.program);
        wine.env("WINEPREFIX", &self.home).env("WINEDEBUG", "-all").arg(program);
        wine
    }
}
