//! A crate's public items, as `public-api` finds and spells them in rustdoc's JSON.
//!
//! The baseline holds promises, so that growth never alters a line. Each line is therefore filed
//! under its item, and is without module paths, which move between compilers.

use super::{Lines, compare};
use crate::shell::{Run, command, target_dir};
use anyhow::{Context, Result};
use public_api::tokens::Token;
use public_api::{Builder, PublicApi, PublicItem};
use rustdoc_types::{Attribute, Crate, Id, Impl, Item, ItemEnum, StructKind, VariantKind};
use std::fs;
use std::path::Path;

/// A stable compiler takes these under `RUSTC_BOOTSTRAP`.
const AS_JSON: [&str; 2] = ["-Zunstable-options", "--output-format=json"];

/// The other auto traits are unstable, and come and go with the compiler.
const AUTO_TRAITS: [&str; 5] = ["Send", "Sync", "Unpin", "UnwindSafe", "RefUnwindSafe"];

/// Compares the library `package`, with its default features, with the file `baseline`.
pub fn check_rust(package: &str, baseline: impl AsRef<Path>) -> Result<()> {
    let mut rustdoc = command("cargo rustdoc --quiet --lib -p");
    rustdoc.args([package, "--"]).args(AS_JSON).env("RUSTC_BOOTSTRAP", package).run()?;
    compare(baseline.as_ref(), &describe(&target_dir().join(format!("doc/{package}.json")))?)
}

fn describe(json: &Path) -> Result<Lines> {
    let advice = "xtask's public-api cannot read this compiler's rustdoc JSON: update the older";
    let api = Builder::from_rustdoc_json(json).omit_blanket_impls(true).build().context(advice)?;
    let surface = Surface { api, docs: serde_json::from_slice(&fs::read(json)?)? };
    let mut lines = Lines::new();
    for item in surface.api.items() {
        let parent = item.parent_id().map(|id| &surface.docs.index[&id].inner);
        if matches!(parent, Some(ItemEnum::Module(_))) {
            let name = public_path(item).join("::");
            lines.extend(surface.promises(item).iter().map(|fact| format!("{name}: {fact}")));
        }
    }
    Ok(lines)
}

struct Surface {
    api: PublicApi,
    /// Tells what `public-api` leaves out, such as whether a struct has private fields too.
    docs: Crate,
}

impl Surface {
    fn details(&self, item: &PublicItem) -> &Item {
        &self.docs.index[&item.id()]
    }

    fn find(&self, ids: &[Id]) -> Vec<&PublicItem> {
        ids.iter().filter_map(|&id| self.api.items().find(|item| item.id() == id)).collect()
    }

    /// What an item of a module promises.
    fn promises(&self, item: &PublicItem) -> Vec<String> {
        let head = declaration(item, public_path(item).last().unwrap_or(&""));
        let (members, is_whole, impls): (&[Id], _, _) = match &self.details(item).inner {
            ItemEnum::Module(_) => return Vec::new(),
            ItemEnum::Enum(each) => (&each.variants, !each.has_stripped_variants, &each.impls),
            ItemEnum::Union(each) => (&each.fields, !each.has_stripped_fields, &each.impls),
            ItemEnum::Struct(each) => match &each.kind {
                StructKind::Plain { fields, has_stripped_fields } => {
                    (fields, !has_stripped_fields, &each.impls)
                }
                // The declaration shows all there is.
                StructKind::Unit | StructKind::Tuple(_) => (&[], false, &each.impls),
            },
            ItemEnum::Trait(each) => (&each.items, false, &each.implementations),
            _ => return signature(head),
        };

        // How a tuple lays out private fields is no promise.
        let mut facts = vec![match head.split_once("(_") {
            Some((name, rest)) if !rest.contains("pub ") => {
                format!("{}(/* private fields */)", name.replace("#[repr(transparent)] ", ""))
            }
            _ => head,
        }];
        let members = self.find(members);
        facts.extend(members.iter().map(|member| format!("has {}", self.member(member))));
        // A program may match every variant, write the struct as a literal, or implement the trait.
        if is_whole && !self.details(item).attrs.contains(&Attribute::NonExhaustive) {
            facts.push(format!("has exactly {} members", members.len()));
        } else if matches!(self.details(item).inner, ItemEnum::Trait(_)) {
            let required = members.iter().filter(|member| !has_default(self.details(member)));
            facts.push(format!("requires exactly {} items", required.count()));
        }
        for block in self.find(impls) {
            if let ItemEnum::Impl(details) = &self.details(block).inner {
                facts.extend(self.implemented(spell(block.tokens()), details));
            }
        }
        facts
    }

