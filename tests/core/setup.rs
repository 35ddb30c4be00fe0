//! Short ways to reach a game, and to read it back.

use janggi::{Game, Move, Reason, Rules, Side};

/// The game after `moves`, which are separated by spaces.
#[track_caller]
pub fn game(rules: Rules, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_fen(fen, rules).unwrap();
    play(&mut game, moves);
    game
}

#[track_caller]
pub fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
}

pub fn board(game: &Game) -> String {
    game.fen().split(' ').next().unwrap().to_owned()
}

pub fn sorted(moves: &[Move]) -> Vec<String> {
    let mut names: Vec<String> = moves.iter().map(Move::to_string).collect();
    names.sort();
    names
}

pub fn outcome(game: &Game) -> Option<(Option<Side>, Reason)> {
    game.outcome().map(|outcome| (outcome.winner, outcome.reason))
}

pub fn claimable(game: &Game) -> Option<(Option<Side>, Reason)> {
    game.claimable().map(|outcome| (outcome.winner, outcome.reason))
}
