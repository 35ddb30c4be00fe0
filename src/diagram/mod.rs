//! A board as an SVG picture, which looks like the board element of the npm package.
//!
//! The SVG is kept simple, so that small renderers such as Godot's draw it as a browser does: paths
//! and `use`, with no text, style sheet, filter or mask. A cell is 100 units wide, and every number
//! that is worked out is whole.

pub(crate) mod color;
#[cfg(feature = "unstable-host")]
pub(crate) mod layers;
#[rustfmt::skip]
pub(crate) mod outlines;
mod overlay;
mod pieces;
mod wood;

use crate::word::word_enum;
use crate::{Arrow, Detail, Error, Mark, Move, PositionBuilder, Side, Square};
use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

word_enum! {
    /// How the points are named along the edges of a diagram.
    #[non_exhaustive]
    pub enum Coordinates {
        /// By row and column, as in `03`.
        Korean = "korean",
        /// By file and rank, as in `c1`.
        Latin = "latin",
    }
}

/// What [`diagram_svg`] draws beside the pieces. By default that is nothing, with Cho at the bottom.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiagramOptions {
    /// The side at the bottom.
    pub orientation: Side,
    /// The labels along the edges.
    pub coordinates: Option<Coordinates>,
    /// A move whose two points are framed. A pass has none.
    pub last_move: Option<Move>,
    /// One without a colour is blue, and one that ends where it starts is a ring. `green`, `red`,
    /// `blue` and `yellow` are drawn in shades that show on the wood.
    pub arrows: Vec<Arrow>,
    /// They are coloured as arrows are.
    pub marks: Vec<Mark>,
    /// What a screen reader or a tooltip calls the picture, in place of its FEN.
    pub title: Option<String>,
}

impl Default for DiagramOptions {
    fn default() -> Self {
        let (coordinates, last_move, arrows, marks, title) = Default::default();
        Self { orientation: Side::Cho, coordinates, last_move, arrows, marks, title }
    }
}

/// A [`Position`](crate::Position), or a board that is still being set up, as an SVG image that needs
/// no font. It refuses only a colour that cannot be one.
///
/// The characters are outlines from LXGW WenKai, under the SIL Open Font License 1.1. A program that
/// calls this must come with the crate's `LICENSE-OFL`, but the pictures need not.
///
/// ```
/// use janggi::{Arrow, Coordinates, DiagramOptions, Game, diagram_svg};
///
/// let mut game = Game::new();
/// let mut options = DiagramOptions::default();
/// options.coordinates = Some(Coordinates::Korean);
/// options.last_move = Some(game.play_text("b1c3")?.mv);
/// options.arrows.push(Arrow { from: "b10".parse()?, to: "c8".parse()?, color: None });
/// assert!(diagram_svg(*game.position(), &options)?.starts_with("<svg "));
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn diagram_svg(
    board: impl Into<PositionBuilder>,
    options: &DiagramOptions,
) -> Result<String, Error> {
    check_colors(options)?;
    let mut svg = String::with_capacity(32 << 10);
    // Writing to a string cannot fail.
    _ = draw(&mut svg, &board.into(), options);
    Ok(svg)
}

fn check_colors(options: &DiagramOptions) -> Result<(), Error> {
    let of_marks = options.marks.iter().map(|mark| &mark.color);
    let colors = options.arrows.iter().map(|arrow| &arrow.color).chain(of_marks);
    if let Some(other) = colors.flatten().find(|color| !color::is_color(color)) {
        return Err(Error::reading(Detail::InvalidColor.fault(), "color", other));
    }
    Ok(())
}

fn draw(out: &mut String, board: &PositionBuilder, options: &DiagramOptions) -> fmt::Result {
    let layout = Layout { below: options.orientation, coordinates: options.coordinates };
    open(out, layout)?;
    out.write_str("<title>")?;
    write_text(out, &options.title.clone().unwrap_or_else(|| board.fen()))?;
    out.write_str("</title>\n")?;
    pieces::define(out, board)?;
    wood::draw(out, layout)?;
    pieces::draw(out, layout, board)?;
    overlay::draw(out, layout, board, options)?;
    out.write_str("</svg>\n")
}

fn open(out: &mut String, layout: Layout) -> fmt::Result {
    let (width, height) = layout.size();
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}" height="{}" viewBox="0 0 {width} {height}" role="img" stroke-linejoin="round">"#,
        width / 2,
        height / 2,
    )
}

/// Writes any text as XML, which has no place for some characters.
fn write_text(out: &mut String, text: &str) -> fmt::Result {
    text.chars().try_for_each(|c| match c {
        '&' => out.write_str("&amp;"),
        '<' => out.write_str("&lt;"),
        '>' => out.write_str("&gt;"),
        '\n' => out.write_char(c),
        ..' ' | '\u{fffe}' | '\u{ffff}' => out.write_char(char::REPLACEMENT_CHARACTER),
        _ => out.write_char(c),
    })
}

/// Where things go in the picture.
#[derive(Clone, Copy, Debug)]
struct Layout {
    below: Side,
    coordinates: Option<Coordinates>,
}

impl Layout {
    const CELL: i32 = 100;
    /// From the edge of the wood to the outer lines. A general in its ring just fits.
    const MARGIN: i32 = 68;

    /// What the coordinates add at the left and below.
    fn gutter(self) -> i32 {
        if self.coordinates.is_some() { 32 } else { 0 }
    }

    fn size(self) -> (i32, i32) {
        let edges = 2 * Self::MARGIN + self.gutter();
        (8 * Self::CELL + edges, 9 * Self::CELL + edges)
    }

    /// The top left of the lines.
    fn corner(self) -> (i32, i32) {
        (Self::MARGIN + self.gutter(), Self::MARGIN)
    }

    fn place(self, square: Square) -> (i32, i32) {
        let seen = if self.below == Side::Cho { square } else { square.turned() };
        let (left, top) = self.corner();
        (left + Self::CELL * i32::from(seen.file()), top + Self::CELL * i32::from(9 - seen.rank()))
    }
}
