//! The wasm behind `Game`. Each export is a method of [`Table`], in whole numbers.
//!
//! JavaScript owns every game. It copies one's bytes to the table before a call, and back after a
//! call that changes them. History stays on the JavaScript heap, and is reached through an import.

#![cfg_attr(target_family = "wasm", no_std)]
#![allow(missing_docs, reason = "janggi::host documents each call")]

mod memory;

use janggi::host::{self, List, Storage, Table};
use janggi::{Piece, Side, Square};
use memory::{MOVES, SETTINGS, TABLE, TEXT, table, text};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "../js/shelves.js")]
extern "C" {
    /// One import does both jobs: with two, wasm-bindgen writes glue that bundlers warn about.
    fn access(list: i32, index: i32, write: bool, word: i32) -> i32;
}

struct Heap;

impl Storage for Heap {
    fn get(&self, list: List, index: u32) -> u32 {
        access(list as i32, index as i32, false, 0) as u32
    }

    fn set(&mut self, list: List, index: u32, word: u32) {
        access(list as i32, index as i32, true, word as i32);
    }
}

fn side(han: u32) -> Side {
    if han == 0 { Side::Cho } else { Side::Han }
}

/// The address and then the size in bytes of the table, the settings, the text, the moves and the
/// errors' details, by their number from 0 to 9.
#[wasm_bindgen]
pub fn layout(number: usize) -> usize {
    let places = [
        [TABLE.address(), size_of::<Table>()],
        [SETTINGS.address(), size_of::<host::Settings>()],
        [TEXT.address(), memory::TEXT_BYTES],
        [MOVES.with(|moves| moves.as_ptr() as usize), 2 * janggi::MoveList::CAPACITY],
    ];
    places.as_flattened()[number]
}

#[wasm_bindgen]
pub fn read_preset(length: usize) -> i32 {
    SETTINGS.with(|settings| text(length, |name| host::read_preset(name, settings)))
}

#[wasm_bindgen]
pub fn read_formation(length: usize) -> i32 {
    text(length, host::read_formation)
}

#[wasm_bindgen]
pub fn read_move(length: usize) -> i32 {
    text(length, host::read_move)
}

/// A negative `fen_length` means no FEN.
#[wasm_bindgen]
pub fn start(fen_length: i32, cho: usize, han: usize) -> i32 {
    let started = text(fen_length as usize, |fen| {
        let fen = (fen_length >= 0).then_some(fen);
        SETTINGS.with(|settings| Table::start(fen, [cho, han], settings, &mut Heap))
    });
    match started {
        Ok(started) => TABLE.with(|table| {
            table.write(started);
            0
        }),
        Err(refusal) => refusal,
    }
}

#[wasm_bindgen]
pub fn settings() {
    SETTINGS.with(|settings| *settings = table(|table| table.settings()));
}

#[wasm_bindgen]
pub fn status() -> u32 {
    table(|table| table.status())
}

#[wasm_bindgen]
pub fn fen(of_start: bool) -> usize {
    TEXT.with(|text| table(|table| table.fen(of_start, text, &Heap)))
}

#[wasm_bindgen]
pub fn board() {
    let board = table(|table| table.position().board());
    TEXT.with(|text| text[..Square::COUNT].copy_from_slice(&board));
}

#[wasm_bindgen]
pub fn piece_at(index: u8) -> u8 {
    let piece = |square| table(|table| table.position().piece_at(square));
    Square::from_index(index).and_then(piece).map_or(0, Piece::code)
}

#[wasm_bindgen]
pub fn hash() -> u64 {
    table(|table| table.position().hash())
}

#[wasm_bindgen]
pub fn in_check(han: u32) -> bool {
    table(|table| table.position().in_check(side(han)))
}

#[wasm_bindgen]
pub fn score(han: u32) -> u32 {
    table(|table| table.position().score(side(han)))
}

#[wasm_bindgen]
pub fn captured(han: u32) -> usize {
    TEXT.with(|text| table(|table| table.captured(han, text)))
}

#[wasm_bindgen]
pub fn list_moves(with_pass: bool) -> usize {
    MOVES.with(|moves| {
        table(|table| table.list_moves(with_pass, moves));
        moves.len()
    })
}

#[wasm_bindgen]
pub fn is_legal(number: u32) -> bool {
    table(|table| table.is_legal(number))
}

#[wasm_bindgen]
pub fn play(number: u32) -> i32 {
    table(|table| table.play(number, &mut Heap))
}

#[wasm_bindgen]
pub fn can_undo() -> bool {
    table(|table| table.can_undo(&Heap))
}

#[wasm_bindgen]
pub fn undo() -> i32 {
    table(|table| table.undo(&mut Heap))
}

#[wasm_bindgen]
pub fn rewind(ply: u32) -> i32 {
    table(|table| table.rewind(ply, &mut Heap))
}

#[wasm_bindgen]
pub fn declare(action: u32, han: u32) -> i32 {
    table(|table| table.declare(action, han, &Heap))
}

#[wasm_bindgen]
pub fn declared() -> u32 {
    table(|table| table.declared())
}

#[wasm_bindgen]
pub fn outcome() -> u32 {
    table(|table| table.outcome())
}

#[wasm_bindgen]
pub fn claimable() -> u32 {
    table(|table| table.claimable(&Heap))
}

#[wasm_bindgen]
pub fn would_lose(number: u32) -> i32 {
    table(|table| table.would_lose(number, &Heap))
}

/// A negative `first` means every move.
#[wasm_bindgen]
pub fn perft(first: i32, depth: u32) -> f64 {
    table(|table| table.perft(first.try_into().ok(), depth))
}
