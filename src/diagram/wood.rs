//! The wood, its lines and the coordinates along its edges.

use super::{Coordinates, Layout, outlines::LABELS};
use crate::Square;
use alloc::string::String;
use core::fmt::{Result, Write};

const INK: &str = "#553310";

pub(super) fn draw(out: &mut String, layout: Layout) -> Result {
    let (width, height) = layout.size();
    writeln!(
        out,
        r##"<rect x="1" y="1" width="{}" height="{}" rx="20" fill="#e4b873" stroke="#7a4a17" stroke-width="2"/>"##,
        width - 2,
        height - 2,
    )?;
    draw_grain(out, width, height)?;
    draw_lines(out, layout)?;
    layout.coordinates.map_or(Ok(()), |coordinates| draw_labels(out, layout, coordinates))
}

/// Growth rings, in three weights that are unevenly spaced.
fn draw_grain(out: &mut String, width: i32, height: i32) -> Result {
    for (weight, opacity, spacing) in [(1, ".13", 23), (3, ".07", 37), (12, ".035", 71)] {
        write!(
            out,
            r##"<path fill="none" stroke="#8a4b12" stroke-width="{weight}" stroke-opacity="{opacity}" d=""##
        )?;
        for ring in 0..(width - 40) / spacing {
            let x = 20 + ring * spacing + (ring * ring * 7 + weight) % spacing;
            let sway = (width / 2 - x).abs() / 16 - 18;
            write!(out, "M{x} 2c{sway} 300 {} 700 0 {}", -sway, height - 4)?;
        }
        out.write_str("\"/>\n")?;
    }
    Ok(())
}

fn draw_lines(out: &mut String, layout: Layout) -> Result {
    let (left, top) = layout.corner();
    write!(
        out,
        r##"<g transform="translate({left} {top})" fill="none" stroke="{INK}"><path d="M300 0h200v200H300zM300 700h200v200H300z" fill="#8a4b12" fill-opacity=".09" stroke="none"/><path d="M0 0h800v900H0z" stroke-width="4.8"/><path stroke-width="2.5" d="M300 0l200 200M500 0L300 200M300 700l200 200M500 700L300 900"##
    )?;
    (1..9).try_for_each(|row| write!(out, "M0 {row}00h800"))?;
    (1..8).try_for_each(|column| write!(out, "M{column}00 0v900"))?;
    out.write_str("\"/></g>\n")
}

fn draw_labels(out: &mut String, layout: Layout, coordinates: Coordinates) -> Result {
    write!(out, r#"<g fill="{INK}" stroke="{INK}" stroke-width="2">"#)?;
    let mut label = |character: u8, x: i32, y: i32| {
        let outline = LABELS.iter().find(|(known, _)| *known == char::from(character));
        let path = outline.map_or("", |(_, path)| path);
        write!(out, r#"<path transform="translate({x} {y}) scale(.45)" d="{path}"/>"#)
    };
    for square in Square::all() {
        let ((x, y), file, rank) = (layout.place(square), square.file(), square.rank());
        if rank == 0 {
            let first = if coordinates == Coordinates::Korean { b'1' } else { b'a' };
            label(first + file, x, layout.size().1 - 12)?;
        }
        match (file, coordinates, rank) {
            (1.., ..) => {}
            (_, Coordinates::Korean, _) => label(b'0' + (10 - rank) % 10, 25, y + 9)?,
            (_, Coordinates::Latin, ..9) => label(b'1' + rank, 25, y + 9)?,
            (_, Coordinates::Latin, _) => label(b'1', 17, y + 9).and(label(b'0', 32, y + 9))?,
        }
    }
    out.write_str("</g>\n")
}
