//! Making, saving, changing and freeing a game.

use crate::board::{JanggiMove, JanggiSide, side_of};
use crate::boundary::{Buffer, guard, hand_out, optional_text, parse, required, sized};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::rules::JanggiRules;
use janggi::host::options::read_start;
use janggi::host::tables::Misuse;
use janggi::{Game, Move, Rules};
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr::null;

/// A game: a position under a rule set, with its history and outcome.
pub struct JanggiGame(pub(crate) Game);

/// How a game starts. Begin with JANGGI_OPTIONS_INIT; a NULL field keeps its default.
#[repr(C)]
pub struct JanggiOptions {
    /// sizeof(JanggiOptions), which lets later releases add fields.
    pub size: usize,
    /// The name of a preset. The default is "friendly".
    pub rules: *const c_char,
    /// Settings of your own, in place of `rules`.
    pub settings: *const JanggiRules,
    /// Cho's formation: "HEHE" (the default), "EHEH", "HEEH", "EHHE" or its Korean name.
    pub cho: *const c_char,
    /// Han's formation.
    pub han: *const c_char,
    /// Any start position, in place of the formations.
    pub fen: *const c_char,
}

impl JanggiOptions {
    const INIT: Self =
        Self { size: 0, rules: null(), settings: null(), cho: null(), han: null(), fen: null() };

    /// # Safety
    /// As for [`sized`], and the fields are null or valid.
    unsafe fn start(options: *const Self) -> Result<Game, Failure> {
        let Self { rules, settings, cho, han, fen, .. } =
            unsafe { sized(options, Self::INIT, "JANGGI_OPTIONS_INIT") }?;
        let conflict = |message| Err(Failure::misuse(Misuse::ConflictingOptions, message));
        let rules = match unsafe { (optional_text(rules), settings.as_ref()) } {
            (Some(_), Some(_)) => return conflict("give rules or settings, not both"),
            (Some(name), None) => name.parse()?,
            (None, settings) => settings.map_or(Ok(Rules::default()), JanggiRules::read)?,
        };
        let [fen, cho, han] = [fen, cho, han].map(|text| unsafe { optional_text(text) });
        Ok(Game::from_position(read_start(fen.as_deref(), cho.as_deref(), han.as_deref())?, rules)?)
    }
}

/// Runs a call that hands out a new game.
pub(crate) fn create(
    output: Option<&mut MaybeUninit<*mut JanggiGame>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
    make: impl FnOnce() -> Result<Game, Failure>,
) -> JanggiStatus {
    hand_out(output, error, || make().map(JanggiGame))
}

/// Runs a call that changes a game.
#[inline(always)]
fn change<T>(
    game: Option<&mut JanggiGame>,
    error: Option<&mut MaybeUninit<JanggiError>>,
    act: impl FnOnce(&mut Game) -> Result<T, Failure>,
) -> JanggiStatus {
    guard(error, || act(&mut required(game, "game")?.0).map(drop))
}

/// Starts a game. NULL options give the default start under "friendly".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_new(
    options: *const JanggiOptions,
    game: Option<&mut MaybeUninit<*mut JanggiGame>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    create(game, error, || unsafe { JanggiOptions::start(options) })
}

/// Loads a game that was saved in any language. It is replayed, so an edited save cannot make an
/// impossible game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_from_json(
    json: *const c_char,
    game: Option<&mut MaybeUninit<*mut JanggiGame>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    create(game, error, || Ok(Game::from_json(&required(unsafe { optional_text(json) }, "json")?)?))
}

/// Saves the whole game, with its rules and history, as JSON that every later release opens.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_to_json(
    game: Option<&JanggiGame>,
    json: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let json = unsafe { Buffer::new(json, capacity, needed) };
    guard(None, || json.fill_text(required(game, "game")?.0.to_json()))
}

/// A new game that is equal to this one, history included.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_clone(
    game: Option<&JanggiGame>,
    copy: Option<&mut MaybeUninit<*mut JanggiGame>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    create(copy, error, || Ok(required(game, "game")?.0.clone()))
}

/// A new game, as this one stood just after `ply` plies: before any resignation, timeout,
/// agreement or claim.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_at(
    game: Option<&JanggiGame>,
    ply: u32,
    earlier: Option<&mut MaybeUninit<*mut JanggiGame>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    create(earlier, error, || Ok(required(game, "game")?.0.at(ply)?))
}

/// Frees a game. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_free(game: Option<Box<JanggiGame>>) {
    drop(game);
}

/// Plays a move or JANGGI_PASS, with any pass that it forces. `janggi_move_new` makes a move of
/// two points.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_play(
    game: Option<&mut JanggiGame>,
    r#move: JanggiMove,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    change(game, error, |game| Ok(game.play(Move::from_number(r#move)?)?))
}

/// Plays a move written as "b1c3" or "pass".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_play_text(
    game: Option<&mut JanggiGame>,
    text: *const c_char,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    change(game, error, |game| Ok(game.play(unsafe { parse(text, "text") }?)?))
}

/// Gives the turn away.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_pass(
    game: Option<&mut JanggiGame>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    change(game, error, |game| Ok(game.pass()?))
}

/// Takes back one action: a move with any pass that it forced, or a resignation, timeout,
/// agreement or claim.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_undo(
    game: Option<&mut JanggiGame>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    change(game, error, |game| Ok(game.undo()?))
}

/// Ends the game as a loss for `side`.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_resign(
    game: Option<&mut JanggiGame>,
    side: JanggiSide,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    change(game, error, |game| Ok(game.resign(side_of(side)?)?))
}

/// Ends the game as a loss on time for `side`. The host keeps the clocks.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_timeout(
    game: Option<&mut JanggiGame>,
    side: JanggiSide,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    change(game, error, |game| Ok(game.timeout(side_of(side)?)?))
}

/// Ends the game as a draw, under any rules.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_agree_draw(
    game: Option<&mut JanggiGame>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    change(game, error, |game| Ok(game.agree_draw()?))
}

/// Ends the game as `janggi_game_claimable` says.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_claim(
    game: Option<&mut JanggiGame>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    change(game, error, |game| Ok(game.claim()?))
}
