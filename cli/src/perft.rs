//! `janggi perft`

use crate::pipeline::Threads;
use crate::status::Status;
use crate::terminal;
use anyhow::Result;
use janggi::{Game, Position, Rules};
use std::io::{self, Write};

/// Count the lines of play of a given length, to test a move generator
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  janggi perft 4
  janggi perft 3 --rules casual --divide --fen \"4k4/9/9/9/9/9/9/9/3K5/R8 w\"

A pass is a move. The last line is the count alone.")]
pub struct Perft {
    /// The number of plies
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(Game::MAX_PERFT_DEPTH)))]
    depth: u32,
    /// The position to count from [default: the start, with 마상마상 on both sides]
    #[arg(long)]
    fen: Option<Position>,
    /// friendly, free, points, traditional, modern, casual, association or kakao
    #[arg(long, value_name = "NAME", default_value = "friendly")]
    rules: Rules,
    /// First print the count for each first move
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Perft {
    pub fn run(&self) -> Result<Status> {
        let game = Game::from_position(self.fen.unwrap_or_default(), self.rules)?;
        let mut moves = if self.depth == 0 { Vec::new() } else { game.legal_actions().to_vec() };
        moves.sort_by_cached_key(ToString::to_string);
        let progress = terminal::progress(Some(moves.len() as u64), "{bar:30} {pos}/{len} {eta}");
        let mut total = u64::from(self.depth == 0);
        let count = |mv| (mv, game.perft_move(mv, self.depth));
        self.threads.run(moves.into_iter(), count, |(mv, nodes)| {
            let nodes = nodes?;
            total += nodes;
            progress.inc(1);
            if self.divide {
                progress.suspend(|| writeln!(io::stdout(), "{mv}: {nodes}"))?;
            }
            Ok(())
        })?;
        progress.finish_and_clear();
        writeln!(io::stdout(), "{total}")?;
        Ok(Status::Sound)
    }
}
