//! `janggi show`

use crate::output::Destination;
use crate::scene::Scene;
use crate::source::{self, Entry};
use crate::status::Status;
use crate::{positions, terminal};
use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use janggi::{Coordinates, Record, Side};
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

/// Draw a position from a record or a FEN, in the terminal or as SVG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  janggi show games.gib --game 2 --ply 30
  janggi show games.gib --svg > board.svg
  janggi show book.epd --position 2
  janggi show \"4k4/9/9/9/9/9/9/9/3K5/R8 w\"

In the terminal Cho's pieces are in Hangul and Han's in Hanja, as in a GIB file.")]
pub struct Show {
    /// A GIB or PGN file, a list of FENs or EPD lines, - for standard input, or a FEN
    #[arg(value_name = "FILE|FEN", required = true)]
    source: Vec<OsString>,
    /// Which game of the file, or which position of the list, from 1
    #[arg(long, visible_alias = "position", value_name = "N", default_value_t = 1)]
    game: u64,
    /// After how many plies; 0 is the start [default: the last]
    #[arg(long, value_name = "N")]
    ply: Option<u32>,
    /// The encoding of the records, such as latin1 [default: UTF-8, UTF-16 or CP949, as found]
    #[arg(long, alias = "input-encoding", value_name = "NAME", value_parser = source::known_encoding)]
    encoding: Option<String>,
    /// Write an SVG image [default: if --output ends in .svg]
    #[arg(long)]
    svg: bool,
    /// The side at the bottom: cho or han
    #[arg(long, value_name = "SIDE", default_value_t = Side::Cho)]
    orientation: Side,
    /// How the edges are labelled: latin or korean
    #[arg(long, value_name = "STYLE", default_value_t = Coordinates::Latin)]
    coordinates: Coordinates,
    #[command(flatten)]
    destination: Destination,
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
        let looks_like_fen = has_turn || positions::opens_with_board(&words);
        let record = if looks_like_fen && !path.exists() {
            ensure!(self.game == 1, "a FEN is one game, so there is no game {}", self.game);
            positions::Line { text: words, ..Default::default() }.parse()?
        } else {
            ensure!(self.source.len() == 1, "show takes one file or one FEN");
            match self.read(path)? {
                Some(record) => record,
                None => return Ok(Status::Unsound),
            }
        };

        for warning in &record.warnings {
            let place = terminal::place(&source::name(path), self.game, warning);
            terminal::complain(format_args!("{place}: warning: {}", warning.cause()));
        }
        let mut status = Status::Sound;
        if let Some(fault) = &record.error {
            let place = terminal::place(&source::name(path), self.game, fault);
            terminal::complain(format_args!("{place}: error: {}", fault.cause()));
            status = Status::Unsound;
            if fault.ply() == 0 || self.ply.is_some_and(|ply| ply as usize > record.moves.len()) {
                return Ok(status);
            }
        }
        let scene = Scene::new(&record, self.ply)?;
        let text = if self.svg || self.destination.extension().as_deref() == Some("svg") {
            scene.svg(self.orientation, self.coordinates)?
        } else {
            let wants_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
            let is_terminal = self.destination.is_stdout() && io::stdout().is_terminal();
            scene.text(self.orientation, self.coordinates, wants_colour && is_terminal)?
        };
        let mut output = self.destination.open()?;
        output.write(text.as_bytes())?;
        output.finish()?;
        Ok(status)
    }

    /// The chosen game; or `None`, once it has said why, if there is nothing to draw.
    fn read(&self, path: &Path) -> Result<Option<Record>> {
        let name = source::name(path);
        let entries = source::open(path, self.encoding.as_deref(), &ProgressBar::hidden())
            .context(format!("cannot open {name}"))?;
        let (mut seen, mut noun) = (0, "game");
        for entry in entries {
            seen += 1;
            match entry {
                Ok(Entry::Game(text)) if seen == self.game => return Ok(Some(text.parse())),
                Ok(Entry::Game(_)) => {}
                Ok(Entry::Position(line)) if seen == self.game => {
                    let complain = |fault| {
                        terminal::complain(terminal::position_fault(
                            &name,
                            line.number,
                            seen,
                            &fault,
                        ));
                    };
                    return Ok(line.parse().map_err(complain).ok());
                }
                Ok(Entry::Position(_)) => noun = "position",
                Err(error) if Status::of(&error) == Status::Unsound => {
                    terminal::complain(format_args!("{name}: error: {error}"));
                    return Ok(None);
                }
                Err(error) => return Err(error).context(format!("cannot read {name}")),
            }
        }
        bail!("there is no {noun} {} in {name}, which has {seen}", self.game)
    }
}
