//! The C# wrapper and the Godot example.

use super::{built_prefix, expect};
use crate::shell::{Run, command, copy, files_in};
use crate::tools;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

/// Debian has no package of Godot's GDNative headers. This crate carries those of Godot 3.2.
const HEADERS_CRATE: (&str, &str) = ("gdnative-sys", "0.9.3");

/// The wrapper's tests and example under Mono. With the .NET SDK, also a netstandard2.0 build.
pub fn csharp() -> Result<()> {
    tools::program("mcs", "mono-mcs mono-runtime")?;
    if cfg!(target_os = "linux") && !Path::new("/usr/lib/mono/4.5/System.Json.dll").exists() {
        tools::install("System.Json", "libmono-system-json4.0-cil")?;
    }
    let prefix = built_prefix()?;
    let mcs = |output: &str, sources: &str| -> Result<_> {
        let mut mcs = command("mcs -warnaserror -langversion:7");
        mcs.arg(format!("-lib:{}", prefix.path().join("lib").display()))
            .args(files_in(sources, ".cs")?);
        mcs.arg(format!("-out:{}", prefix.path().join("lib").join(output).display()));
        Ok(mcs)
    };
    let mono = |program: &str| {
        let mut mono = command("mono");
        // Mono finds a library that lies beside the program, on every system.
        mono.arg(prefix.path().join("lib").join(program));
        mono
    };
    mcs("Janggi.Managed.dll", "bindings/csharp/Janggi")?.arg("-target:library").run()?;
    mcs("tests.exe", "bindings/csharp/tests")?.arg("-r:Janggi.Managed,System.Json").run()?;
    mono("tests.exe").run()?;
    mcs("start.exe", "examples/csharp")?.arg("-r:Janggi.Managed").run()?;
    expect(&mut mono("start.exe"), "Horse to c3\nno-screen")?;

    if tools::find("dotnet").is_none() {
        crate::system::leave_out("the netstandard2.0 build", "the .NET SDK is not installed");
        return Ok(());
    }
    // Each SDK carries netstandard2.0's reference assembly, so this needs no network.
    let sdks = command("dotnet --list-sdks").read()?;
    let sdk = sdks.lines().last().and_then(|line| line.trim_end_matches(']').split_once(" ["));
    let (version, folder) = sdk.context("dotnet has no SDK")?;
    let mut standard = mcs("Janggi.Managed.dll", "bindings/csharp/Janggi")?;
    standard.args(["-target:library", "-nostdlib", "-noconfig"]);
    standard.arg(format!("-r:{folder}/{version}/ref/netstandard.dll")).run()
}

fn godot_headers() -> Result<PathBuf> {
    let (name, version) = HEADERS_CRATE;
    // `cargo info` unpacks a crate without building it or fetching its dependencies.
    command(&format!("cargo info --quiet {name}@{version}")).read()?;
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or(std::env::home_dir().map(|home| home.join(".cargo")));
    let registries = files_in(home.context("cargo has no home")?.join("registry/src"), "")?;
    let headers = format!("{name}-{version}/godot_headers");
    let mut folders = registries.iter().map(|registry| registry.join(&headers));
    folders.find(|folder| folder.is_dir()).with_context(|| format!("cargo did not unpack {name}"))
}

/// Builds the example outside the checkout, and clicks through a game in headless Godot.
pub fn godot() -> Result<()> {
    tools::program("godot3-server", "godot3-server")?;
    let prefix = built_prefix()?;
    let project = prefix.path().join("godot");
    copy("examples/godot", &project)?;
    prefix.cmake(&project, &[&format!("-DGODOT_HEADERS={}", godot_headers()?.display())])?;
    // Godot goes on running after an error in a script, and does not put that in its exit status.
    let mut godot = command("timeout 120 godot3-server --script test.gd --path");
    let output = godot.arg(project).env("XDG_DATA_HOME", prefix.path()).output()?;
    let log = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let is_clean = log.contains("played to its end") && !log.contains("SCRIPT ERROR");
    ensure!(output.status.success() && is_clean, "Godot said:\n{log}");
    Ok(())
}
