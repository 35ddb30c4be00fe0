//! The wasm behind `diagramSvg`, apart from the others so that only an app which draws downloads it.
//!
//! JavaScript checks the arguments, and then calls [`begin`], [`add_arrow`] or [`add_mark`] for each
//! of those, and [`draw`]. Text is ASCII, and goes both ways through the buffer of [`text`].

#![cfg_attr(target_family = "wasm", no_std)]

extern crate alloc;

use alloc::{string::String, vec::Vec};
use core::cell::RefCell;
use janggi::host::is_color;
use janggi::{Arrow, Coordinates, DiagramOptions, Mark, Move, PositionBuilder, Side, Square};
use wasm_bindgen::prelude::wasm_bindgen;

struct State {
    text: RefCell<Vec<u8>>,
    options: RefCell<Option<DiagramOptions>>,
}

// SAFETY: the module has one thread, and is never built for anything but wasm to run.
unsafe impl Sync for State {}

static STATE: State = State { text: RefCell::new(Vec::new()), options: RefCell::new(None) };

/// Makes the buffer this long, and returns its address.
#[wasm_bindgen]
pub fn text(len: usize) -> usize {
    let mut text = STATE.text.borrow_mut();
    text.resize(len, 0);
    text.as_mut_ptr() as usize
}

fn take_text() -> Option<String> {
    String::from_utf8(STATE.text.take()).ok()
}

/// Each argument is a value's number, or for none a number that no value has.
#[wasm_bindgen]
pub fn begin(orientation: usize, coordinates: usize, last_move: u16) {
    let mut options = DiagramOptions::default();
    options.orientation = Side::ALL.get(orientation).copied().unwrap_or(Side::Cho);
    options.coordinates = Coordinates::ALL.get(coordinates).copied();
    options.last_move = Move::from_number(last_move).ok();
    STATE.options.replace(Some(options));
}

/// Returns whether the text was a colour.
fn annotate(add: impl FnOnce(&mut DiagramOptions, Option<String>) -> Option<()>) -> bool {
    let color = take_text().filter(|color| is_color(color));
    let mut options = STATE.options.borrow_mut();
    color.is_some() && options.as_mut().and_then(|options| add(options, color)).is_some()
}

/// The text is its colour, and the reply says whether it is one.
#[wasm_bindgen]
pub fn add_arrow(from: u8, to: u8) -> bool {
    annotate(|options, color| {
        let (from, to) = Square::from_index(from).zip(Square::from_index(to))?;
        options.arrows.push(Arrow { from, to, color });
        Some(())
    })
}

/// The same for a mark.
#[wasm_bindgen]
pub fn add_mark(square: u8) -> bool {
    annotate(|options, color| {
        options.marks.push(Mark { square: Square::from_index(square)?, color });
        Some(())
    })
}

/// The text is a FEN, and becomes the picture. Returns the picture's length.
#[wasm_bindgen]
pub fn draw() -> usize {
    let drawn = || {
        let board = PositionBuilder::from_fen(&take_text()?).ok()?;
        janggi::diagram_svg(board, &STATE.options.take()?).ok()
    };
    STATE.text.replace(drawn().unwrap_or_default().into_bytes());
    STATE.text.borrow().len()
}

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[cfg(target_family = "wasm")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
