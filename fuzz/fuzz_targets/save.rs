//! A save that loads is saved again to the same game, which can be taken back to its start.

#![no_main]

use janggi::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut game = match Game::from_json(text) {
        Ok(game) => game,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(Game::from_json(&game.to_json()).as_ref(), Ok(&game));
    let start = game.start_fen();
    while game.undo().is_ok() {}
    assert_eq!(game.at(0).unwrap().fen(), start);
});
