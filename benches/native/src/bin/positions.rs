//! `positions janggi|cozy-chess FEN`: prints the nanoseconds that perft spends on each position
//! whose moves it generates. Unlike nodes a second, that compares games with unequal numbers of moves.

use cozy_chess::Board;
use janggi::{Game, Rules};
use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

const DEPTH: u32 = 4;
const RUNS: u32 = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.as_slice() {
        [library, fen] if library == "janggi" => {
            let game = Game::from_fen(fen, Rules::CASUAL)?;
            measure(|depth| game.perft(depth).expect("the depth is within the limit"));
        }
        [library, fen] if library == "cozy-chess" => {
            let board: Board = fen.parse().map_err(|error| format!("{error}"))?;
            measure(|depth| if depth == 0 { 1 } else { chess_perft(&board, depth) });
        }
        _ => return Err("usage: positions janggi|cozy-chess FEN".into()),
    }
    Ok(())
}

fn measure(perft: impl Fn(u32) -> u64) {
    let positions: u64 = (0..DEPTH).map(&perft).sum();
    let started = Instant::now();
    for _ in 0..RUNS {
        black_box(perft(black_box(DEPTH)));
    }
    println!("{}", started.elapsed().as_secs_f64() * 1e9 / f64::from(RUNS) / positions as f64);
}

/// Like ours, it counts the last ply's moves a set at a time, and tests no move by playing it.
fn chess_perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
        return nodes;
    }
    board.generate_moves(|moves| {
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            nodes += chess_perft(&next, depth - 1);
        }
        false
    });
    nodes
}
