//! A small alpha-beta search on [`Position`], which is `Copy` and never allocates:
//! `cargo run --example search -- [FEN]`.

use janggi::{Error, Move, Position};

const DEPTH: i32 = 4;
/// More than all of the pieces are worth.
const MATE: i32 = 1000;

/// The worth of `position` to the side to move, and the move that gets it.
fn search(position: &Position, depth: i32, mut alpha: i32, beta: i32) -> (i32, Option<Move>) {
    let side = position.turn();
    if depth == 0 {
        return (position.score(side) as i32 - position.score(side.opponent()) as i32, None);
    }
    let moves = position.safe_moves();
    let pass = (!position.in_check(side)).then_some(Move::PASS);
    if moves.is_empty() && pass.is_none() {
        // An earlier mate is a worse one.
        return (-MATE - depth, None);
    }
    let mut best = None;
    for mv in moves.iter().copied().chain(pass) {
        let next = position.after(mv).expect("the position listed this move");
        let worth = -search(&next, depth - 1, -beta, -alpha).0;
        if worth > alpha {
            (alpha, best) = (worth, Some(mv));
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}

fn main() -> Result<(), Error> {
    let fen = std::env::args().nth(1);
    let position = fen.map_or(Ok(Position::default()), |fen| fen.parse())?;
    match search(&position, DEPTH, -2 * MATE, 2 * MATE) {
        (worth, Some(mv)) if worth >= MATE => println!("{mv} mates"),
        (worth, Some(mv)) => println!("{mv} {worth:+}"),
        (_, None) => println!("checkmate"),
    }
    Ok(())
}
