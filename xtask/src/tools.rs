//! Installs what a step needs, or says exactly how to.

use crate::run::{lock, once};
use crate::shell::{Run, command, root, target_dir};
use crate::system::{SYSTEM, Skipped, System, skippable};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// A program as Debian calls it, and how to find and install it elsewhere.
struct Elsewhere {
    program: &'static str,
    /// Its other names, and the places where its installers put it without adding to PATH.
    aliases: &'static [&'static str],
    mac: &'static str,
    windows: Option<&'static str>,
}

/// Chromium without the browser's own windows, which cost more to open than a page does.
const CHROMIUM: &str = "chromium-headless-shell";

const ELSEWHERE: &[Elsewhere] = &[
    Elsewhere {
        program: CHROMIUM,
        aliases: &[
            "chromium",
            "google-chrome",
            "chromium-browser",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            "/Applications/Chromium.app/Contents/MacOS/Chromium",
            r"C:\Program Files\Google\Chrome\Application\chrome.exe",
            r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
        ],
        mac: "brew install --cask google-chrome",
        windows: Some("winget install Google.Chrome"),
    },
    Elsewhere {
        program: "firefox-esr",
        aliases: &[
            "firefox",
            "/Applications/Firefox.app/Contents/MacOS/firefox",
            r"C:\Program Files\Mozilla Firefox\firefox.exe",
        ],
        mac: "brew install --cask firefox",
        windows: Some("winget install Mozilla.Firefox"),
    },
    Elsewhere {
        program: "fairy-stockfish",
        aliases: &["/usr/games/fairy-stockfish"],
        mac: "brew install fairy-stockfish",
        windows: None,
    },
    Elsewhere {
        program: "python3",
        aliases: &["python"],
        mac: "brew install python",
        windows: Some("winget install Python.Python.3.12"),
    },
    Elsewhere {
        program: "xboard",
        aliases: &["/usr/games/xboard"],
        mac: "brew install xboard",
        windows: None,
    },
    Elsewhere { program: "cc", aliases: &[], mac: "xcode-select --install", windows: None },
    Elsewhere { program: "cmake", aliases: &[], mac: "brew install cmake", windows: None },
    Elsewhere { program: "pkg-config", aliases: &[], mac: "brew install pkgconf", windows: None },
    Elsewhere { program: "libcjson", aliases: &[], mac: "brew install cjson", windows: None },
    Elsewhere { program: "mcs", aliases: &[], mac: "brew install mono", windows: None },
];

fn elsewhere(program: &str) -> Option<&'static Elsewhere> {
    ELSEWHERE.iter().find(|known| known.program == program)
}

/// Where `program` is, under any of its names.
pub fn find(program: &str) -> Option<PathBuf> {
    let aliases = elsewhere(program).map_or(&[][..], |known| known.aliases);
    [program].iter().chain(aliases).find_map(|name| which::which(name).ok())
}

/// Finds `program`, after installing the Debian `packages` (separated by spaces) if it is missing.
pub fn program(program: &str, packages: &str) -> Result<PathBuf> {
    // It is on PATH before its installation has ended, so another step must wait here.
    once(program, || if find(program).is_some() { Ok(()) } else { install(program, packages) })?;
    find(program).with_context(|| format!("installing {packages} did not provide `{program}`"))
}

/// Installs the Debian `packages` that provide `wanted`, where that needs no password. On macOS
/// and Windows nothing is installed: the step is skipped, and says what to install.
pub fn install(wanted: &str, packages: &str) -> Result<()> {
    let succeeds = |line| command(line).output().is_ok_and(|output| output.status.success());
    if SYSTEM != System::Linux || find("apt-get").is_none() {
        return Err(missing(SYSTEM, wanted, packages));
    }
    let is_root = command("id -u").read().is_ok_and(|id| id.trim() == "0");
    if !is_root && !succeeds("sudo -n true") {
        return Err(missing(SYSTEM, wanted, packages));
    }
    let sudo = if is_root { "" } else { "sudo -n" };
    let apt = format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq");
    static APT: Mutex<()> = Mutex::new(());
    let _turn = lock(&APT);
    eprintln!("Installing {packages}");
    once("apt's lists", || command(&format!("{apt} update")).run())?;
    command(&format!("{apt} install -y --no-install-recommends {packages}")).read().map(drop)
}

/// Every check can run on Linux, so only there does a missing program fail its step.
fn missing(system: System, wanted: &str, packages: &str) -> anyhow::Error {
    let advice = match system {
        System::Linux => {
            let advice = format!("On Debian or Ubuntu: sudo apt-get install {packages}");
            return anyhow!("{wanted} is not installed. {advice}");
        }
        System::MacOs => elsewhere(wanted).map(|known| known.mac),
        System::Windows => elsewhere(wanted).and_then(|known| known.windows),
    };
    let advice = advice.map_or("this check is only set up for Linux".to_owned(), |line| {
        format!("to run this check: {line}")
    });
    Skipped(format!("{wanted} is not installed; {advice}")).into()
}

