//! Runs `examples/js` in each JavaScript host, and installs the package from git.

use crate::shell::{Run, command, copy, target_dir};
use crate::snapshot::{snapshot, url};
use crate::{janggi, npm, tools};
use anyhow::{Result, ensure};
use std::process::Command;
use std::{env, fs};

const EXAMPLES: &str = "examples/js";

/// Node, TypeScript, esbuild, a script tag, workers, the Content-Security-Policy, the board and React.
pub fn common() -> Result<()> {
    run_examples("tests")
}

/// Vite, webpack, Vue, Deno, Bun, workerd, Jest, Metro and Hermes, which are slow to install.
pub fn heavy() -> Result<()> {
    tools::node_modules(EXAMPLES)?;
    run_examples("tests/slow")?;
    command("npm ls --depth 0").current_dir(EXAMPLES).run()
}

fn run_examples(tests: &str) -> Result<()> {
    tools::chromium()?;
    janggi::package()?;
    let project = npm::project_with("janggi")?;
    let listing = "git ls-files -z --cached --others --exclude-standard \
        :!tests :!package*.json :!tsconfig.json";
    for file in command(listing).current_dir(EXAMPLES).read()?.split_terminator('\0') {
        copy(format!("{EXAMPLES}/{file}"), project.path().join(file))?;
    }
    npm::node_test(format!("{EXAMPLES}/{tests}"))?.env("PROJECT", project.path()).run()
}

/// The manual's install from git gives the tarball's files, byte for byte, on each release of npm.
pub fn from_git() -> Result<()> {
    janggi::package()?;
    let packed = npm::project_with("janggi")?;
    let repository = snapshot()?;

    command("npm run --silent prepare").current_dir(&repository).run()?;
    let changes = command("git status --porcelain --ignored").current_dir(&repository).read()?;
    ensure!(changes.is_empty(), "the prepare script changed a developer's checkout:\n{changes}");

    // npm 12 needs a later Node than the oldest that this repository supports.
    let node = tools::conda("nodejs=26", "")?.join("bin");
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([node.clone()].into_iter().chain(env::split_paths(&path)))?;
    for major in [10, 11, 12] {
        println!("npm {major}");
        let npm = target_dir().join(format!("npm-{major}"));
        command(&format!("npm install --silent --no-save npm@{major} --prefix")).arg(&npm).run()?;
        let project = tempfile::tempdir()?;
        fs::write(project.path().join("package.json"), "{}")?;
        let mut install = Command::new(node.join("node"));
        install.arg(npm.join("node_modules/npm/bin/npm-cli.js")).current_dir(&project);
        install.args(["install", "--allow-git=root", &format!("git+{}", url(&repository))]);
        install.env("PATH", &path).env("CARGO_TARGET_DIR", target_dir().join("from-git")).run()?;
        let installed = [&packed, &project].map(|each| each.path().join("node_modules/janggi"));
        command("git --no-pager diff --no-index --stat --exit-code").args(installed).run()?;
    }
    Ok(())
}
