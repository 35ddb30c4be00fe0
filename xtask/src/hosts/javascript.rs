//! Runs `examples/js` in each JavaScript host, and installs the package from git.

use super::{snapshot, url};
use crate::shell::{Run, command, copy};
use crate::{dist, npm, tools};
use anyhow::{Result, ensure};
use std::fs;

const EXAMPLES: &str = "examples/js";

/// Node, TypeScript, esbuild, a script tag, workers and the Content-Security-Policy.
pub fn common() -> Result<()> {
    run_examples("tests")
}

/// Vite, webpack, Vue, Deno, Bun and workerd, which take 500 MB to install.
pub fn heavy() -> Result<()> {
    tools::node_modules(EXAMPLES)?;
    run_examples("tests/slow")?;
    command("npm ls --depth 0").current_dir(EXAMPLES).run()
}

fn run_examples(tests: &str) -> Result<()> {
    tools::chromium()?;
    dist::janggi_npm()?;
    let project = npm::project_with("janggi")?;
    let listing = "git ls-files -z --cached --others --exclude-standard \
        :!tests :!package*.json :!tsconfig.json";
    for file in command(listing).current_dir(EXAMPLES).read()?.split_terminator('\0') {
        copy(format!("{EXAMPLES}/{file}"), project.path().join(file))?;
    }
    npm::node_test(format!("{EXAMPLES}/{tests}"))?.env("PROJECT", project.path()).run()
}

/// `npm install git+URL` gives the tarball's files, byte for byte. It is a cold build.
pub fn from_git() -> Result<()> {
    dist::janggi_npm()?;
    let packed = npm::project_with("janggi")?;
    let repository = snapshot()?;

    command("npm run --silent prepare").current_dir(&repository).run()?;
    let changes = command("git status --porcelain --ignored").current_dir(&repository).read()?;
    ensure!(changes.is_empty(), "the prepare script changed a developer's checkout:\n{changes}");

    let project = tempfile::tempdir()?;
    fs::write(project.path().join("package.json"), "{}")?;
    let mut install = command("npm install --no-audit --no-fund");
    install.arg(format!("git+{}", url(&repository))).current_dir(&project).run()?;
    let installed = [&packed, &project].map(|each| each.path().join("node_modules/janggi"));
    command("git --no-pager diff --no-index --stat --exit-code").args(installed).run()
}
