//! `bindings/wasm/board/glyphs.js`: the board's characters and shades, which are the diagram's.

use crate::text::{BANNER, quoted};
use janggi::host::tables::{PIECE_OUTLINES, SHADES};

pub fn module() -> String {
    let row = |(character, path): &(char, &str)| format!("  {character}: {},\n", quoted(path));
    let rows: String = PIECE_OUTLINES.iter().map(row).collect();
    let shades = SHADES.map(|(name, shade)| format!("  [{name:?}, {shade:?}],\n")).concat();
    format!(
        "{BANNER}// SIL Open Font License 1.1: see LICENSE-OFL.

/** Outlines on an em of 400, centred on the origin. */
export const GLYPHS = {{\n{rows}}};

/** The four colours that a record's comments draw in, as they suit the wood. */
export const SHADES = new Map([\n{shades}]);\n"
    )
}
