//! Describes a header as the facts that a compiled program depends on, one to a line.

use super::Language;
use crate::shell::Run;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

/// Function types, typedefs, constants and struct layouts, with the compiler's own numbers.
pub fn describe(header: &str, name: &str) -> Result<BTreeSet<String>> {
    let mut prints = Vec::new();
    let mut code = String::new();
    let prefix = format!("#define {}_", name.to_uppercase());
    for line in without_comments(header).lines() {
        if line.starts_with(&prefix) {
            if let [_, constant, value, ..] = line.split_whitespace().collect::<Vec<_>>()[..] {
                let is_number = !constant.contains('(') && !value.starts_with(['{', '"']);
                prints.push(if is_number { number(constant) } else { text("macro", constant) });
            }
        } else if !line.starts_with('#') && !line.contains("extern \"C\"") {
            code.extend([line, " "]);
        }
    }
    for declaration in declarations(&code) {
        describe_declaration(&declaration, &mut prints)
            .with_context(|| format!("cannot read the declaration `{declaration}`"))?;
    }

    let folder = tempfile::tempdir()?;
    let (source, program) = (folder.path().join("surface.c"), folder.path().join("surface"));
    let main = format!("int main(void) {{\n{}\n}}\n", prints.join("\n"));
    fs::write(&source, format!("{header}\n#include <stddef.h>\n#include <stdio.h>\n{main}"))?;
    Language::C99.compiler()?.arg(&source).arg("-o").arg(&program).run()?;
    Ok(Command::new(program).read()?.lines().map(str::to_owned).collect())
}

/// The names of the functions in a description.
pub fn functions(surface: &BTreeSet<String>) -> BTreeSet<String> {
    let names = surface.iter().filter_map(|line| line.strip_prefix("function ")?.split_once(':'));
    names.map(|(name, _)| name.to_owned()).collect()
}

fn text(kind: &str, fact: &str) -> String {
    format!("puts(\"{kind} {fact}\");")
}

fn number(constant: &str) -> String {
    format!("printf(\"constant {constant} = %lld\\n\", (long long)({constant}));")
}

fn describe_declaration(declaration: &str, prints: &mut Vec<String>) -> Option<()> {
    if let Some((head, rest)) = declaration.split_once('{') {
        let (body, name) = rest.rsplit_once('}')?;
        let name = name.trim();
        if head.contains("enum ") {
            let variants = body.split(',').filter_map(|item| item.split_whitespace().next());
            prints.extend(variants.map(number));
            return Some(());
        }
        prints.push(format!("printf(\"struct {name}: %zu bytes\\n\", sizeof({name}));"));
        for member in body.split(';').map(str::trim).filter(|member| !member.is_empty()) {
            let (kind, field) = split_declarator(member);
            prints.push(format!(
                "printf(\"struct {name}.{field}: {kind} at %zu\\n\", offsetof({name}, {field}));"
            ));
        }
    } else if let Some(alias) = declaration.strip_prefix("typedef ") {
        let fact = if alias.contains("(*") {
            signature(&alias.replacen("(*", "", 1).replacen(")(", "(", 1))?
        } else {
            let (kind, name) = split_declarator(alias);
            format!("{name}: {kind}")
        };
        prints.push(text("typedef", &fact));
    } else {
        prints.push(text("function", &signature(declaration)?));
    }
    Some(())
}

/// A prototype without the names of its parameters, which a program does not depend on.
fn signature(prototype: &str) -> Option<String> {
    let (head, parameters) = prototype.strip_suffix(')')?.split_once('(')?;
    let (result, name) = split_declarator(head);
    let kinds: Vec<String> = parameters.split(',').map(|p| split_declarator(p).0).collect();
    Some(format!("{name}: ({}) -> {result}", kinds.join(", ")))
}

/// `const char *text[3]` gives `const char *[3]` and `text`.
fn split_declarator(declarator: &str) -> (String, &str) {
    let declarator = declarator.trim();
    let (head, lengths) = declarator.split_at(declarator.find('[').unwrap_or(declarator.len()));
    match head.rfind([' ', '*']) {
        Some(end) => (format!("{}{lengths}", head[..=end].trim()), &head[end + 1..]),
        None => (declarator.to_owned(), ""),
    }
}

fn without_comments(header: &str) -> String {
    let mut code = String::new();
    let mut rest = header;
    while let Some(start) = ["/*", "//"].iter().filter_map(|mark| rest.find(mark)).min() {
        let (before, comment) = rest.split_at(start);
        code.push_str(before);
        let end = match comment.starts_with("/*") {
            true => comment.find("*/").map(|end| end + 2),
            false => comment.find('\n'),
        };
        rest = &comment[end.unwrap_or(comment.len())..];
    }
    // The line that closes `extern "C"` is the only one with a brace and no semicolon.
    (code + rest).replace("\n}  \n", "\n")
}

/// What stands between the semicolons outside braces, with single spaces.
fn declarations(code: &str) -> Vec<String> {
    let mut depth = 0;
    let parts = code.split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ';' && depth == 0
    });
    let parts = parts.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "));
    parts.filter(|part| !part.is_empty()).collect()
}
