//! A moment of a game with the text that goes with it, and its two drawings.

use crate::terminal::printable;
use anyhow::{Context, Result};
use janggi::{Arrow, GameTree, Mark};
use janggi::{
    Coordinates, DiagramOptions, diagram_svg, format_move, format_square, record_to_game,
};
use janggi::{Kind, Move, Notation, Piece, Position, Record, Rules, Side, Square};
use std::fmt::Write;

/// A position, and the printable text that goes with it.
pub struct Scene {
    position: Position,
    last_move: Option<Move>,
    arrows: Vec<Arrow>,
    marks: Vec<Mark>,
    headings: Vec<String>,
    caption: String,
    comments: Vec<String>,
}

impl Scene {
    pub fn new(record: &Record, ply: Option<u32>) -> Result<Self> {
        let whole = record_to_game(record, Rules::FREE)?;
        let (ply, plies) = (ply.unwrap_or(whole.ply()), whole.ply());
        let game = whole.at(ply).context(format!("there is no ply {ply}"))?;
        let last_move = game.history_entry(ply).map(|entry| entry.mv);

        let tag =
            |name| record.tag(name).map(str::trim).filter(|value| !matches!(*value, "" | "?"));
        let players = [("초", "White"), ("한", "Black")]
            .map(|(side, name)| Some(format!("{side} {}", tag(name)?)));
        let result = record.raw_result.clone().filter(|raw| raw != "*");
        let lines = [
            ["Event", "Date"].into_iter().filter_map(tag).collect::<Vec<_>>().join(" · "),
            players.into_iter().chain([result]).flatten().collect::<Vec<_>>().join(" · "),
        ];
        let headings = lines.iter().filter(|line| !line.is_empty()).map(printable).collect();

        let mut caption = String::new();
        if let Some(mv) = last_move {
            let before = game.at(ply - 1)?;
            let [korean, san] =
                [Notation::Hangul, Notation::San].map(|n| format_move(&before, mv, n));
            write!(caption, "Ply {ply} of {plies}: {} ({}). ", korean?, san?)?;
        }
        let side = if game.turn() == Side::Cho { "Cho" } else { "Han" };
        match (game.outcome(), game.in_check(game.turn())) {
            (Some(_), _) => write!(caption, "{side}'s general is taken.")?,
            (None, true) => write!(caption, "{side} to move, in check.")?,
            (None, false) => write!(caption, "{side} to move.")?,
        }

        let notes = record.notes.iter().filter(|note| note.ply == ply);
        let comments =
            notes.flat_map(|note| &note.comments).flat_map(|text| text.lines()).map(printable);
        let tree = GameTree::from_record(record)?;
        let node = tree.node(tree.mainline().take(ply as usize).last().unwrap_or(tree.root()))?;
        Ok(Self {
            position: *game.position(),
            last_move,
            arrows: node.arrows(),
            marks: node.marks(),
            headings,
            caption,
            comments: comments.collect(),
        })
    }

    /// The headings and the caption are its title, so that it needs no font.
    pub fn svg(&self, below: Side, coordinates: Coordinates) -> Result<String> {
        let mut options = DiagramOptions::default();
        (options.orientation, options.coordinates) = (below, Some(coordinates));
        options.last_move = self.last_move;
        (options.arrows, options.marks) = (self.arrows.clone(), self.marks.clone());
        let lines = [self.caption.clone(), self.position.fen()];
        options.title = Some([&self.headings[..], &lines].concat().join("\n"));
        Ok(diagram_svg(self.position, &options)?)
    }

    pub fn text(&self, below: Side, coordinates: Coordinates, colour: bool) -> Result<String> {
        // A point's labels for its rank and for its file.
        let labels = |square| match coordinates {
            Coordinates::Korean => {
                let name = format_square(square, Notation::Hangul);
                (name[..1].to_owned(), name[1..].to_owned())
            }
            _ => {
                let name = format_square(square, Notation::Coordinates);
                (name[1..].to_owned(), name[..1].to_owned())
            }
        };
        let seen = |square: Square| if below == Side::Cho { square } else { square.turned() };
        let squares: Vec<Square> = Square::all().map(seen).collect();
        let mut out = String::new();
        self.headings.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        if !self.headings.is_empty() {
            out.push('\n');
        }
        for rank in squares.chunks(9).rev() {
            let mut row = format!("{:>2} ", labels(rank[0]).0);
            for &square in rank {
                // A piece is two columns wide in a terminal.
                match self.position.piece_at(square) {
                    Some(piece) if colour => {
                        let ink = if piece.side == Side::Cho { "1;32" } else { "1;31" };
                        let is_last = self.last_move.and_then(Move::to) == Some(square);
                        write!(
                            row,
                            " \x1b[{ink}{}m{}\x1b[0m",
                            if is_last { ";7" } else { "" },
                            glyph(piece)
                        )?;
                    }
                    Some(piece) => write!(row, " {}", glyph(piece))?,
                    None if (3..=5).contains(&square.file())
                        && !(3..=6).contains(&square.rank()) =>
                    {
                        row.push_str(" + ")
                    }
                    None => row.push_str(" . "),
                }
            }
            writeln!(out, "{}", row.trim_end())?;
        }
        let files: Vec<String> = squares[..9].iter().map(|&square| labels(square).1).collect();
        writeln!(out, "    {}\n\n{}\n{}", files.join("  "), self.caption, self.position)?;
        if !self.comments.is_empty() {
            writeln!(out, "\n{}", self.comments.join("\n"))?;
        }
        Ok(out)
    }
}

fn glyph(piece: Piece) -> char {
    let [cho, han] = match piece.kind {
        Kind::General => ['초', '漢'],
        Kind::Guard => ['사', '士'],
        Kind::Chariot => ['차', '車'],
        Kind::Cannon => ['포', '包'],
        Kind::Horse => ['마', '馬'],
        Kind::Elephant => ['상', '象'],
        Kind::Soldier => ['졸', '兵'],
    };
    if piece.side == Side::Cho { cho } else { han }
}
