//! The picture taken apart, for a host that moves the pieces itself.

use super::{DiagramOptions, Layout, check_colors, open, overlay, pieces, wood};
use crate::{Error, PositionBuilder};
use alloc::string::String;
use core::fmt;

/// Three SVG images of one size, which are [`diagram_svg`](crate::diagram_svg) when stacked.
pub struct DiagramLayers {
    /// The wood, its lines and the coordinates.
    pub wood: String,
    /// The pieces.
    pub pieces: String,
    /// The last move, the marks and the arrows.
    pub overlay: String,
    /// The width and height, in the units of the view box.
    pub size: (i32, i32),
    /// The top left of the lines.
    pub corner: (i32, i32),
    /// The distance between two lines.
    pub cell: i32,
}

/// The layers of a board's picture.
pub fn diagram_layers(
    board: &PositionBuilder,
    options: &DiagramOptions,
) -> Result<DiagramLayers, Error> {
    check_colors(options)?;
    let layout = Layout { below: options.orientation, coordinates: options.coordinates };
    let layer = |draw: &dyn Fn(&mut String) -> fmt::Result| {
        let mut svg = String::new();
        // Writing to a string cannot fail.
        _ = open(&mut svg, layout).and_then(|()| draw(&mut svg));
        svg + "</svg>\n"
    };
    Ok(DiagramLayers {
        wood: layer(&|out| wood::draw(out, layout)),
        pieces: layer(&|out| pieces::define(out, board).and(pieces::draw(out, layout, board))),
        overlay: layer(&|out| overlay::draw(out, layout, board, options)),
        size: layout.size(),
        corner: layout.corner(),
        cell: Layout::CELL,
    })
}
