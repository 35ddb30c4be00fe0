//! Hands what the library writes to the programs that read it: Fairy-Stockfish, ffish and XBoard.

use crate::shell::{Run, command};
use crate::{janggi, npm, system, tools};
use anyhow::Result;
use std::process::Command;

/// The engine and ffish, on a share of the games.
pub fn test() -> Result<()> {
    with_engine()?.run()
}

/// The same on every game, and then XBoard on a display of its own.
pub fn test_slow() -> Result<()> {
    with_engine()?.env("ALL_GAMES", "1").run()?;
    system::linux_only("XBoard is driven under Xvfb")?;
    tools::program("xdotool", "xdotool")?;
    tools::program("xclip", "xclip")?;
    tools::program("xvfb-run", "xvfb xauth")?;
    command("xvfb-run -a node --test --test-reporter=spec tests/programs/slow/xboard.test.js")
        .env("XBOARD", tools::program("xboard", "xboard")?)
        .env("FAIRY_STOCKFISH", tools::program("fairy-stockfish", "fairy-stockfish")?)
        .run()
}

fn with_engine() -> Result<Command> {
    janggi::package()?;
    let mut node = npm::node_test("tests/programs")?;
    node.env("FAIRY_STOCKFISH", tools::program("fairy-stockfish", "fairy-stockfish")?);
    Ok(node)
}