/// Installs `package` (`NAME` or `NAME=VERSION`) from conda-forge under `target/`, for what Debian
/// lacks, and returns its prefix. `options` are micromamba's. Without micromamba the step is skipped.
pub fn conda(package: &str, options: &str) -> Result<PathBuf> {
    let name = format!("{package} {options}").trim().replace([' ', '='], "-");
    let prefix = target_dir().join("conda").join(name);
    let stamp = prefix.join(".installed");
    once(&stamp.to_string_lossy(), || {
        if stamp.exists() {
            return Ok(());
        }
        if find("micromamba").is_none() {
            bail!(Skipped(format!("it needs micromamba, to install {package} from conda-forge")));
        }
        eprintln!("Installing {package}");
        let create = format!("micromamba create -q -y -c conda-forge {options} {package} -p");
        command(&create).arg(&prefix).read()?;
        Ok(fs::write(&stamp, "")?)
    })?;
    Ok(prefix)
}

/// Chromium or Chrome, with fonts for Korean and emoji so that pages lay out as on a phone.
pub fn chromium() -> Result<()> {
    program(CHROMIUM, &format!("{CHROMIUM} fonts-noto-cjk fonts-noto-color-emoji")).map(drop)
}

/// The browsers that are installed, as the variables in which the tests look for them.
pub fn browser_variables() -> impl Iterator<Item = (&'static str, PathBuf)> {
    let browsers = [("CHROMIUM", CHROMIUM), ("FIREFOX", "firefox-esr")].into_iter();
    let unset = browsers.filter(|(variable, _)| std::env::var_os(variable).is_none());
    unset.filter_map(|(variable, program)| Some((variable, find(program)?)))
}

/// rustup has no lock of its own.
static RUSTUP: Mutex<()> = Mutex::new(());

/// The standard library for a Rust target.
pub fn rust_target(target: &str) -> Result<()> {
    let _turn = lock(&RUSTUP);
    let libraries = command("rustc --print target-libdir --target").arg(target).read()?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    let added = command("rustup target add").arg(target).run();
    added.with_context(|| format!("install Rust's {target} target, with rustup or its package"))
}

/// Skips unless this is the Rust that the release workflow pins. Another has other lints, and its
/// rustdoc describes a crate differently.
pub fn release_rust() -> Result<()> {
    let workflow = fs::read_to_string(root().join(".github/workflows/release.yml"))?;
    let pin = workflow.lines().find_map(|line| line.trim().strip_prefix("RUSTUP_TOOLCHAIN: "));
    let (pin, _patch) = pin.and_then(|it| it.rsplit_once('.')).context("no Rust is pinned")?;
    let found = command("rustc --version").read()?;
    let reason = format!("that is done under the release's Rust {pin}, not {}", found.trim());
    ensure!(found.starts_with(&format!("rustc {pin}.")), Skipped(reason));
    Ok(())
}

/// The flag that makes warnings errors, or under another Rust than the release's leaves them be.
pub fn deny_warnings() -> Result<&'static str> {
    let pinned = release_rust();
    let flag = if pinned.is_ok() { "-Dwarnings" } else { "-Wwarnings" };
    skippable("failing on Rust's warnings", pinned).map(|()| flag)
}

/// rustfmt and clippy.
pub fn rust_linters() -> Result<()> {
    let _turn = lock(&RUSTUP);
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        let probe = command("cargo").args([subcommand, "--version"]).output()?;
        if !probe.status.success() {
            command("rustup component add").arg(component).run()?;
        }
    }
    Ok(())
}

/// The npm packages that `folder`'s lock file names.
pub fn node_modules(folder: &str) -> Result<()> {
    once(&format!("{folder}/node_modules"), || install_node_modules(Path::new(folder)))
}

fn install_node_modules(folder: &Path) -> Result<()> {
    if find("node").is_none() {
        bail!("Node.js 20 or later, with npm, is needed: https://nodejs.org/en/download");
    }
    let lock = fs::read(folder.join("package-lock.json"))?;
    let stamp = folder.join("node_modules/.installed-lock");
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    // npm removes what the lock file does not name, so the packages built here step aside.
    let shelf = tempfile::tempdir_in(folder)?;
    let built = ["janggi", "gakgae"].map(|name| (folder.join("node_modules").join(name), name));
    for (place, name) in built.iter().filter(|(place, _)| place.is_dir()) {
        fs::rename(place, shelf.path().join(name))?;
    }
    let install = "npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund";
    let installed = command(install).current_dir(folder).run();
    for (place, name) in built.iter().filter(|(_, name)| shelf.path().join(name).is_dir()) {
        fs::rename(shelf.path().join(name), place)?;
    }
    installed?;
    Ok(fs::write(stamp, lock)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_program_gets_its_own_systems_advice() {
        for (system, program, is_skipped, advice) in [
            (System::Linux, "cmake", false, "sudo apt-get install the-package"),
            (System::MacOs, "cmake", true, "brew install cmake"),
            (System::Windows, CHROMIUM, true, "winget install Google.Chrome"),
            (System::MacOs, "xvfb-run", true, "only set up for Linux"),
        ] {
            let error = missing(system, program, "the-package");
            assert_eq!(error.is::<Skipped>(), is_skipped, "{error}");
            assert!(error.to_string().ends_with(advice), "{error}");
        }
    }
}
