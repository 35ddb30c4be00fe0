//! Notation, and a GIB file written and read back: `cargo run --example records`.

use janggi::{Format, Game, Notation};
use janggi::{format_move, game_to_record, parse_move, read_records, write_records};

fn main() -> Result<(), janggi::Error> {
    let mut game = Game::new();
    let horse = parse_move(&game, "Hc3")?;
    let korean = format_move(&game, horse, Notation::Hangul)?;
    game.play(horse)?;
    let gib = write_records([&game_to_record(&game)], Format::Gib)?;
    println!("{korean} is {}", read_records(gib)?[0].moves[0]);
    Ok(())
}