    /// The declaration of a field, a method or the like. A variant's includes its fields.
    fn member(&self, item: &PublicItem) -> String {
        let details = self.details(item);
        let code = declaration(item, details.name.as_deref().unwrap_or_default());
        let ItemEnum::Variant(variant) = &details.inner else { return code };
        let VariantKind::Struct { fields, .. } = &variant.kind else {
            return code.replace("pub ", "");
        };
        let fields = self.find(fields).into_iter().map(|field| self.member(field) + ", ");
        format!("{code} {{ {}}}", fields.collect::<String>()).replace("pub ", "")
    }

    /// What one impl block promises.
    fn implemented(&self, head: String, block: &Impl) -> Vec<String> {
        let members = self.find(&block.items).into_iter().map(|member| self.member(member));
        let Some(implemented) = &block.trait_ else {
            let bounds = if head.contains('<') { format!(" in {head}") } else { String::new() };
            return members.flat_map(signature).map(|fact| fact + &bounds).collect();
        };
        let name = implemented.path.rsplit("::").next().unwrap_or_default();
        let is_unstable =
            name == "StructuralPartialEq" || block.is_synthetic && !AUTO_TRAITS.contains(&name);
        if block.is_negative || is_unstable {
            return Vec::new();
        }
        // A trait fixes its own methods, but not its associated types.
        let types = members.filter_map(|code| Some(code.strip_prefix("pub type ")?.to_owned()));
        types.map(|code| format!("{head} {{ type {code} }}")).chain([head.clone()]).collect()
    }
}

fn has_default(item: &Item) -> bool {
    match &item.inner {
        ItemEnum::Function(function) => function.has_body,
        ItemEnum::AssocConst { value, .. } => value.is_some(),
        _ => false,
    }
}

/// Becoming `const` is an addition, so it is a promise of its own.
fn signature(code: String) -> Vec<String> {
    let Some((_, rest)) = code.split_once("const fn ") else { return vec![code] };
    let name = rest.split(['(', '<']).next().unwrap_or_default();
    vec![code.replace("const fn ", "fn "), format!("{name} is const")]
}

/// Whether a token is among those that open a declaration, as in `#[non_exhaustive] pub enum `.
fn is_opening(token: &Token) -> bool {
    matches!(token, Token::Annotation(_) | Token::Qualifier(_) | Token::Kind(_) | Token::Whitespace)
}

/// The path by which a module's item is imported, without the crate's name.
fn public_path(item: &PublicItem) -> Vec<&str> {
    let path: Vec<&str> =
        item.tokens().skip_while(|token| is_opening(token)).map(Token::text).skip(1).collect();
    path.chunks_exact(2).take_while(|pair| pair[0] == "::").map(|pair| pair[1]).collect()
}

/// An item's declaration, with `name` in place of its whole path.
fn declaration(item: &PublicItem, name: &str) -> String {
    let tokens: Vec<&Token> = item.tokens().collect();
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text());
    let is_name = |&at: &usize| text(at - 1) == "::" && text(at) == name && text(at + 1) != "::";
    let rest = tokens[(1..tokens.len()).find(is_name).unwrap_or(0)..].iter().copied();
    spell(item.tokens().take_while(|token| is_opening(token)).chain(rest))
}

/// Joins tokens, without the modules in their paths.
fn spell<'a>(tokens: impl Iterator<Item = &'a Token>) -> String {
    let mut tokens = tokens.peekable();
    let mut code = String::new();
    while let Some(token) = tokens.next() {
        let is_word = matches!(token, Token::Identifier(_));
        if !(is_word && tokens.next_if(|next| next.text() == "::").is_some()) {
            code.push_str(token.text());
        }
    }
    code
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
        pub trait Store { fn get(&self) -> u8; }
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
        let mut rustdoc = command("rustdoc --edition 2024 --crate-name toy toy.rs");
        rustdoc.args(AS_JSON).env("RUSTC_BOOTSTRAP", "toy").current_dir(&folder).run().unwrap();
        describe(&folder.path().join("doc/toy.json")).unwrap()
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
            (("fn get(", "fn set(&self); fn get("), "Store: requires exactly 1 items"),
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

    #[test]
    fn every_kind_of_export_gains_a_line() {
        let exports = "pub static STATIC: u8 = 0; pub type Alias = u8; pub use std::cell::Cell;
            #[macro_export] macro_rules! helper { () => {} }
            mod inner { pub struct Private; } pub use inner::Private as Renamed;
            pub const LIMIT";
        let after = surface(&[("pub const LIMIT", exports)]);
        for name in ["STATIC", "Alias", "Cell", "helper", "Renamed"] {
            assert!(after.iter().any(|line| line.starts_with(&format!("{name}: "))), "{name}");
        }
    }
}
