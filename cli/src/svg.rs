//! A position as an SVG image.

mod board;

use crate::scene::Scene;
use board::{HEIGHT, WIDTH};
use std::fmt::{self, Write};

const LINE_HEIGHT: u32 = 24;

/// Printable text as XML, which also has no place for two characters that are not controls.
fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// As much of a line as fits the image, where a character outside ASCII is twice as wide.
fn fitted(line: &str) -> String {
    let mut width = 0;
    let fits = |c: &char| {
        width += if c.is_ascii() { 1 } else { 2 };
        width <= 66
    };
    let kept: String = line.chars().take_while(fits).collect();
    if kept.len() < line.len() { kept + "…" } else { kept }
}

pub fn draw(scene: &Scene) -> Result<String, fmt::Error> {
    let lines: Vec<&String> = scene.headings.iter().chain([&scene.caption]).collect();
    let height = HEIGHT + LINE_HEIGHT * lines.len() as u32 + 20;
    let mut out = String::new();
    board::open(&mut out, height)?;
    let title = escape(scene.headings.first().unwrap_or(&scene.caption));
    writeln!(out, "<title>{title}</title>\n<desc>{}</desc>", scene.position)?;
    writeln!(out, r##"<rect width="{WIDTH}" height="{height}" fill="#fffaf0"/>"##)?;
    board::draw(&mut out, &scene.position, scene.last_move)?;
    for (index, line) in (1..).zip(lines) {
        let (x, y, line) = (WIDTH / 2, HEIGHT + 4 + LINE_HEIGHT * index, escape(&fitted(line)));
        writeln!(out, r##"<text x="{x}" y="{y}" font-size="15" fill="#2b2118">{line}</text>"##)?;
    }
    out.push_str("</svg>\n");
    Ok(out)
}
