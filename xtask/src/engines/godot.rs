//! `cargo xtask dist godot`: the add-on for Godot 4, and its tests.

use super::plugin::{Platform, Plugin};
use crate::shell::{Run, VERSION, command, copy, target_dir};
use crate::system::Skipped;
use crate::venv::Environment;
use crate::{archive, tools};
use anyhow::{Result, bail, ensure};
use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const PLUGIN: Plugin = Plugin {
    engine: "godot",
    manifest: "bindings/godot/Cargo.toml",
    name: "janggi_godot",
    is_static_on_ios: false,
};

fn zip() -> PathBuf {
    format!("dist/janggi-godot-{VERSION}.zip").into()
}

/// The feature tags by which Godot picks a library.
fn tags(platform: Platform) -> &'static str {
    match platform {
        Platform::Linux => "linux.x86_64",
        Platform::Windows => "windows.x86_64",
        Platform::MacOs => "macos",
        Platform::Android => "android.arm64",
        Platform::Ios => "ios",
    }
}

/// The godot crate needs a newer Rust than the rest of the repository does.
fn require_rust() -> Result<()> {
    let minor: u32 = command("rustc --version").read()?.split('.').nth(1).unwrap_or("").parse()?;
    ensure!(minor >= 94, Skipped(format!("the add-on needs Rust 1.94, and this is 1.{minor}")));
    Ok(())
}

/// `dist/janggi-godot-VERSION.zip`.
pub fn dist() -> Result<()> {
    require_rust()?;
    let staged = tempfile::tempdir()?;
    let addon = staged.path().join("addons/janggi");
    copy("bindings/godot/addon", &addon)?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE", "LICENSE-OFL"] {
        copy(licence, addon.join(licence))?;
    }
    let mut description = String::from(
        "[configuration]\n\nentry_symbol = \"janggi_init\"\ncompatibility_minimum = \"4.2\"\n\n\
        [libraries]\n\n",
    );
    for (platform, library) in PLUGIN.gather()? {
        let name = library.file_name().unwrap_or_default().to_string_lossy();
        let place = format!("bin/{}/{name}", platform.folder());
        copy(&library, addon.join(&place))?;
        writeln!(description, "{} = \"{place}\"", tags(platform))?;
    }
    fs::write(addon.join("janggi.gdextension"), description)?;
    archive::zip(staged.path(), &zip())
}

/// Lints and builds the add-on, unzips it into an empty project outside the checkout, and there
/// runs the shared cases and plays the demo, in the Godot 4 that is on PATH.
pub fn test() -> Result<()> {
    require_rust()?;
    let scripts = command("git ls-files *.gd").read()?;
    let parser = Environment::kept("gdtoolkit", "gdtoolkit")?;
    parser.python("-m gdtoolkit.parser").args(scripts.lines()).run()?;
    tools::rust_linters()?;
    command("cargo fmt --check --manifest-path").arg(PLUGIN.manifest).run()?;
    let mut clippy = command("cargo clippy --quiet --locked --release --manifest-path");
    clippy.arg(PLUGIN.manifest).arg("--target-dir").arg(target_dir().join(PLUGIN.engine));
    clippy.args(["--", tools::deny_warnings()?]).run()?;
    dist()?;

    let project = tempfile::tempdir()?;
    zip::ZipArchive::new(File::open(zip())?)?.extract(&project)?;
    let is_godot_4 = |program: &PathBuf| {
        Command::new(program).arg("--version").read().is_ok_and(|version| version.starts_with("4."))
    };
    let Some(godot) = ["godot4", "godot"].into_iter().filter_map(tools::find).find(is_godot_4)
    else {
        bail!(Skipped("running the add-on needs Godot 4 on PATH, as `godot`".to_owned()));
    };
    copy("bindings/godot/tests", &project)?;
    copy("tests/cases", project.path().join("cases"))?;
    copy("examples/godot", &project)?;
    // What the editor writes when it first sees the add-on.
    fs::create_dir(project.path().join(".godot"))?;
    let extensions = project.path().join(".godot/extension_list.cfg");
    fs::write(extensions, "res://addons/janggi/janggi.gdextension\n")?;

    ["cases.gd", "demo.gd"].iter().try_for_each(|script| run(&godot, project.path(), script))
}

fn run(godot: &Path, project: &Path, script: &str) -> Result<()> {
    // Godot goes on running after an error in a script, and does not put that in its exit status.
    let mut run = Command::new(godot);
    run.args(["--headless", "--quit-after", "600", "--script", script, "--path"]);
    let output = run.arg(project).output()?;
    let log = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(log.contains(" 0 failed") && !log.contains("SCRIPT ERROR"), "Godot said:\n{log}");
    print!("{log}");
    Ok(())
}
