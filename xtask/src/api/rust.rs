//! A crate's public items, read from rustdoc's HTML, since its JSON needs a nightly compiler.

use super::{Lines, compare};
use crate::shell::{Run, command, target_dir};
use anyhow::{Context, Result};
use regex_lite::Regex;
use std::fs;
use std::path::Path;

/// The other auto traits are unstable, and come and go with the compiler.
const AUTO_TRAITS: [&str; 5] = ["Send", "Sync", "Unpin", "UnwindSafe", "RefUnwindSafe"];

/// Compares the library `package`, with its default features, with the file `baseline`.
pub fn check_rust(package: &str, baseline: impl AsRef<Path>) -> Result<()> {
    command("cargo doc --quiet --no-deps --lib -p").arg(package).run()?;
    let pages = target_dir().join("doc").join(package.replace('-', "_"));
    compare(baseline.as_ref(), &describe(&pages)?)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are constants")
}

fn describe(pages: &Path) -> Result<Lines> {
    let mut lines = Lines::new();
    let index = fs::read_to_string(pages.join("all.html"))?;
    let link = pattern(r#"<li><a href="([\w/]+\.\w+\.html)">([^<]+)</a>"#);
    let declaration = pattern(r#"(?s)<pre class="rust item-decl">(.*?)</pre>"#);
    for (_, [file, name]) in link.captures_iter(&index).map(|found| found.extract()) {
        let page = fs::read_to_string(pages.join(file))?;
        let found = declaration.captures(&page);
        let found = found.with_context(|| format!("rustdoc's {file} has no declaration"))?;
        let facts = [declared(&plain(&found[1])), implemented(&page)].concat();
        lines.extend(facts.iter().map(|fact| format!("{name}: {fact}")));
    }
    Ok(lines)
}

/// Code without its markup, on one line.
fn plain(html: &str) -> String {
    let spaced = html.replace("<div", " <div").replace("</div>", " ");
    let text = pattern(r"<summary.*?</summary>|<[^>]*>|ⓘ").replace_all(&spaced, "");
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")];
    let text = entities.iter().fold(text.into_owned(), |text, (old, new)| text.replace(old, new));
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    words.replace("( ", "(").replace(", )", ")").trim_end_matches([',', ';']).to_owned()
}

/// What an item's own declaration promises.
fn declared(code: &str) -> Vec<String> {
    let is_data = pattern(r"^(#\[.*?\] )*pub (struct|enum|union) ").is_match(code);
    let Some((head, body)) = code.split_once(" {").filter(|_| is_data) else {
        return signature(code);
    };
    let members = split_members(body.strip_suffix('}').unwrap_or(body));
    let (hidden, members): (Vec<&str>, Vec<&str>) =
        members.into_iter().partition(|member| member.starts_with("/*"));
    let mut facts: Vec<String> = members.iter().map(|member| format!("has {member}")).collect();
    facts.push(head.to_owned());
    // A program may match every variant, or write the struct as a literal.
    if hidden.is_empty() && !head.contains("#[non_exhaustive]") {
        facts.push(format!("has exactly {} members", members.len()));
    }
    facts
}

fn split_members(body: &str) -> Vec<&str> {
    let (mut depth, mut previous) = (0, ' ');
    let is_separator = |character| {
        match character {
            '(' | '[' | '{' | '<' => depth += 1,
            '>' if previous == '-' => {}
            ')' | ']' | '}' | '>' => depth -= 1,
            _ => {}
        }
        previous = character;
        character == ',' && depth == 0
    };
    let members = body.split(is_separator).map(|member| member.trim());
    members.filter(|member| !member.is_empty()).collect()
}

/// A function, constant or alias. No caller relies on the name of a parameter, and becoming
/// `const` is an addition.
fn signature(code: &str) -> Vec<String> {
    if let Some(found) = pattern(r"^(pub const \w+: .*?) = ").captures(code) {
        return vec![found[1].to_owned()];
    }
    let code = pattern(r"(\(|, )[a-z_]\w*: ").replace_all(code, "$1");
    let mut facts = vec![code.replace("const fn ", "fn ")];
    if let Some(found) = pattern(r"const fn (\w+)").captures(&code) {
        facts.push(format!("{} is const", &found[1]));
    }
    facts
}

/// The methods, constants and trait impls on an item's page.
fn implemented(page: &str) -> Vec<String> {
    let header = pattern(r#"(?s)<h[34] class="code-header">(.*?)</h[34]>"#);
    let mut facts = Vec::new();
    for section in page.split("<h2 id=\"").skip(1) {
        let headers = header.captures_iter(section).map(|found| plain(&found[1]));
        match section.split('"').next().unwrap_or_default() {
            "implementations" => {
                let mut bounds = String::new();
                for code in headers {
                    if !code.starts_with("impl") {
                        facts.extend(signature(&code).into_iter().map(|fact| fact + &bounds));
                    } else if code.contains('<') {
                        bounds = format!(" in {code}");
                    } else {
                        bounds.clear();
                    }
                }
            }
            // A trait fixes its own methods, but not its associated types.
            "trait-implementations" | "foreign-impls" => {
                let mut current = String::new();
                for code in headers.filter(|code| !code.contains("StructuralPartialEq")) {
                    if code.starts_with("impl") {
                        facts.push(code.clone());
                        current = code;
                    } else if code.starts_with("type ") {
                        facts.push(format!("{current} {{ {code} }}"));
                    }
                }
            }
            "synthetic-implementations" => facts.extend(headers.filter(|code| {
                AUTO_TRAITS.iter().any(|name| code.contains(&format!(" {name} for ")))
            })),
            _ => {}
        }
    }
    facts
}

#[cfg(test)]
mod tests {
    use super::*;

    const CRATE: &str = "
        pub enum Side { Cho, Han }
        #[non_exhaustive] pub enum Reason { Mate, Draw { by: u8, at: u8 } }
        pub struct Pair { pub left: u8 }
        #[non_exhaustive] pub struct Options { pub seed: u32 }
        pub mod text { pub fn read(text: &str) -> u8 { 0 } }
        pub const LIMIT: u8 = 3;
        #[derive(Clone, Debug)] pub struct Game(Box<u8>);
        impl Game {
            pub fn play(&mut self, number: u16) {}
            pub const fn turn(&self) -> u8 { 0 }
            pub fn undo(&mut self) {}
        }
        impl std::str::FromStr for Game {
            type Err = u8;
            fn from_str(_: &str) -> Result<Self, Self::Err> { loop {} }
        }";

    fn surface(edits: &[(&str, &str)]) -> Lines {
        let folder = tempfile::tempdir().unwrap();
        let source = edits.iter().fold(CRATE.to_owned(), |source, (old, new)| {
            assert!(source.contains(old), "{old}");
            source.replace(old, new)
        });
        fs::write(folder.path().join("toy.rs"), source).unwrap();
        command("rustdoc --edition 2024 toy.rs").current_dir(&folder).run().unwrap();
        describe(&folder.path().join("doc/toy")).unwrap()
    }

    #[test]
    fn every_kind_of_break_loses_a_line() {
        let breaks = [
            (("Cho, Han", "Cho, Han, Third"), "Side: has exactly 2 members"),
            (("Mate, ", ""), "Reason: has Mate"),
            (("at: u8", "at: u16"), "Reason: has Draw { by: u8, at: u8, }"),
            (("left: u8", "left: u8, hidden: u8"), "Pair: has exactly 1 members"),
            (("seed: u32", "seed: u64"), "Options: has pub seed: u32"),
            (("mod text", "mod words"), "text::read: pub fn read(&str) -> u8"),
            (("LIMIT: u8", "LIMIT: u16"), "LIMIT: pub const LIMIT: u8"),
            (("Clone, ", ""), "Game: impl Clone for Game"),
            (("Box<u8>", "std::rc::Rc<u8>"), "Game: impl Send for Game"),
            (("number: u16", "number: u32"), "Game: pub fn play(&mut self, u16)"),
            (("const fn", "fn"), "Game: turn is const"),
            (("pub fn undo", "#[doc(hidden)] pub fn undo"), "Game: pub fn undo(&mut self)"),
            (("Err = u8", "Err = ()"), "Game: impl FromStr for Game { type Err = u8 }"),
        ];
        let (before, after) = (surface(&[]), surface(&breaks.map(|(edit, _)| edit)));
        for (_, line) in breaks {
            assert!(before.contains(line) && !after.contains(line), "{line}\n{before:#?}");
        }
    }

    #[test]
    fn compatible_growth_loses_no_line() {
        let grown = surface(&[
            ("Mate, ", "Mate, Timeout, "),
            ("seed: u32", "seed: u32, pub more: bool"),
            ("number: u16", "renamed: u16"),
            ("pub fn undo", "pub fn pass(&self) {} pub const fn undo"),
            ("Clone, ", "Clone, PartialEq, "),
        ]);
        assert!(surface(&[]).is_subset(&grown));
    }
}
