//! A first move: `cargo run --example start`.

use janggi::Game;

fn main() -> Result<(), janggi::Error> {
    let mut game = Game::new();
    game.play_text("b1c3")?;
    println!("{}", game.fen());
    Ok(())
}
