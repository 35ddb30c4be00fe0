//! Plays 100,000 random games at each player count, and fails unless every one ends.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use gakgae::{Deck, Game, MAX_PLAYERS, MIN_PLAYERS, Options, Seed};
use std::time::Instant;

const GAMES: usize = 100_000;
/// At most 66 tricks, of 63 plays that are each followed by a decision and four passes.
const PROVEN_BOUND: usize = 66 * (63 * 6 + 1);

fn main() {
    println!("| Players | Games ended | Mean actions | Most actions | Games/s | Actions/s |");
    println!("|---|---|---|---|---|---|");
    for players in MIN_PLAYERS..=MAX_PLAYERS {
        let mut random = ChaCha8Rng::seed_from_u64(players as u64);
        let started = Instant::now();
        let lengths: Vec<usize> = (0..GAMES).map(|_| play(players, &mut random)).collect();
        let seconds = started.elapsed().as_secs_f64();
        let actions = lengths.iter().sum::<usize>() as f64;
        println!(
            "| {players} | {} | {:.0} | {} | {:.0} | {:.1} million |",
            lengths.len(),
            actions / GAMES as f64,
            lengths.iter().max().unwrap(),
            GAMES as f64 / seconds,
            actions / seconds / 1e6,
        );
    }
}

/// Shuffles, then lists the legal actions and applies one until the end. Returns how many it took.
fn play(players: usize, random: &mut ChaCha8Rng) -> usize {
    let mut seed = [0; 32];
    random.fill_bytes(&mut seed);
    let mut game = Game::new(Options::new(players, Deck::shuffled(&Seed::from(seed)))).unwrap();
    for length in 1..=PROVEN_BOUND {
        let legal = game.legal_actions();
        game.apply(legal[random.next_u32() as usize % legal.len()]).unwrap();
        if game.standings().is_some() {
            return length;
        }
    }
    panic!("a game did not end");
}
