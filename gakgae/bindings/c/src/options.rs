//! The setup.

use crate::boundary::{Outcome, invalid, natural, present, read_text};
use crate::card::{self, GAKGAE_DECK_SIZE, GakgaeCard};
use gakgae::{Deck, Finish, Options};
use std::ffi::c_char;

/// Play goes on until only one player holds cards.
pub const GAKGAE_FINISH_ALL_PLACES: i32 = 0;
/// The game ends when the first hand is empty. The others rank by fewest cards.
pub const GAKGAE_FINISH_FIRST_OUT: i32 = 1;

/// How a game is dealt. The library has no randomness: give either `seed` or `deck`.
#[repr(C)]
pub struct GakgaeOptions {
    /// `sizeof(GakgaeOptions)`, so that later releases can add fields.
    pub size: u32,
    /// From 2 to 5.
    pub players: i32,
    /// The seat that leads.
    pub first_seat: i32,
    /// A GAKGAE_FINISH_... value.
    pub finish: i32,
    /// 64 hex digits, which deal the same in every language and release. For real play, make them
    /// from 32 bytes of the system's randomness.
    pub seed: *const c_char,
    /// All the cards, in dealing order.
    pub deck: *const GakgaeCard,
    /// GAKGAE_DECK_SIZE, if there is a `deck`.
    pub deck_length: usize,
}

pub(crate) unsafe fn read(options: *const GakgaeOptions) -> Outcome<Options> {
    let size = *present(unsafe { options.cast::<u32>().as_ref() }, "options")?;
    if size as usize != size_of::<GakgaeOptions>() {
        return Err(invalid("options.size is not this release's: start from GAKGAE_OPTIONS_INIT"));
    }
    let options = unsafe { &*options };
    let deck = match (options.seed.is_null(), options.deck.is_null()) {
        (false, true) => Deck::shuffled(&unsafe { read_text(options.seed, "seed") }?.parse()?),
        (true, false) => {
            // One card too many is enough for the deck to be refused.
            let length = options.deck_length.min(GAKGAE_DECK_SIZE + 1);
            let codes = unsafe { std::slice::from_raw_parts(options.deck, length) };
            let cards = codes.iter().enumerate().map(|(index, &code)| {
                card::from_code(code).ok_or_else(|| invalid(format!("deck[{index}] is not a card")))
            });
            Deck::new(&cards.collect::<Outcome<Vec<_>>>()?)?
        }
        _ => return Err(invalid("give either a deck or a seed: one is needed, and not both")),
    };
    let finish = match options.finish {
        GAKGAE_FINISH_ALL_PLACES => Finish::AllPlaces,
        GAKGAE_FINISH_FIRST_OUT => Finish::FirstOut,
        _ => return Err(invalid("finish is a GAKGAE_FINISH_... value")),
    };
    let setup = Options::new(natural(options.players, "players")?, deck);
    Ok(setup.first_seat(natural(options.first_seat, "first_seat")?).finish(finish))
}
