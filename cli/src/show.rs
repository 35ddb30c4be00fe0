//! `janggi show`

use crate::output::Destination;
use crate::terminal::{self, printable};
use crate::{Status, input, svg};
use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use janggi::{Kind, Move, Notation, Piece, Position, Record, Rules, Side, Square};
use janggi::{format_move, record_to_game};
use std::ffi::OsString;
use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::path::Path;

/// Draw a position from a record or a FEN, in the terminal or as SVG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  janggi show games.gib --game 2 --ply 30
  janggi show games.gib --svg > board.svg
  janggi show \"4k4/9/9/9/9/9/9/9/3K5/R8 w\"

In the terminal Cho's pieces are in Hangul and Han's in Hanja, as in a GIB file.")]
pub struct Show {
    /// A GIB or PGN file, - for standard input, or a FEN
    #[arg(value_name = "FILE|FEN", required = true)]
    source: Vec<OsString>,
    /// Which game of the file, from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    game: u64,
    /// After how many plies; 0 is the start [default: the last]
    #[arg(long, value_name = "N")]
    ply: Option<u32>,
    /// Write an SVG image [default: if --output ends in .svg]
    #[arg(long)]
    svg: bool,
    #[command(flatten)]
    destination: Destination,
}

/// A position, and the printable text that goes with it.
pub struct Scene {
    pub position: Position,
    pub last_move: Option<Move>,
    pub headings: Vec<String>,
    pub caption: String,
    comments: Vec<String>,
}

impl Show {
    pub fn run(&self) -> Result<Status> {
        ensure!(self.game > 0, "there is no game 0: games are counted from 1");
        let picture = ["png", "jpg", "jpeg", "gif", "webp", "pdf"];
        let wants_picture =
            self.destination.extension().is_some_and(|end| picture.contains(&&*end));
        ensure!(!wants_picture, "show writes text or SVG: name the output file .txt or .svg");
        let path = Path::new(&self.source[0]);
        // A FEN that was not quoted arrives as several words.
        let words =
            self.source.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let has_turn = matches!(words.split_whitespace().nth(1), Some("w" | "b"));
        let looks_like_fen = has_turn || (words.matches('/').count() >= 7 && !words.contains('.'));
        let record = if looks_like_fen && !path.exists() {
            ensure!(self.game == 1, "a FEN is one game, so there is no game {}", self.game);
            Record::new(words.parse()?)
        } else {
            ensure!(self.source.len() == 1, "show takes one file or one FEN");
            match self.read(path)? {
                Some(record) => record,
                None => return Ok(Status::Unsound),
            }
        };

        let mut status = Status::Sound;
        if let Some(fault) = &record.error {
            let place = terminal::place(&input::name(path), self.game, fault);
            terminal::complain(format_args!("{place}: error: {}", fault.cause()));
            status = Status::Unsound;
            if fault.ply() == 0 || self.ply.is_some_and(|ply| ply as usize > record.moves.len()) {
                return Ok(status);
            }
        }
        let scene = Scene::new(&record, self.ply)?;
        let text = if self.svg || self.destination.extension().as_deref() == Some("svg") {
            svg::draw(&scene)?
        } else {
            let wants_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
            scene
                .text(wants_colour && self.destination.is_stdout() && io::stdout().is_terminal())?
        };
        let mut output = self.destination.open()?;
        output.write(text.as_bytes())?;
        output.finish()?;
        Ok(status)
    }

    /// The chosen game; or `None`, once it has said what the file is, if that holds no games.
    fn read(&self, path: &Path) -> Result<Option<Record>> {
        let name = input::name(path);
        let mut reader =
            input::open(path, &ProgressBar::hidden()).context(format!("cannot open {name}"))?;
        let mut seen = 0;
        while let Some(text) = reader.next_text() {
            seen += 1;
            match text {
                Ok(text) if seen == self.game => return Ok(Some(text.parse())),
                Ok(_) => {}
                Err(error) if input::status_of(&error) == Status::Unsound => {
                    terminal::complain(format_args!("{name}: error: {error}"));
                    return Ok(None);
                }
                Err(error) => return Err(error).context(format!("cannot read {name}")),
            }
        }
        bail!("there is no game {} in {name}, which has {seen}", self.game)
    }
}

impl Scene {
    fn new(record: &Record, ply: Option<u32>) -> Result<Self> {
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
        Ok(Self {
            position: *game.position(),
            last_move,
            headings,
            caption,
            comments: comments.collect(),
        })
    }

    fn text(&self, colour: bool) -> Result<String> {
        let mut out = String::new();
        self.headings.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        if !self.headings.is_empty() {
            out.push('\n');
        }
        for rank in (0..10).rev() {
            let mut row = format!("{:>2} ", rank + 1);
            for square in Square::all().filter(|square| square.rank() == rank) {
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
                    None if (3..=5).contains(&square.file()) && !(3..=6).contains(&rank) => {
                        row.push_str(" + ")
                    }
                    None => row.push_str(" . "),
                }
            }
            writeln!(out, "{}", row.trim_end())?;
        }
        writeln!(out, "    a  b  c  d  e  f  g  h  i\n\n{}\n{}", self.caption, self.position)?;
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
