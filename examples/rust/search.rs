//! Finds the shortest forced checkmate: `cargo run --example search -- FEN [RULES] [MOVES]`.
//!
//! A [`SearchPosition`] is `Copy` and never allocates, and it knows its rules. Under `points`, the
//! default here, a side in bikjang may pass out of check, so what looks like a mate may be none.

use janggi::{Move, Reason, Rules, SearchPosition};
use std::error::Error;

/// A move that mates in at most `moves` moves of the side to move, against any defence.
fn mating_move(position: &SearchPosition, moves: u32) -> Option<Move> {
    position.legal_actions().iter().copied().find(|&mv| is_lost(&after(position, mv), moves - 1))
}

/// Whether the side to move is mated now, or cannot stop a mate in `moves` more moves.
fn is_lost(position: &SearchPosition, moves: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.reason == Reason::Checkmate;
    }
    let still_mates = |&reply: &Move| mating_move(&after(position, reply), moves).is_some();
    moves > 0 && position.legal_actions().iter().all(still_mates)
}

fn after(position: &SearchPosition, mv: Move) -> SearchPosition {
    position.after(mv).expect("the position listed this move")
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let fen = arguments.next().ok_or("give a FEN, and perhaps the rules and the most moves")?;
    let rules = arguments.next().map_or(Ok(Rules::POINTS), |name| name.parse())?;
    let most: u32 = arguments.next().map_or(Ok(3), |number| number.parse())?;

    let position = SearchPosition::new(fen.parse()?, rules)?;
    match (1..=most).find_map(|moves| Some((mating_move(&position, moves)?, moves))) {
        Some((mv, moves)) => println!("{mv} mates in {moves}"),
        None => println!("no mate in {most}"),
    }
    Ok(())
}
