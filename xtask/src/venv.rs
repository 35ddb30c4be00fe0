//! Python's virtual environments, so that nothing is installed into the system's Python.

use crate::run::once;
use crate::shell::{Run, program, root, target_dir};
use crate::tools;
use anyhow::Result;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The version of each package that is installed by name.
const PINS: &str = "bindings/python/constraints.txt";

pub struct Environment(PathBuf);

impl Environment {
    /// The system's Python, with the part of `venv` that Debian packs apart.
    pub fn system_python() -> Result<PathBuf> {
        let python = tools::program("python3", "python3 python3-venv")?;
        if !program(&python).args(["-c", "import ensurepip"]).output()?.status.success() {
            tools::install("Python's venv", "python3-venv")?;
        }
        Ok(python)
    }

    /// An empty one in `parent`. It does not even have pip: `pip` runs that of the tools.
    pub fn new(python: &Path, parent: &Path) -> Result<Self> {
        let folder = parent.join("environment");
        program(python).args(["-m", "venv", "--clear", "--without-pip"]).arg(&folder).run()?;
        Ok(Self(folder))
    }

    /// One under `target/` with these packages. It is made again when they or the pins change.
    pub fn kept(name: &str, packages: &str) -> Result<Self> {
        let made = Self(target_dir().join("python").join(name));
        let stamp = made.0.join("installed.txt");
        let wanted = format!("{}\n{packages}\n{}", made.0.display(), fs::read_to_string(PINS)?);
        once(&wanted, || {
            if fs::read_to_string(&stamp).is_ok_and(|installed| installed == wanted) {
                return Ok(());
            }
            eprintln!("Installing {packages}");
            program(Self::system_python()?).args(["-m", "venv", "--clear"]).arg(&made.0).run()?;
            let install = "-m pip install --quiet --disable-pip-version-check --no-compile";
            made.python(&format!("{install} --constraint {PINS} {packages}")).run()?;
            Ok(fs::write(stamp, &wanted)?)
        })?;
        Ok(made)
    }

    /// The tools that build and check, and the packages whose types mypy reads.
    pub fn tools() -> Result<Self> {
        Self::kept("tools", "pip maturin ruff mypy numpy pettingzoo")
    }

    pub fn interpreter(&self) -> PathBuf {
        self.0.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
    }

    /// Its Python with these arguments. `REPOSITORY` is the checkout.
    pub fn python(&self, arguments: &str) -> Command {
        let mut python = program(self.interpreter());
        python.args(arguments.split_whitespace()).env("REPOSITORY", root());
        python
    }

    /// `pip install` into it, without the pins.
    pub fn pip(&self) -> Result<Command> {
        let mut pip = Self::tools()?.python("-m pip --disable-pip-version-check --python");
        pip.arg(self.interpreter()).args(["install", "--quiet", "--no-compile"]);
        pip.arg("--root-user-action=ignore");
        Ok(pip)
    }

    /// Installs packages in their pinned versions.
    pub fn install(&self, packages: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<()> {
        self.pip()?.args(["--constraint", PINS]).args(packages).run()
    }
}
