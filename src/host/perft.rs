//! Perft for a host whose user can interrupt it.

use crate::rules::situation::Situation;
use crate::{Error, Game, Move, MoveList, Rules};

/// The depth of the lines that are counted in one go, which takes some milliseconds.
const PART: u32 = 5;

/// [`Game::perft`], or with a `first` move [`Game::perft_move`]. During a long count it calls `pause`
/// again and again, and stops at its first error.
pub fn perft<E: From<Error>>(
    game: &Game,
    first: Option<Move>,
    depth: u32,
    pause: &mut impl FnMut() -> Result<(), E>,
) -> Result<u64, E> {
    if !(PART..=Game::MAX_PERFT_DEPTH).contains(&depth) {
        return Ok(first.map_or_else(|| game.perft(depth), |mv| game.perft_move(mv, depth))?);
    }
    let mut count = |mv| lines(game.state.situation, &game.state.rules, mv, depth, pause);
    match first {
        Some(mv) => {
            count(game.state.permit(mv, &game.storage).map_err(|it| Error::playing(it, mv))?)
        }
        None => game.legal_actions().iter().map(|&mv| count(mv)).sum(),
    }
}

fn lines<E>(
    mut now: Situation,
    rules: &Rules,
    mv: Move,
    depth: u32,
    pause: &mut impl FnMut() -> Result<(), E>,
) -> Result<u64, E> {
    if depth == PART {
        return pause().map(|()| now.perft_move(rules, mv, depth));
    }
    let mut replies = MoveList::new();
    if now.advance(rules, mv).ended.is_none() {
        now.list_actions(rules, &mut replies);
    }
    replies.iter().map(|&reply| lines(now, rules, reply, depth - 1, pause)).sum()
}
