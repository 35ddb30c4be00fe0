//! The core's picture of a board, and the arrows and marks on it.

use crate::arguments::{self, Optional, Options, list};
use crate::error::Refusal;
use crate::facts::{point, text, text_or_empty};
use godot::prelude::*;
use janggi::host::{diagram_layers, read_unfinished_fen};
use janggi::{Arrow, DiagramOptions, Error, Mark, Side, Square};

fn square(given: &Options, name: &str) -> Result<Square, Refusal> {
    arguments::square(given.get(name).unwrap_or(&Variant::nil()))
}

fn color(given: &Options) -> Result<Option<String>, Refusal> {
    match given.get("color").map(Variant::try_to::<Color>) {
        Some(Ok(color)) => Ok(Some(format!("#{}", color.to_html_without_alpha()))),
        _ => given.text("color"),
    }
}

pub fn read_arrows(value: &Variant) -> Result<Vec<Arrow>, Refusal> {
    list("arrows", value, |arrow| {
        let given = Options::new(arrow, &["from", "to", "color"])?;
        Ok(Arrow {
            from: square(&given, "from")?,
            to: square(&given, "to")?,
            color: color(&given)?,
        })
    })
}

pub fn read_marks(value: &Variant) -> Result<Vec<Mark>, Refusal> {
    list("marks", value, |mark| {
        let given = Options::new(mark, &["point", "color"])?;
        Ok(Mark { square: square(&given, "point")?, color: color(&given)? })
    })
}

pub fn arrow(Arrow { from, to, color }: Arrow) -> VarDictionary {
    vdict! { "from" => point(from), "to" => point(to), "color" => &text_or_empty(color) }
}

pub fn mark(Mark { square, color }: Mark) -> VarDictionary {
    vdict! { "point" => point(square), "color" => &text_or_empty(color) }
}

pub fn options(given: &Optional) -> Result<DiagramOptions, Refusal> {
    let known = ["orientation", "coordinates", "last_move", "arrows", "marks"];
    let given = Options::new(&given.0, &known)?;
    let mut options = DiagramOptions::default();
    options.orientation = given.get("orientation").map_or(Ok(Side::Cho), arguments::side)?;
    options.coordinates = given.parsed("coordinates")?;
    options.last_move = given.get("last_move").map(arguments::a_move).transpose()?;
    options.arrows = given.get("arrows").map_or(Ok(Vec::new()), read_arrows)?;
    options.marks = given.get("marks").map_or(Ok(Vec::new()), read_marks)?;
    Ok(options)
}

pub fn layers(fen: &str, given: &Optional) -> Result<VarDictionary, Refusal> {
    let board = read_unfinished_fen(fen.as_bytes()).map_err(Error::from)?;
    let layers = diagram_layers(&board, &options(given)?)?;
    let vector = |(x, y)| Vector2i::new(x, y).to_vector2();
    Ok(vdict! {
        "wood" => &text(layers.wood),
        "pieces" => &text(layers.pieces),
        "overlay" => &text(layers.overlay),
        "size" => vector(layers.size),
        "corner" => vector(layers.corner),
        "cell" => layers.cell,
    })
}
