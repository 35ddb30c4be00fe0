//! The C# wrapper's tests and example, under Mono and under .NET.

use crate::c::Prefix;
use crate::native::{JANGGI, built_prefix};
use crate::shell::{Run, command, copy, files_in};
use crate::{system, tools};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What `examples/csharp/Start.cs` prints.
const START: &str = "Horse to c3\nno-screen";

/// Mono's JSON reader, with which the tests read the shared cases under both runtimes.
const JSON: &str = "/usr/lib/mono/4.5/System.Json.dll";

fn install_mono() -> Result<()> {
    tools::program("mcs", "mono-mcs mono-runtime")?;
    if cfg!(target_os = "linux") && !Path::new(JSON).exists() {
        tools::install("System.Json", "libmono-system-json4.0-cil")?;
    }
    Ok(())
}

/// The command that compiles the C# files in `folders` with Mono.
pub fn mcs(output: &Path, folders: &[&Path]) -> Result<Command> {
    install_mono()?;
    let mut mcs = command("mcs -warnaserror -langversion:7");
    mcs.arg(format!("-out:{}", output.display()));
    for folder in folders {
        mcs.args(files_in(folder, ".cs")?);
    }
    Ok(mcs)
}

/// Writes what the C compiler says of the header, which the tests hold the wrapper to.
fn surface(prefix: &Prefix) -> Result<PathBuf> {
    let file = prefix.path().join("surface.txt");
    fs::write(&file, Vec::from_iter(JANGGI.surface()?).join("\n"))?;
    Ok(file)
}

/// Runs the tests and the example under Mono.
pub fn mono() -> Result<()> {
    let prefix = built_prefix()?;
    // Mono finds a library that lies beside the program, on every system.
    let beside = |name: &str| prefix.path().join("lib").join(name);
    let compile = |name, folder| mcs(&beside(name), &[Path::new(folder)]);
    let wrapper = format!("-r:{}", beside("Janggi.Managed.dll").display());
    compile("Janggi.Managed.dll", "bindings/csharp/Janggi")?.arg("-target:library").run()?;
    compile("tests.exe", "bindings/csharp/tests")?.args([&wrapper, "-r:System.Json"]).run()?;
    command("mono").arg(beside("tests.exe")).env("C_SURFACE", surface(&prefix)?).run()?;
    compile("start.exe", "examples/csharp")?.arg(&wrapper).run()?;
    command("mono").arg(beside("start.exe")).prints(START)
}

/// Runs them under .NET, from projects that refer to the wrapper's project file.
pub fn dotnet() -> Result<()> {
    system::linux_only("its tests borrow a library from Debian's Mono")?;
    install_mono()?;
    let sdk = tools::conda("dotnet-sdk=10", "")?;
    let prefix = built_prefix()?;
    for folder in ["bindings/csharp", "examples/csharp"] {
        copy(folder, prefix.path().join(folder))?;
    }
    let run = |project: &str| {
        let mut dotnet = Command::new(sdk.join("lib/dotnet/dotnet"));
        dotnet.args(["run", "--disable-build-servers", "--project"]);
        dotnet.arg(prefix.path().join(project)).arg(format!("-p:MonoJson={JSON}"));
        dotnet.env("LD_LIBRARY_PATH", prefix.path().join("lib"));
        dotnet.env("DOTNET_CLI_HOME", prefix.path());
        for name in ["NOLOGO", "CLI_TELEMETRY_OPTOUT", "SYSTEM_GLOBALIZATION_INVARIANT"] {
            dotnet.env(format!("DOTNET_{name}"), "1");
        }
        dotnet
    };
    run("bindings/csharp/tests").env("C_SURFACE", surface(&prefix)?).run()?;
    run("examples/csharp").prints(START)
}
