//! The board and its pieces in SVG. The Python package includes this file, for notebooks.

use janggi::{Kind, Move, Piece, Position, Side, Square};
use std::fmt::{self, Write};

const STEP: u32 = 56;
const MARGIN: u32 = 52;
pub const WIDTH: u32 = 2 * MARGIN + 8 * STEP;
pub const HEIGHT: u32 = 2 * MARGIN + 9 * STEP;

fn point(file: u8, rank: u8) -> (u32, u32) {
    (MARGIN + STEP * u32::from(file), MARGIN + STEP * u32::from(9 - rank))
}

/// Opens an image that is as wide as the board.
pub fn open(out: &mut String, height: u32) -> fmt::Result {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img" font-family="'Noto Sans CJK KR', 'Malgun Gothic', 'Apple SD Gothic Neo', sans-serif" text-anchor="middle">"#
    )
}

pub fn draw(out: &mut String, position: &Position, last_move: Option<Move>) -> fmt::Result {
    writeln!(out, r##"<rect width="{WIDTH}" height="{HEIGHT}" fill="#e9c88f"/>"##)?;
    draw_grid(out)?;
    for square in last_move.iter().flat_map(|mv| [mv.from(), mv.to()]).flatten() {
        let (x, y) = point(square.file(), square.rank());
        let radius = position.piece_at(square).map_or(9, |piece| radius(piece) + 5);
        writeln!(
            out,
            r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#1f5fbf" opacity=".55"/>"##
        )?;
    }
    for square in Square::all() {
        if let Some(piece) = position.piece_at(square) {
            draw_piece(out, piece, square)?;
        }
    }
    Ok(())
}

fn draw_grid(out: &mut String) -> fmt::Result {
    let ranks = (0..10).map(|rank| [(0, rank), (8, rank)]);
    let files = (0..9).map(|file| [(file, 0), (file, 9)]);
    let palaces =
        [0, 7].into_iter().flat_map(|low| [[(3, low), (5, low + 2)], [(5, low), (3, low + 2)]]);
    out.push_str(
        r##"<path fill="none" stroke="#5b4226" stroke-width="1.5" stroke-linecap="square" d=""##,
    );
    for line in ranks.chain(files).chain(palaces) {
        let [(x1, y1), (x2, y2)] = line.map(|(file, rank)| point(file, rank));
        write!(out, "M{x1} {y1}L{x2} {y2}")?;
    }
    out.push_str("\"/>\n<g font-size=\"13\" fill=\"#5b4226\">");
    for rank in 0..10 {
        write!(out, r#"<text x="13" y="{}">{}</text>"#, point(0, rank).1 + 5, rank + 1)?;
    }
    for (file, letter) in (0..9).zip('a'..) {
        write!(out, r#"<text x="{}" y="{}">{letter}</text>"#, point(file, 0).0, HEIGHT - 8)?;
    }
    out.write_str("</g>\n")
}

/// Real pieces come in three sizes.
fn radius(piece: Piece) -> u32 {
    match piece.kind {
        Kind::General => 30,
        Kind::Guard | Kind::Soldier => 20,
        _ => 25,
    }
}

fn draw_piece(out: &mut String, piece: Piece, square: Square) -> fmt::Result {
    let (ink, names) = match piece.side {
        Side::Cho => ("#0b6b3a", ['楚', '士', '車', '包', '馬', '象', '卒']),
        Side::Han => ("#b3261e", ['漢', '士', '車', '包', '馬', '象', '兵']),
    };
    let ((x, y), radius) = (point(square.file(), square.rank()), radius(piece));
    let corners = (0..8).map(|corner| {
        let (sin, cos) = (f64::from(2 * corner + 1) * std::f64::consts::FRAC_PI_8).sin_cos();
        format!("{:.1},{:.1}", f64::from(radius) * cos, f64::from(radius) * sin)
    });
    let size = radius * 6 / 5;
    writeln!(
        out,
        r##"<g transform="translate({x} {y})" data-square="{square}" data-piece="{}-{}"><polygon points="{}" fill="#fffaf0" stroke="{ink}" stroke-width="2"/><text y="{}" font-size="{size}" font-weight="700" fill="{ink}">{}</text></g>"##,
        piece.side,
        piece.kind,
        corners.collect::<Vec<_>>().join(" "),
        size * 3 / 8,
        names[piece.kind as usize],
    )
}
