//! Events.

use crate::boundary::GAKGAE_NONE;
use crate::card::{self, GAKGAE_NO_CARD, GakgaeCard, GakgaeCardSet};
use gakgae::{CardSet, Event};

/// `set` went to the field, pushing out `displaced`.
pub const GAKGAE_EVENT_PLAY: i32 = 1;
/// The displaced `set` was discarded: by choice, on going out, or by a withdrawal or a stop.
pub const GAKGAE_EVENT_DISCARD: i32 = 2;
/// The displaced `set` went into the seat's hand.
pub const GAKGAE_EVENT_TAKE: i32 = 3;
/// A Walk discarded `set`, the field's cards.
pub const GAKGAE_EVENT_WALK: i32 = 4;
/// A Feed put `set`, the field's cards, at the left of the seat's hand.
pub const GAKGAE_EVENT_FEED: i32 = 5;
/// A pass. If it `drew`, the card is at the right of the hand; `card` names it if it lay face up.
pub const GAKGAE_EVENT_PASS: i32 = 6;
/// Everybody else passed, so the `set` that the seat played was discarded.
pub const GAKGAE_EVENT_CLEAR: i32 = 7;
/// The seat's hand is empty, and it has this `place`.
pub const GAKGAE_EVENT_OUT: i32 = 8;
/// The game was stopped. `seat` is GAKGAE_NONE.
pub const GAKGAE_EVENT_STOP: i32 = 9;
/// The seat was withdrawn, and has this `place`. Its hand is set aside unseen.
pub const GAKGAE_EVENT_WITHDRAW: i32 = 10;

/// Something that every player saw. The fields that its type does not name are zero.
#[repr(C)]
#[derive(Default)]
pub struct GakgaeEvent {
    /// A GAKGAE_EVENT_... value. Skip one that you do not know.
    pub r#type: i32,
    pub seat: i32,
    pub set: GakgaeCardSet,
    pub displaced: GakgaeCardSet,
    pub place: i32,
    pub drew: bool,
    pub card: GakgaeCard,
    pub reserved: [u8; 18],
}

impl From<Event> for GakgaeEvent {
    fn from(event: Event) -> Self {
        let of = |r#type, seat: usize, set: Option<CardSet>| Self {
            r#type,
            seat: seat as i32,
            set: set.into(),
            ..Self::default()
        };
        match event {
            Event::Play { seat, set, displaced, .. } => {
                Self { displaced: displaced.into(), ..of(GAKGAE_EVENT_PLAY, seat, Some(set)) }
            }
            Event::Discard { seat, set, .. } => of(GAKGAE_EVENT_DISCARD, seat, Some(set)),
            Event::Take { seat, set, .. } => of(GAKGAE_EVENT_TAKE, seat, Some(set)),
            Event::Walk { seat, set, .. } => of(GAKGAE_EVENT_WALK, seat, set),
            Event::Feed { seat, set, .. } => of(GAKGAE_EVENT_FEED, seat, set),
            Event::Pass { seat, drew, card, .. } => Self {
                drew,
                card: card.map_or(GAKGAE_NO_CARD, card::code),
                ..of(GAKGAE_EVENT_PASS, seat, None)
            },
            Event::Clear { seat, set, .. } => of(GAKGAE_EVENT_CLEAR, seat, Some(set)),
            Event::Out { seat, place, .. } => {
                Self { place: place as i32, ..of(GAKGAE_EVENT_OUT, seat, None) }
            }
            Event::Stop { .. } => {
                Self { r#type: GAKGAE_EVENT_STOP, seat: GAKGAE_NONE, ..Self::default() }
            }
            Event::Withdraw { seat, place, .. } => {
                Self { place: place as i32, ..of(GAKGAE_EVENT_WITHDRAW, seat, None) }
            }
            _ => unreachable!("the core has an event that this library does not"),
        }
    }
}
