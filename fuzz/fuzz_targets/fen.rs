//! A FEN that is read is written back to the same position, and can be played under any rules.

#![no_main]

use janggi::{Game, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let position = match Position::from_fen(text) {
        Ok(position) => position,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(Position::from_fen(&position.fen()), Ok(position));
    for &(_, rules) in Rules::PRESETS {
        let Ok(mut game) = Game::from_position(position, rules) else { continue };
        let (actions, before) = (game.legal_actions(), game.fen());
        assert_eq!(actions.is_empty(), game.outcome().is_some());
        for mv in actions {
            game.play(mv).unwrap();
            game.undo().unwrap();
        }
        assert_eq!(game.fen(), before);
    }
});
