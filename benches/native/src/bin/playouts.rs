//! Plays random games under `casual`, each cut off at 200 plies, and prints the plies a second.
//!
//! The benchmark also builds this file against release 0.1.0, so it uses nothing newer.

use janggi::{Game, Position, Rules};
use std::time::Instant;

const GAMES: u32 = 5_000;

fn main() -> Result<(), janggi::Error> {
    let (mut seed, mut plies) = (1_u64, 0);
    let started = Instant::now();
    for _ in 0..GAMES {
        let mut game = Game::from_position(Position::default(), Rules::CASUAL)?;
        while game.outcome().is_none() && game.ply() < 200 {
            let actions = game.legal_actions();
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            game.play(actions[(((seed >> 32) * actions.len() as u64) >> 32) as usize])?;
        }
        plies += game.ply();
    }
    println!("{}", f64::from(plies) / started.elapsed().as_secs_f64());
    Ok(())
}
