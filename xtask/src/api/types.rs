//! An npm package's declarations, as `xtask/js/surface.js` lists them.

use super::{Lines, compare};
use crate::npm;
use crate::shell::{Run, command, root};
use anyhow::Result;
use std::path::Path;

/// Compares the types of the packed package `name` with the file `baseline`, and checks that the
/// package exports the values that its types declare and no others.
pub fn check_types(name: &str, baseline: impl AsRef<Path>) -> Result<()> {
    let project = npm::project_with(name)?;
    compare(baseline.as_ref(), &describe(&project.path().join("node_modules").join(name))?)
}

fn describe(package: &Path) -> Result<Lines> {
    let mut lines = Lines::new();
    for entry in ["index", "board"] {
        if package.join(format!("{entry}.js")).exists() {
            let mut node = command("node");
            node.arg(root().join("xtask/js/surface.js")).arg(package).arg(entry);
            lines.extend(node.read()?.lines().map(str::to_owned));
        }
    }
    Ok(lines)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    const TYPES: &str = r#"
        export type Side = "cho" | "han";
        export interface Options { seed?: string; /** Who leads. */ first: Side }
        export class Game { constructor(options?: Options); play(move: string): void; undo(): void }
        export function read(text: string): Game;
        export const LIMIT: 3;"#;
    const CODE: &str = "export class Game {} export function read() {} export const LIMIT = 3;";

    fn surface(edits: &[(&str, &str)], code: &str) -> Result<Lines> {
        crate::tools::node_modules(root())?;
        let folder = tempfile::tempdir()?;
        let types = edits.iter().fold(TYPES.to_owned(), |types, (old, new)| {
            assert!(types.contains(old), "{old}");
            types.replace(old, new)
        });
        fs::write(folder.path().join("package.json"), r#"{ "type": "module" }"#)?;
        fs::write(folder.path().join("index.d.ts"), types)?;
        fs::write(folder.path().join("index.js"), code)?;
        describe(folder.path())
    }

    #[test]
    fn every_kind_of_break_loses_a_line() {
        let breaks = [
            ((r#" | "han""#, ""), r#"Side: can be "han""#),
            (("seed?:", "seed:"), "Options: seed?: string"),
            (("first: Side", "first: number"), "Options: first: Side"),
            (("options?:", "options:"), "Game: constructor(_?: Options)"),
            (("move: string", "move: number"), "Game: play(_: string): void"),
            (("; undo(): void", ""), "Game: undo(): void"),
            (("string): Game", "string): Game[]"), "read: function read(_: string): Game"),
            (("LIMIT: 3", "LIMIT: 4"), "LIMIT: const LIMIT: 3"),
        ];
        let before = surface(&[], CODE).unwrap();
        let after = surface(&breaks.map(|(edit, _)| edit), CODE).unwrap();
        for (_, line) in breaks {
            assert!(before.contains(line) && !after.contains(line), "{line}\n{before:#?}");
        }
    }

    #[test]
    fn compatible_growth_loses_no_line() {
        let edits = [
            (r#""han""#, r#""han" | "both""#),
            ("seed?: string;", "seed?: string; more?: boolean;"),
            ("Who leads.", "Reworded."),
            ("move: string", "renamed: string"),
            ("undo(): void", "undo(): void; pass(): void"),
        ];
        assert!(surface(&[], CODE).unwrap().is_subset(&surface(&edits, CODE).unwrap()));
    }

    #[test]
    fn an_export_without_a_declaration_is_refused() {
        let error = surface(&[], &format!("{CODE} export const stray = 1;")).unwrap_err();
        assert!(error.to_string().contains("stray"));
    }
}
