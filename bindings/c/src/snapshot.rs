//! A game as plain data for a screen.

use crate::board::{
    JANGGI_NO_KIND, JANGGI_SQUARE_COUNT, JanggiKind, JanggiPiece, JanggiSide, kind_number,
    side_number,
};
use crate::boundary::{guard, required};
use crate::error::{JanggiStatus, text_field};
use crate::game::JanggiGame;
use crate::history::JanggiHistoryEntry;
use crate::outcome::JanggiOutcome;
use crate::position::JANGGI_FEN_CAPACITY;
use janggi::Game;
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// All that a screen needs. It has no legal moves, so that a screen cannot give hints by accident.
#[repr(C)]
pub struct JanggiSnapshot {
    /// Its reason is JANGGI_NO_REASON while the game goes on.
    pub outcome: JanggiOutcome,
    /// Its reason is JANGGI_NO_REASON unless an ending can be claimed.
    pub claimable: JanggiOutcome,
    /// Its move is JANGGI_NO_MOVE before the first ply.
    pub last_move: JanggiHistoryEntry,
    pub turn: JanggiSide,
    pub ply: u32,
    /// For each side, as `janggi_game_score`.
    pub score: [u32; 2],
    /// Whether the side to move is in check.
    pub in_check: bool,
    pub bikjang: bool,
    pub can_pass: bool,
    pub can_undo: bool,
    pub fen: [c_char; JANGGI_FEN_CAPACITY],
    pub board: [JanggiPiece; JANGGI_SQUARE_COUNT],
    /// For each side, as `janggi_game_captured`, and then JANGGI_NO_KIND.
    pub captured: [[JanggiKind; JANGGI_SQUARE_COUNT]; 2],
    pub reserved: [u8; 110],
}

impl From<&Game> for JanggiSnapshot {
    fn from(game: &Game) -> Self {
        let snapshot = game.snapshot();
        let captured = [snapshot.captured.cho, snapshot.captured.han].map(|kinds| {
            let mut list = [JANGGI_NO_KIND; JANGGI_SQUARE_COUNT];
            list.iter_mut().zip(kinds).for_each(|(place, kind)| *place = kind_number(Some(kind)));
            list
        });
        Self {
            outcome: snapshot.outcome.into(),
            claimable: snapshot.claimable.into(),
            last_move: snapshot.last_move.into(),
            turn: side_number(snapshot.turn),
            ply: snapshot.ply,
            score: [snapshot.score.cho, snapshot.score.han],
            in_check: snapshot.in_check,
            bikjang: snapshot.bikjang,
            can_pass: snapshot.can_pass,
            can_undo: snapshot.can_undo,
            fen: text_field(&snapshot.fen),
            board: game.board(),
            captured,
            reserved: [0; 110],
        }
    }
}

/// The game as plain data.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_snapshot(
    game: Option<&JanggiGame>,
    snapshot: Option<&mut MaybeUninit<JanggiSnapshot>>,
) -> JanggiStatus {
    guard(None, || {
        required(snapshot, "snapshot")?.write((&required(game, "game")?.0).into());
        Ok(())
    })
}
