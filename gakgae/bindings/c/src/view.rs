//! What one seat may know.

use crate::action::{GAKGAE_ACTION_LIST_CAPACITY, GakgaeAction};
use crate::boundary::or_none;
use crate::card::{self, GAKGAE_DECK_SIZE, GakgaeCard, GakgaeCardSet};
use crate::options::{GAKGAE_FINISH_ALL_PLACES, GAKGAE_FINISH_FIRST_OUT};
use gakgae::{Field, Finish, Phase, View};

/// The most seats in a game.
pub const GAKGAE_MAX_PLAYERS: usize = 5;

/// The seat to act plays or passes.
pub const GAKGAE_PHASE_ACT: i32 = 0;
/// The seat to act discards or takes the displaced set.
pub const GAKGAE_PHASE_RESOLVE: i32 = 1;
/// The game has ended.
pub const GAKGAE_PHASE_OVER: i32 = 2;

/// All that one seat may know, safe to show to that player. Each list is zero after its end.
#[repr(C)]
pub struct GakgaeView {
    /// Whose view this is.
    pub seat: i32,
    pub players: i32,
    /// A GAKGAE_FINISH_... value.
    pub finish: i32,
    /// A GAKGAE_PHASE_... value.
    pub phase: i32,
    /// The seat to act, or GAKGAE_NONE once over.
    pub turn: i32,
    /// The first seat to go out, or GAKGAE_NONE.
    pub winner: i32,
    /// The set to beat.
    pub field: GakgaeCardSet,
    /// The seat that played it, or GAKGAE_NONE on an empty field.
    pub field_owner: i32,
    /// The set to discard or take.
    pub displaced: GakgaeCardSet,
    /// Always 0 when two play.
    pub pile_size: i32,
    /// Passes in a row since the last play.
    pub passes: i32,
    /// Indexed by seat.
    pub hand_sizes: [i32; GAKGAE_MAX_PLAYERS],
    /// Places by seat, or all 0 until the game is over.
    pub standings: [i32; GAKGAE_MAX_PLAYERS],
    /// The seats that went out, in order.
    pub finished: [i32; GAKGAE_MAX_PLAYERS],
    pub finished_count: i32,
    /// None unless it is this seat's turn.
    pub legal_actions: [GakgaeAction; GAKGAE_ACTION_LIST_CAPACITY],
    pub legal_action_count: i32,
    /// The events themselves come from `gakgae_game_events`.
    pub event_count: i32,
    pub discard_count: i32,
    /// Oldest first.
    pub discards: [GakgaeCard; GAKGAE_DECK_SIZE],
    /// This seat's cards from the left: `hand_sizes[seat]` of them.
    pub hand: [GakgaeCard; GAKGAE_DECK_SIZE],
    /// The face-up cards by seat, and then GAKGAE_NO_CARD. There are none unless two play.
    pub reserves: [[GakgaeCard; 2]; GAKGAE_MAX_PLAYERS],
    /// Whether `gakgae_game_stop` ended the game.
    pub stopped: bool,
    pub withdrawn_count: u8,
    /// The seats that were withdrawn, in order. They hold no cards.
    pub withdrawn: [i32; GAKGAE_MAX_PLAYERS],
    pub reserved: [u8; 44],
}

fn padded<T: Copy, U: Default, const N: usize>(items: &[T], convert: impl Fn(T) -> U) -> [U; N] {
    std::array::from_fn(|index| items.get(index).copied().map(&convert).unwrap_or_default())
}

impl From<View> for GakgaeView {
    fn from(view: View) -> Self {
        let number = |number: usize| number as i32;
        let first_out = view.finish() == Finish::FirstOut;
        GakgaeView {
            seat: number(view.seat()),
            players: number(view.players()),
            finish: if first_out { GAKGAE_FINISH_FIRST_OUT } else { GAKGAE_FINISH_ALL_PLACES },
            phase: match view.phase() {
                Phase::Act => GAKGAE_PHASE_ACT,
                Phase::Resolve => GAKGAE_PHASE_RESOLVE,
                Phase::Over => GAKGAE_PHASE_OVER,
            },
            turn: or_none(view.turn()),
            winner: or_none(view.winner()),
            field: view.field().map(Field::set).into(),
            field_owner: or_none(view.field().map(Field::owner)),
            displaced: view.displaced().into(),
            pile_size: number(view.pile_size()),
            passes: number(view.passes()),
            hand_sizes: padded(view.hand_sizes(), number),
            standings: padded(view.standings().unwrap_or_default(), number),
            finished: padded(view.finished(), number),
            finished_count: number(view.finished().len()),
            legal_actions: padded(view.legal_actions(), GakgaeAction::from),
            legal_action_count: number(view.legal_actions().len()),
            event_count: number(view.events().len()),
            discard_count: number(view.discards().len()),
            discards: padded(view.discards(), card::code),
            hand: padded(view.hand(), card::code),
            reserves: std::array::from_fn(|seat| padded(view.reserve(seat), card::code)),
            stopped: view.stopped(),
            withdrawn_count: view.withdrawn().len() as u8,
            withdrawn: padded(view.withdrawn(), number),
            reserved: [0; 44],
        }
    }
}
