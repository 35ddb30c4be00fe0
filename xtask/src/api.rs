//! The committed reports of what is public, which `docs/stability.md` explains.

use crate::run::{once, say};
use crate::shell::{Run, command, files_in};
use crate::{system, tools, workspace};
use anyhow::{Result, ensure};
use public_api::{Builder, PublicItem};
use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Fails unless the report at `path` says `fresh`. With `UPDATE=1`, it makes it so.
pub fn compare(path: &Path, fresh: &str) -> Result<()> {
    ensure!(!fresh.trim().is_empty(), "found nothing public to compare with {path:?}");
    let changes = changes(&fs::read_to_string(path).unwrap_or_default(), fresh);
    if let Some(changes) = changes {
        let advice = "If that is meant, run this step again with UPDATE=1, and give CHANGELOG.md \
            the upgrade step for whatever breaks a program.";
        let is_updating = std::env::var_os("UPDATE").is_some_and(|value| value == "1");
        ensure!(is_updating, "what is public differs from {path:?}:\n{changes}{advice}");
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::write(path, fresh)?;
    }
    say(format!("{} holds ({} lines)", path.display(), fresh.lines().count()));
    Ok(())
}

/// If the texts differ, the lines that only one of them has.
fn changes(old: &str, new: &str) -> Option<String> {
    let only = |sign: &str, text: &str, other: &str| {
        let known: BTreeSet<&str> = other.lines().collect();
        text.lines().filter(|line| !known.contains(line)).flat_map(|it| [sign, it, "\n"]).collect()
    };
    let (gone, added): (String, String) = (only("- ", old, new), only("+ ", new, old));
    (!old.lines().eq(new.lines())).then(|| gone + &added)
}

/// Compares the crate `name`, and the built npm package of that name, with the reports in `folder`.
pub fn check(name: &str, folder: &str) -> Result<()> {
    let folder = Path::new(folder);
    let rust = rust_report(&rustdoc()?.join(format!("{name}.json")));
    let rust = rust.and_then(|report| compare(&folder.join("rust.txt"), &report));
    let mut result = system::skippable("the Rust API", rust);

    let reports = tempfile::tempdir()?;
    command("node xtask/js/api.js").arg(name).arg(reports.path()).run()?;
    for report in files_in(&reports, ".api.md")? {
        let committed = folder.join(report.file_name().unwrap_or_default());
        result = compare(&committed, &fs::read_to_string(report)?).and(result);
    }
    result
}

/// Documents both crates as JSON, with warnings denied, and returns the folder of the files.
pub fn rustdoc() -> Result<PathBuf> {
    once("rustdoc", || {
        workspace::alone("doc --no-deps -p janggi -p gakgae")
            .env(
                "RUSTDOCFLAGS",
                format!("{} -Zunstable-options --output-format json", tools::deny_warnings()?),
            )
            .run()
    })?;
    Ok(workspace::alone_dir().join("doc"))
}

/// What `public-api` lists, without the lines that say nothing or that differ between compilers.
fn rust_report(json: &Path) -> Result<String> {
    tools::release_rust()?;
    let api = Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    // An auto trait shows only where it is missing, as in `impl !Send`.
    let usual = Regex::new(
        r"^impl\S* core\S+::(Send|Sync|Unpin|\w*UnwindSafe) |::(Freeze|UnsafeUnpin|StructuralPartialEq) ",
    )?;
    let is_trait_impl = |item: &&PublicItem| item.to_string().contains(" for ");
    let trait_impls: BTreeSet<_> = api.items().filter(is_trait_impl).map(PublicItem::id).collect();
    let modules = Regex::new(r"(^[^(:]*pub [a-z ]*)?\b(?:[a-z_][a-z_0-9]*::)+")?;
    let mut report = String::new();
    for item in api.items() {
        let line = item.to_string();
        // A trait fixes its own methods.
        let is_given = item.parent_id().is_some_and(|parent| trait_impls.contains(&parent));
        if !(usual.is_match(&line) || is_given && line.starts_with("pub fn ")) {
            // Only an item's own path is public. The others name the modules that define a type.
            let own = |found: &Captures| found.get(1).map_or("", |_| &found[0]).to_owned();
            report.extend([&*modules.replace_all(&line, own), "\n"]);
        }
    }
    Ok(report)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CRATE: &str = "
        #[non_exhaustive] pub enum Reason { Mate, Draw { by: u8 } }
        mod inner { #[derive(Clone)] pub struct Game(pub Box<u8>); }
        pub use inner::Game;
        impl Game { pub const fn play(&self, number: u16) {} }
        pub mod text { pub fn read() -> crate::Game { loop {} } }";

    fn report(source: &str) -> Result<String> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("toy.rs"), source)?;
        let mut rustdoc = command("rustdoc toy.rs --edition 2024 -Zunstable-options -w json");
        rustdoc.env("RUSTC_BOOTSTRAP", "1").current_dir(&folder).run()?;
        rust_report(&folder.path().join("doc/toy.json"))
    }

    #[test]
    fn a_break_shows_in_the_rust_report_and_a_private_move_does_not() -> Result<()> {
        let check = || {
            let before = report(CRATE)?;
            assert_eq!(report(&CRATE.replace("inner", "moved"))?, before);
            for (old, new, line) in [
                ("#[non_exhaustive]", "", "+ pub enum toy::Reason"),
                ("by: u8", "by: u16", "- pub toy::Reason::Draw::by: u8"),
                ("#[derive(Clone)]", "", "- impl Clone for Game"),
                ("Box<u8>", "std::rc::Rc<u8>", "+ impl !Send for Game"),
                ("const fn", "fn", "- pub const fn toy::Game::play("),
                ("mod text", "mod words", "- pub fn toy::text::read() -> Game"),
            ] {
                let found = changes(&before, &report(&CRATE.replace(old, new))?);
                assert!(found.as_ref().is_some_and(|it| it.contains(line)), "{line}: {found:?}");
            }
            Ok(())
        };
        system::skippable("the Rust report", check())
    }

    #[test]
    fn any_change_is_named() {
        assert_eq!(changes("a\r\nb\r\n", "a\nb\n"), None);
        assert_eq!(changes("a\nb\n", "a\nc\n").unwrap(), "- b\n+ c\n");
        assert!(changes("a\nb\n", "b\na\n").is_some());
    }
}
