//! Turns the doc comments of the classes into the XML that Godot's editor shows as help.
//!
//! The godot crate can do this too, but only for a library that refuses to load in Godot 4.2.
//! The editor works out the signatures by itself, so the XML has names and descriptions alone.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};
use syn::{Attribute, Expr, ExprLit, ImplItem, Item, Lit, Meta, Type};

fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

/// The class that a struct extends, if the struct is a class that scripts can see.
fn base_of(attributes: &[Attribute]) -> Option<String> {
    let class = attributes.iter().find(|attribute| attribute.path().is_ident("class"))?;
    let keys = class.meta.require_list().ok()?.tokens.to_string();
    let base = keys.split(", ").find_map(|key| key.strip_prefix("base = "));
    (!keys.contains("internal")).then(|| base.unwrap_or("RefCounted").to_owned())
}

/// A doc comment as Godot's BBCode, in which a line break starts a paragraph.
fn description(name: &syn::Ident, attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(doc) if doc.path.is_ident("doc") => match &doc.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        },
        _ => None,
    });
    let text: String = lines.map(|line| if line.is_empty() { "\n".into() } else { line }).collect();
    assert!(!text.is_empty(), "{name} has no doc comment, so it would have no help");
    let text = text.trim().replace('&', "&amp;").replace('<', "&lt;");
    let marked = text.split('`').enumerate().map(|(index, part)| match index % 2 {
        0 => part.to_owned(),
        _ => format!("[code]{part}[/code]"),
    });
    marked.collect()
}

/// The methods or the signals of a class, which are the functions with this attribute.
fn functions(items: &[Item], class: &syn::Ident, attribute: &str, tag: &str) -> String {
    let blocks = items.iter().filter_map(|item| match item {
        Item::Impl(block) if matches!(&*block.self_ty, Type::Path(of) if of.path.is_ident(class)) => {
            Some(&block.items)
        }
        _ => None,
    });
    let mut xml = format!("<{tag}s>");
    for item in blocks.flatten() {
        // A signal has no body, so syn hands it over as bare tokens.
        let function: syn::TraitItemFn = match item {
            ImplItem::Fn(function) => {
                let (attrs, sig) = (&function.attrs, &function.sig);
                syn::parse_quote!(#(#attrs)* #sig;)
            }
            ImplItem::Verbatim(tokens) => syn::parse_quote!(#tokens),
            _ => continue,
        };
        if has(&function.attrs, attribute) {
            let (name, text) =
                (&function.sig.ident, description(&function.sig.ident, &function.attrs));
            write!(xml, "<{tag} name=\"{name}\"><description>{text}</description></{tag}>")
                .unwrap();
        }
    }
    xml + &format!("</{tag}s>")
}

fn main() {
    println!("cargo::rerun-if-changed=src");
    // Google Play takes only libraries that load on phones with 16 KB pages.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        println!("cargo::rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    let mut files: Vec<_> = fs::read_dir("src").unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let parse = |file| syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items;
    let items: Vec<Item> = files.iter().flat_map(parse).collect();

    let mut pages = Vec::new();
    for item in &items {
        let Item::Struct(class) = item else { continue };
        let Some(base) = base_of(&class.attrs) else { continue };
        let (name, text) = (&class.ident, description(&class.ident, &class.attrs));
        let brief = text.lines().next().unwrap_or_default();
        let members = class.fields.iter().filter(|field| has(&field.attrs, "var")).map(|field| {
            let name = field.ident.as_ref().unwrap();
            let text = description(name, &field.attrs);
            format!(
                "<member name=\"{name}\" type=\"Variant\" setter=\"\" getter=\"\">{text}</member>"
            )
        });
        pages.push(format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
            <class name=\"{name}\" inherits=\"{base}\">\
            <brief_description>{brief}</brief_description><description>{text}</description>\
            {}<members>{}</members>{}</class>",
            functions(&items, name, "func", "method"),
            members.collect::<String>(),
            functions(&items, name, "signal", "signal"),
        ));
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("help.rs"), format!("&{pages:?}")).unwrap();
}
