//! What lies over the pieces: the last move's frames, rings and arrows.

use super::color::shade;
use super::{DiagramOptions, Layout};
use crate::{Kind, PositionBuilder, Square};
use alloc::{format, string::String};
use core::fmt::{Result, Write};

/// The pale edge that sets a ring or an arrow off from the wood.
const EDGE: &str = r##"stroke="#fffdf6" stroke-opacity=".8""##;

pub(super) fn draw(
    out: &mut String,
    layout: Layout,
    board: &PositionBuilder,
    options: &DiagramOptions,
) -> Result {
    // A general is wider than its point.
    let radius = |square: Square| match board.piece_at(square) {
        Some(piece) if piece.kind == Kind::General => 60,
        _ => 48,
    };
    let place = |square| layout.place(square);
    for square in options.last_move.iter().flat_map(|mv| [mv.from(), mv.to()]).flatten() {
        draw_frame(out, place(square), radius(square) - 2)?;
    }
    let rings = options.marks.iter().map(|mark| (mark.square, mark.square, &mark.color));
    let arrows = options.arrows.iter().map(|arrow| (arrow.from, arrow.to, &arrow.color));
    for (from, to, color) in rings.chain(arrows) {
        let color = shade(color.as_deref());
        if from == to {
            let ((x, y), r) = (place(from), radius(from) + 1);
            let ring = format!(r#"circle cx="{x}" cy="{y}" r="{r}" fill="none""#);
            write!(out, r#"<{ring} {EDGE} stroke-width="13"/>"#)?;
            write!(out, r#"<{ring} stroke="{color}" stroke-width="9"/>"#)?;
        } else {
            draw_arrow(out, place(from), place(to), color)?;
        }
        out.push('\n');
    }
    Ok(())
}

/// Four yellow corners with dark edges.
fn draw_frame(out: &mut String, (x, y): (i32, i32), radius: i32) -> Result {
    for (color, weight) in [("#553310", 11), ("#ffe81f", 7)] {
        write!(out, r#"<path fill="none" stroke="{color}" stroke-width="{weight}" d=""#)?;
        for (across, down) in [(-1, -1), (1, -1), (1, 1), (-1, 1)] {
            let (corner_x, corner_y) = (x + across * radius, y + down * radius);
            write!(out, "M{} {corner_y}H{corner_x}v{}", corner_x - across * 26, -down * 26)?;
        }
        out.write_str("\"/>\n")?;
    }
    Ok(())
}

/// It begins at the edge of its piece, whose character can then still be read.
fn draw_arrow(out: &mut String, from: (i32, i32), to: (i32, i32), color: &str) -> Result {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).isqrt();
    let (tip, neck) = (length - 10, length - 48);
    // Each corner as a distance along the arrow, and one from its middle line.
    let corners = [(30, 8), (neck, 8), (neck, 24), (tip, 0), (neck, -24), (neck, -8), (30, -8)];
    write!(out, r#"<path fill="{color}" fill-opacity=".8" {EDGE} stroke-width="2.5" d="M"#)?;
    for (along, aside) in corners {
        let x = from.0 + (along * across - aside * down) / length;
        let y = from.1 + (along * down + aside * across) / length;
        write!(out, "{x} {y} ")?;
    }
    out.write_str("Z\"/>")
}
