//! Criterion benchmarks of the core: `cargo bench -p janggi-benches`.

#![allow(missing_docs, reason = "criterion's macros define undocumented items")]

use criterion::{Criterion, criterion_group, criterion_main};
use janggi::{Game, Position, Rules};
use std::hint::black_box;

const MIDDLE_GAME: &str =
    "2ba1abr1/4k4/1cn1c1n2/1pp1pp1p1/7r1/9/1PP1BPPP1/2N1C1NC1/R3K4/3A1AB1R w - - 0 12";

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

fn positions(c: &mut Criterion) {
    let game = Game::from_fen(MIDDLE_GAME, Rules::CASUAL).unwrap();
    c.bench_function("legal_moves", |b| b.iter(|| black_box(&game).legal_moves().len()));
    c.bench_function("perft_3", |b| b.iter(|| black_box(&game).perft(3)));
    c.bench_function("hash", |b| b.iter(|| black_box(&game).hash()));
    c.bench_function("read_fen", |b| b.iter(|| Position::from_fen(black_box(MIDDLE_GAME))));
}

/// Random games from the start, each cut off at 200 plies.
fn random_games(c: &mut Criterion) {
    let mut random = Random(1);
    c.bench_function("random_game", |b| {
        b.iter(|| {
            let mut game = Game::from_position(Position::default(), Rules::CASUAL).unwrap();
            while game.outcome().is_none() && game.ply() < 200 {
                let actions = game.legal_actions();
                game.play(actions[random.below(actions.len())]).unwrap();
            }
            game.ply()
        })
    });
}

/// The worst case for history: no capture, no ply limit, and a search for repetition at each ply.
fn long_games(c: &mut Criterion) {
    for length in [100, 10_000] {
        let fen = "3k3nr/9/9/9/9/9/9/9/9/RN3K3 w";
        let (mut game, mut random) = (Game::from_fen(fen, Rules::ASSOCIATION).unwrap(), Random(1));
        while game.ply() < length {
            let actions = game.legal_actions();
            let entry = game.play(actions[random.below(actions.len())]).unwrap();
            if entry.captured.is_some() || entry.check || entry.bikjang || game.outcome().is_some()
            {
                game.undo().unwrap();
            }
        }
        let mv = game.history().next_back().unwrap().mv;
        game.undo().unwrap();
        c.bench_function(&format!("ply_of_{length}"), |b| {
            b.iter(|| (game.play(black_box(mv)), game.claimable(), game.undo()))
        });
    }
}

criterion_group!(benches, positions, random_games, long_games);
criterion_main!(benches);
