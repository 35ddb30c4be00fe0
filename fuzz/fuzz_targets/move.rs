//! Moves in any notation, a line each, after a FEN or from the default start. Whatever is read is
//! legal, and reads back from every notation.

#![no_main]

use janggi::{Game, Move, Notation, Rules, format_move, parse_move};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rules = Rules::PRESETS[text.len() % Rules::PRESETS.len()].1;
    let first = text.lines().next().unwrap_or_default();
    let mut game = Game::from_fen(first, rules).unwrap_or_default();
    for line in text.lines() {
        if let Ok(mv) = line.parse::<Move>() {
            assert_eq!(mv.to_string().parse(), Ok(mv));
        }
        let Ok(mv) = parse_move(&game, line) else { continue };
        for &notation in Notation::ALL {
            assert_eq!(parse_move(&game, &format_move(&game, mv, notation).unwrap()), Ok(mv));
        }
        game.play(mv).unwrap();
    }
});
