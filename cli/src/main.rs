//! The `janggi` program: checks, converts and shows records, and counts moves.

mod batches;
mod check;
mod convert;
mod in_place;
mod interrupt;
mod output;
mod paths;
mod perft;
mod pipeline;
mod positions;
mod scene;
mod show;
mod source;
mod status;
mod terminal;

use clap::{Parser, Subcommand};
use status::Status;
use std::process::ExitCode;

/// Check, convert and show Janggi (Korean chess) records in GIB and PGN
#[derive(Parser)]
#[command(
    name = "janggi",
    version,
    after_help = "\
Examples:
  janggi check records/                      replay every .gib and .pgn file in a folder
  janggi convert games.gib --to pgn          write them as PGN
  janggi show games.gib --game 2 --ply 30    draw a position
  janggi perft 4 --rules casual              count the lines of four plies

Exit status: 0 if all went well, 1 if some game is not sound, 2 for a wrong call."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Convert(convert::Convert),
    Show(show::Show),
    Perft(perft::Perft),
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Check(check) => check.run(),
        Command::Convert(convert) => convert.run(),
        Command::Show(show) => show.run(),
        Command::Perft(perft) => perft.run(),
    };
    let status = result.unwrap_or_else(|error| {
        if terminal::is_closed_pipe(&error) {
            return Status::Sound;
        }
        terminal::complain(format_args!("error: {error:#}"));
        Status::WrongCall
    });
    ExitCode::from(status as u8)
}
