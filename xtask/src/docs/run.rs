//! Runs a block of code as a reader would: by itself, in a project outside the checkout.

use super::page::Block;
use crate::shell::{Run, command};
use crate::{gakgae, janggi, npm, workspace};
use anyhow::{Result, ensure};
use regex_lite::Regex;
use serde_json::Value;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

pub struct Runner {
    /// Has both npm packages installed.
    project: TempDir,
    /// rustc's arguments for both crates.
    externs: Vec<String>,
}

impl Runner {
    pub fn new() -> Result<Self> {
        janggi::package()?;
        gakgae::package()?;
        let project = npm::project_with("janggi")?;
        let mut install = command("npm install --silent --offline --no-audit --no-fund");
        install.arg(npm::tarball("gakgae")).current_dir(&project).run()?;

        let build = "build --lib -p janggi -p gakgae --message-format json-render-diagnostics";
        let mut externs =
            vec![format!("-Ldependency={}", workspace::alone_dir().join("debug/deps").display())];
        for line in workspace::alone(build).read()?.lines() {
            let message: Value = serde_json::from_str(line)?;
            let (name, file) = (&message["target"]["name"], &message["filenames"][0]);
            if let (Some(name @ ("janggi" | "gakgae" | "serde_json")), Some(file)) =
                (name.as_str(), file.as_str())
            {
                externs.push(format!("--extern={name}={file}"));
            }
        }
        Ok(Self { project, externs })
    }

    pub fn run(&self, block: &Block) -> Result<()> {
        match block.language.as_str() {
            "js" => {
                let is_common_js = block.code.contains("= require(");
                let file = if is_common_js { "block.cjs" } else { "block.mjs" };
                self.feed(command("node"), file, &with_assertions(&block.code))
            }
            "ts" => {
                let mut tsc = command("node_modules/.bin/tsc");
                tsc.args(["--strict", "--noEmit", "--module", "nodenext"]);
                self.feed(tsc, "block.ts", &block.code)
            }
            _ => {
                let mut rustc = command("rustc --edition 2024 -A unused");
                rustc.args(&self.externs);
                self.feed(rustc, "block.rs", &with_main(&block.code))?;
                self.succeed(Command::new(self.project.path().join("block")))
            }
        }
    }

    fn feed(&self, mut program: Command, file: &str, code: &str) -> Result<()> {
        fs::write(self.project.path().join(file), code)?;
        program.arg(file);
        self.succeed(program)
    }

    fn succeed(&self, mut program: Command) -> Result<()> {
        let output = program.current_dir(&self.project).output()?;
        let printed = [output.stdout, output.stderr].concat();
        ensure!(output.status.success(), "it fails:\n{}", String::from_utf8_lossy(&printed));
        Ok(())
    }
}

/// Turns each line `expression; // => value` into an assertion.
fn with_assertions(code: &str) -> String {
    let claim = Regex::new(r"(?m)^(.*); *// => (.*)$").expect("a constant");
    let check = r#"process.getBuiltinModule("assert").deepStrictEqual($1, $2);"#;
    claim.replace_all(code, check).into_owned()
}

/// Completes a block as rustdoc does, and lets it use `?`.
fn with_main(code: &str) -> String {
    let lines = code.lines().map(|line| line.strip_prefix("# ").unwrap_or(line));
    let code = lines.collect::<Vec<_>>().join("\n");
    if code.contains("fn main(") {
        return code;
    }
    let body = if code.ends_with("(())") { format!("{code}?;") } else { code };
    format!("fn main() -> Result<(), Box<dyn std::error::Error>> {{ {body}\nOk(()) }}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_that_is_wrong_fails() {
        let runner = Runner { project: tempfile::tempdir().unwrap(), externs: Vec::new() };
        for (language, code, is_right) in [
            ("js", "[1].concat(2); // => [1, 2]", true),
            ("js", "[1].concat(2); // => [1, 3]", false),
            ("js", "import 'absent';", false),
            ("rust", "let number: u8 = \"7\".parse()?;", true),
            ("rust", "let number: u8 = \"seven\".parse()?;", false),
            ("rust", "fn main() { absent(); }", false),
        ] {
            let block = Block { language: language.into(), code: code.into(), line: 1 };
            assert_eq!(runner.run(&block).is_ok(), is_right, "{code}");
        }
    }
}
