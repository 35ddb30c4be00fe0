//! The plies that have been played.

use crate::board::{
    JANGGI_NO_MOVE, JANGGI_NO_SIDE, JanggiKind, JanggiMove, JanggiSide, JanggiSquare, fill_moves,
    kind_number, side_number, square_number,
};
use crate::boundary::{Buffer, answer_into, guard, required};
use crate::error::JanggiStatus;
use crate::game::JanggiGame;
use janggi::HistoryEntry;
use std::mem::MaybeUninit;

/// One ply of a game's history.
#[repr(C)]
pub struct JanggiHistoryEntry {
    /// Who played it.
    pub side: JanggiSide,
    /// JANGGI_NO_SQUARE for a pass.
    pub from: JanggiSquare,
    /// JANGGI_NO_SQUARE for a pass.
    pub to: JanggiSquare,
    /// The move, or JANGGI_PASS.
    pub r#move: JanggiMove,
    /// What moved. JANGGI_NO_KIND for a pass.
    pub piece: JanggiKind,
    /// What it took, or JANGGI_NO_KIND.
    pub captured: JanggiKind,
    /// Whether it left the other side in check.
    pub check: bool,
    /// Whether it left the generals in bikjang.
    pub bikjang: bool,
    /// Whether it is a pass that the game made for a side with no board move.
    pub forced: bool,
    pub reserved: [u8; 13],
}

impl From<Option<HistoryEntry>> for JanggiHistoryEntry {
    fn from(entry: Option<HistoryEntry>) -> Self {
        Self {
            side: entry.map_or(JANGGI_NO_SIDE, |entry| side_number(entry.side)),
            from: square_number(entry.and_then(|entry| entry.from)),
            to: square_number(entry.and_then(|entry| entry.to)),
            r#move: entry.map_or(JANGGI_NO_MOVE, |entry| entry.mv.number()),
            piece: kind_number(entry.and_then(|entry| entry.piece)),
            captured: kind_number(entry.and_then(|entry| entry.captured)),
            check: entry.is_some_and(|entry| entry.check),
            bikjang: entry.is_some_and(|entry| entry.bikjang),
            forced: entry.is_some_and(|entry| entry.forced),
            reserved: [0; 13],
        }
    }
}

/// An entry for each of the `janggi_game_ply` plies, forced passes included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_history(
    game: Option<&JanggiGame>,
    entries: *mut JanggiHistoryEntry,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let entries = unsafe { Buffer::new(entries, capacity, count) };
    guard(None, || entries.fill(required(game, "game")?.0.history().map(|e| Some(e).into())))
}

/// Whether this ply, counted from 1, has been played. If so, `entry` receives it.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_history_entry(
    game: Option<&JanggiGame>,
    ply: u32,
    entry: Option<&mut MaybeUninit<JanggiHistoryEntry>>,
) -> bool {
    answer_into(entry, || Some(Some(game?.0.history_entry(ply)?).into()))
}

/// The players' own moves, without forced passes. They replay through `janggi_game_play`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_moves(
    game: Option<&JanggiGame>,
    moves: *mut JanggiMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let moves = unsafe { Buffer::new(moves, capacity, count) };
    guard(None, || fill_moves(moves, &required(game, "game")?.0.moves().collect::<Vec<_>>()))
}
