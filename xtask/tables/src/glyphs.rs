//! `bindings/wasm/board/glyphs.js`: the characters of the board element, which are the diagram's.

use crate::text::{BANNER, quoted};
use janggi::host::tables::PIECE_OUTLINES;

pub fn module() -> String {
    let row = |(character, path): &(char, &str)| format!("  {character}: {},\n", quoted(path));
    let rows: String = PIECE_OUTLINES.iter().map(row).collect();
    format!(
        "{BANNER}// SIL Open Font License 1.1: see LICENSE-OFL.

/** Outlines on an em of 400, centred on the origin. */
export const GLYPHS = {{\n{rows}}};\n"
    )
}
