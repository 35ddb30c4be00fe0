//! What `janggi show` draws.

use crate::folder::Folder;
use janggi::{Coordinates, DiagramOptions, Position, Side, diagram_svg};

const BOARD: &str = "4k4/9/9/9/9/9/9/9/3K5/R8";

#[test]
fn the_picture_is_the_librarys() {
    let position: Position = BOARD.parse().unwrap();
    let mut options = DiagramOptions::default();
    (options.orientation, options.coordinates) = (Side::Han, Some(Coordinates::Korean));
    options.title = Some(format!("Cho to move.\n{position}"));
    let command = format!("show {BOARD} --svg --orientation han --coordinates korean");
    assert_eq!(Folder::new().run(&command).1, diagram_svg(position, &options).unwrap());
}

#[test]
fn the_terminal_takes_the_same_options() {
    let text = Folder::new().run(&format!("show {BOARD} --orientation han --coordinates korean")).1;
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[0], " 0  .  .  .  +  +  +  .  .  차");
    assert_eq!(lines[10], "    9  8  7  6  5  4  3  2  1");
}

#[test]
fn the_picture_has_the_arrows_of_its_ply() {
    let folder = Folder::new();
    folder.write("a.pgn", "1. Hc3 {[%cal Ya1a3]} Hc8 *");
    let yellow = "#d96b00";
    let has_arrow = |ply| folder.run(&format!("show a.pgn --svg --ply {ply}")).1.contains(yellow);
    assert_eq!([0, 1, 2].map(has_arrow), [false, true, false]);
}
