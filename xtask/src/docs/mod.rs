//! Runs the examples and follows the links in all of the repository's Markdown.
//!
//! | Block | Must |
//! |---|---|
//! | `js` | run by itself against the installed packages. `call(); // => value` is an assertion. |
//! | `ts` | pass strict `tsc` against them |
//! | `rust` | compile and run, with or without a `fn main`; `?` is allowed |
//! | C, C++, C#, Python, CMake, GDScript, HTML, JSX | be consecutive lines of a tracked file |
//!
//! A block of the first three kinds may instead be consecutive lines of a file under `examples/`.

mod links;
mod page;
mod run;

use crate::run::say;
use crate::shell::{Run, command};
use anyhow::{Result, bail, ensure};
use page::{Block, Page};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The text of every file that git tracks, or would, by its path. A binary file has none.
type Files = BTreeMap<String, String>;

/// The test step.
pub fn run() -> Result<()> {
    let listing = command("git ls-files -z --cached --others --exclude-standard").read()?;
    let paths: BTreeSet<&str> = listing.split('\0').filter(|p| Path::new(p).is_file()).collect();
    let read = |path: &str| (path.to_owned(), fs::read_to_string(path).unwrap_or_default());
    let files: Files = paths.into_iter().map(read).collect();
    let is_page = |path: &str| path.ends_with(".md") && !path.ends_with(".api.md");
    let pages = files.iter().filter(|(path, _)| is_page(path));
    let pages: Vec<Page> = pages.map(|(path, text)| Page::read(path, text)).collect();

    let mut faults = links::broken(&pages, &files);
    let runner = run::Runner::new()?;
    let mut checked = 0;
    for page in &pages {
        for block in &page.blocks {
            match check(block, &files, |block| runner.run(block)) {
                Ok(was_checked) => checked += usize::from(was_checked),
                Err(error) => faults.push(format!("{}:{}: {error:#}", page.path, block.line)),
            }
        }
    }
    ensure!(faults.is_empty(), "the docs are wrong:\n{}", faults.join("\n"));
    say(format!("{} pages, {checked} examples", pages.len()));
    Ok(())
}

/// Whether the block is in a language that is checked.
fn check(block: &Block, files: &Files, run: impl Fn(&Block) -> Result<()>) -> Result<bool> {
    let mut sources = files.iter().filter(|(path, _)| !path.ends_with(".md"));
    match block.language.as_str() {
        "js" | "ts" | "rust" => {
            let is_example = |path: &str| path.split('/').any(|folder| folder == "examples");
            if !sources.any(|(path, text)| is_example(path) && is_excerpt(&block.code, text)) {
                run(block)?;
            }
        }
        "c" | "cpp" | "c++" | "cs" | "csharp" | "c#" | "python" | "py" | "cmake" | "gdscript"
        | "html" | "jsx" => {
            if !sources.any(|(_, text)| is_excerpt(&block.code, text)) {
                bail!("this {} block is not an excerpt of any tracked file", block.language);
            }
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// Whether `text` has the lines of `code` in a row, at any depth of indentation.
fn is_excerpt(code: &str, text: &str) -> bool {
    let wanted: Vec<&str> = code.trim().lines().map(str::trim).collect();
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    !wanted.is_empty() && lines.windows(wanted.len()).any(|window| window == wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(language: &str, code: &str) -> Result<bool> {
        let files = [
            ("examples/a.js", "one();\ntwo();\nthree();\n"),
            ("src/b.js", "inner();\n"),
            ("tests/c.c", "int main(void) {\n    go();\n}\n"),
            ("README.md", "stop();\n"),
        ];
        let files = files.map(|(path, text)| (path.to_owned(), text.to_owned())).into();
        let page = Page::read("a.md", &format!("```{language}\n{code}\n```"));
        check(&page.blocks[0], &files, |_| bail!("it was run"))
    }

    #[test]
    fn only_an_excerpt_of_an_example_is_not_run() {
        assert!(verdict("js", "two();\nthree();").unwrap());
        for code in ["one();\nthree();", "inner();", "two()"] {
            assert_eq!(verdict("javascript", code).unwrap_err().to_string(), "it was run");
        }
    }

    #[test]
    fn c_must_be_an_excerpt_of_a_file_that_is_not_a_page() {
        assert!(verdict("c", "go();").unwrap());
        assert!(verdict("c", "stop();").is_err());
        assert!(!verdict("sh", "stop();").unwrap());
    }
}
