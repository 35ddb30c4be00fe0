//! The C libraries on the processor and the systems that phones have.

use crate::shell::{Run, command, files_in, target_dir};
use crate::{gakgae, native, system, tools};
use anyhow::{Result, ensure};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The Rust target for Android phones.
pub const ANDROID: &str = "aarch64-linux-android";
/// The Rust target for iPhones.
pub const IOS: &str = "aarch64-apple-ios";

const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";
const ARM_GCC: &str = "aarch64-linux-gnu-gcc";

/// The command that builds one kind of library, and the folder where it leaves it.
fn build(package: &str, target: &str, kind: &str) -> Result<(Command, PathBuf)> {
    tools::rust_target(target)?;
    let line = format!("cargo rustc --quiet --release --lib -p {package} --target {target}");
    let mut cargo = command(&line);
    cargo.args(["--crate-type", kind]);
    Ok((cargo, target_dir().join(target).join("release")))
}

fn arm_tools() -> Result<()> {
    system::linux_only("it uses Debian's cross-compiler")?;
    tools::program(ARM_GCC, "gcc-aarch64-linux-gnu libc6-dev-arm64-cross").map(drop)
}

/// Runs the C tests, and with them the shared cases, on 64-bit ARM under qemu.
pub fn arm() -> Result<()> {
    arm_tools()?;
    tools::program("qemu-aarch64", "qemu-user")?;
    let (mut cargo, built) = build(native::JANGGI.package, ARM_LINUX, "staticlib")?;
    cargo.run()?;

    // The tests read JSON with cJSON. Its ARM package is unpacked apart from this system's own.
    let json = target_dir().join("cjson-arm64");
    let libraries = json.join("usr/lib/aarch64-linux-gnu");
    if !libraries.join("libcjson.so").exists() {
        tools::program("mmdebstrap", "mmdebstrap debian-archive-keyring")?;
        let _ = fs::remove_dir_all(&json);
        let unpack = "mmdebstrap --quiet --variant=extract --arch=arm64 --include=libcjson-dev";
        command(unpack).arg("bookworm").arg(&json).run()?;
    }
    let program = built.join("tests");
    let mut gcc = command(&format!("{ARM_GCC} -std=c99 -O1 -Iinclude -idirafter"));
    gcc.arg(json.join("usr/include")).arg("-I").arg(json.join("usr/include/cjson"));
    gcc.args(files_in("bindings/c/tests", ".c")?).arg(built.join("libjanggi.a"));
    gcc.arg(libraries.join("libcjson.so")).args(["-lpthread", "-ldl", "-lm", "-o"]);
    gcc.arg(&program).run()?;
    let mut qemu = command("qemu-aarch64 -L /usr/aarch64-linux-gnu -E");
    qemu.arg(format!("LD_PRELOAD={}", libraries.join("libcjson.so.1").display()));
    qemu.arg(program).run()
}

/// Builds the static libraries for iOS and Android, which need no SDK, and checks that Android's
/// shared ones come out with the 16 KB pages that Google Play asks for.
pub fn libraries() -> Result<()> {
    let functions = native::JANGGI.functions()?;
    for target in [IOS, ANDROID] {
        let (mut cargo, built) = build(native::JANGGI.package, target, "staticlib")?;
        cargo.run()?;
        // An archive opens with the names that it defines, each ended by a zero byte.
        let archive = fs::read(built.join("libjanggi.a"))?;
        let index = String::from_utf8_lossy(&archive[..archive.len().min(1 << 20)]);
        let missing = functions.iter().find(|name| !index.contains(&format!("{name}\0")));
        ensure!(missing.is_none(), "the library for {target} lacks {missing:?}");
    }

    // Linux's linker stands in for the NDK's, and empty files for Android's own libraries. Left to
    // itself it aligns to 64 KB, so 16 KB shows that the build asks for it.
    arm_tools()?;
    let stand_ins = target_dir().join("android-stand-ins");
    fs::create_dir_all(&stand_ins)?;
    for name in ["liblog.a", "libunwind.a"] {
        fs::write(stand_ins.join(name), "!<arch>\n")?;
    }
    for library in [&native::JANGGI, &gakgae::LIBRARY] {
        let (mut cargo, built) = build(library.package, ANDROID, "cdylib")?;
        cargo.args(["--", &format!("-Clinker={ARM_GCC}"), "-L"]).arg(&stand_ins).run()?;
        let shared = built.join(format!("lib{}.so", library.name));
        let headers = command("readelf --wide --program-headers").arg(&shared).read()?;
        let loads: Vec<&str> = headers.lines().filter(|line| line.contains(" LOAD ")).collect();
        let is_aligned = !loads.is_empty() && loads.iter().all(|line| line.ends_with(" 0x4000"));
        ensure!(is_aligned, "{shared:?} is not aligned to 16 KB:\n{headers}");
        // No phone could load it.
        fs::remove_file(shared)?;
    }
    Ok(())
}
