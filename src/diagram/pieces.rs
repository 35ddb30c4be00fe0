//! The octagonal pieces.

use super::{Layout, outlines::PIECES};
use crate::{Kind, Piece, PositionBuilder, Side, Square};
use alloc::string::String;
use core::fmt::{Result, Write};

/// A shadow, the side, the bevel and the face, about 100 wide.
const BODY: &str = concat!(
    r##"<g id="janggi-body" stroke-width="4">"##,
    r##"<path d="M-20-38H20L50-10V30L20 60H-20L-50 30V-10Z" fill="#2b1503" fill-opacity=".14"/>"##,
    r##"<path d="M-20-38H20L48-12V28L20 56H-20L-48 28V-12Z" fill="#2b1503" fill-opacity=".26"/>"##,
    r##"<path d="M-18.6-40H18.6L45-13.6V23.6L18.6 50H-18.6L-45 23.6V-13.6Z" fill="#b79c6b" stroke="#a48755"/>"##,
    r##"<path d="M-18.6-45H18.6L45-18.6V18.6L18.6 45H-18.6L-45 18.6V-18.6Z" fill="#fbf5e5" stroke="#f3e7c9"/>"##,
    "</g>",
);

fn character(Piece { side, kind }: Piece) -> char {
    match (kind, side) {
        (Kind::General, Side::Cho) => '楚',
        (Kind::General, Side::Han) => '漢',
        (Kind::Guard, _) => '士',
        (Kind::Chariot, _) => '車',
        (Kind::Cannon, _) => '包',
        (Kind::Horse, _) => '馬',
        (Kind::Elephant, _) => '象',
        (Kind::Soldier, Side::Cho) => '卒',
        (Kind::Soldier, Side::Han) => '兵',
    }
}

/// Defines the body, and each character that the board needs. An id always names the same shape, so
/// any number of diagrams can share a page.
pub(super) fn define(out: &mut String, board: &PositionBuilder) -> Result {
    write!(out, "<defs>{BODY}")?;
    for &(needed, path) in PIECES {
        if Square::all().any(|square| board.piece_at(square).map(character) == Some(needed)) {
            write!(out, r#"<path id="janggi-{}" d="{path}"/>"#, u32::from(needed))?;
        }
    }
    out.write_str("</defs>\n")
}

pub(super) fn draw(out: &mut String, layout: Layout, board: &PositionBuilder) -> Result {
    for square in Square::all() {
        let Some(piece @ Piece { side, kind }) = board.piece_at(square) else { continue };
        let (x, y) = layout.place(square);
        // Real pieces come in three sizes.
        let scale = match kind {
            Kind::General => "1.17",
            Kind::Guard | Kind::Soldier => ".79",
            _ => ".97",
        };
        // The rims tell the sides apart without colour.
        let (ink, rim) = match side {
            Side::Cho => ("#086b3b", r#"circle r="41.6" stroke-width="1.3""#),
            Side::Han => (
                "#bf1d1d",
                r#"path d="M-17-41H17L41-17V17L17 41H-17L-41 17V-17Z" stroke-width="3.6""#,
            ),
        };
        writeln!(
            out,
            r##"<g data-square="{square}" data-piece="{side}-{kind}" transform="translate({x} {}) scale({scale})"><use xlink:href="#janggi-body"/><g fill="{ink}" stroke="{ink}"><{rim} fill="none"/><use xlink:href="#janggi-{}" transform="scale(.162)" stroke-width="11"/></g></g>"##,
            y - 2,
            u32::from(character(piece)),
        )?;
    }
    Ok(())
}
