//! The ways to build against the C library: CMake, FetchContent, mingw-w64, and beside Gakgae.

use super::{JANGGI, START, START_CPP, built_prefix};
use crate::c::{Language, Linkage, Prefix};
use crate::shell::{Run, command, root};
use crate::snapshot::{snapshot, url};
use crate::windows::Wine;
use crate::{gakgae, system, tools};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

const WINDOWS_PREFIX: &str = "dist/c-windows";

pub(super) fn run_cmake_example(build: &Path) -> Result<()> {
    Command::new(build.join("start")).prints(START)?;
    Command::new(build.join("start_cpp")).prints(START_CPP)
}

/// Each static library carries Rust's runtime, and the two must not clash.
pub(super) fn with_gakgae() -> Result<()> {
    system::linux_only("only on Linux is the runtime hidden, by GNU binutils")?;
    gakgae::library()?;
    let (prefix, source) = (Prefix::moved()?, ["bindings/c/tests/programs/both.c"]);
    Command::new(prefix.compile(Language::C99, Linkage::Static, "janggi gakgae", source)?).run()
}

/// A project outside the checkout fetches the repository, and CMake runs cargo.
pub fn fetch_content() -> Result<()> {
    let (prefix, repository) = (built_prefix()?, snapshot()?);
    let source = format!("-DJANGGI_REPOSITORY={}", url(&repository));
    let only_fetched = "-DCMAKE_DISABLE_FIND_PACKAGE_janggi=ON";
    let build = prefix.cmake("examples/cmake", &[&source, only_fetched, "--no-warn-unused-cli"])?;
    run_cmake_example(build.path())
}

/// Cross-builds `dist/c-windows/`, and the examples against it. Wine runs them.
pub fn windows() -> Result<()> {
    JANGGI.install_for_windows(Path::new(WINDOWS_PREFIX))?;
    tools::program("x86_64-w64-mingw32-g++", "g++-mingw-w64-x86-64")?;
    let prefix = root().join(WINDOWS_PREFIX);

    let listing =
        command("x86_64-w64-mingw32-objdump -p").arg(prefix.join("bin/janggi.dll")).read()?;
    let table = listing.lines().skip_while(|line| !line.starts_with("[Ordinal/Name Pointer]"));
    let table = table.skip(1).take_while(|line| !line.is_empty());
    let names = table.filter_map(|line| line.split(' ').next_back());
    let exported: BTreeSet<String> = names.map(str::to_owned).collect();
    let promised = JANGGI.functions()?;
    ensure!(exported == promised, "janggi.dll differs in {:?}", &exported ^ &promised);

    let package = format!("-Djanggi_DIR={}", prefix.join("lib/cmake/janggi").display());
    let options = [
        "-DCMAKE_SYSTEM_NAME=Windows",
        "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc",
        "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++",
        "-DCMAKE_EXE_LINKER_FLAGS=-static",
        &package,
    ];
    let build = built_prefix()?.cmake("examples/cmake", &options)?;
    let wine = Wine::new()?;
    fs::copy(prefix.join("bin/janggi.dll"), build.path().join("janggi.dll"))?;
    for (program, expected) in [("start.exe", START), ("start_cpp.exe", START_CPP)] {
        wine.command(&build.path().join(program)).prints(expected)?;
    }
    Ok(())
}
