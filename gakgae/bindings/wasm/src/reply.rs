//! Writes values into the mailbox, a byte to a number. `js/decode.js` is the mirror of this file.

use crate::memory::{MAILBOX, Mailbox};
use gakgae::{Action, Card, CardSet, Error, Event, Field, Finish, View};

pub const WALK: u8 = 8;
const FEED: u8 = 9;

pub struct Reply<'a> {
    bytes: &'a mut Mailbox,
    length: usize,
}

/// Runs a call that writes a reply. If it is refused, the reply is its code and message instead.
pub fn answer(call: impl FnOnce(&mut Reply) -> Result<(), Error>) -> bool {
    MAILBOX.with(|bytes| {
        let mut reply = Reply { bytes, length: 0 };
        call(&mut reply).map_err(|error| reply.put(&error).length).is_ok()
    })
}

impl Reply<'_> {
    pub fn put(&mut self, value: impl Encode) -> &mut Self {
        value.encode(self);
        self
    }
}

pub trait Encode {
    fn encode(self, reply: &mut Reply);
}

impl Encode for u8 {
    #[inline(never)]
    fn encode(self, reply: &mut Reply) {
        reply.bytes[reply.length] = self;
        reply.length += 1;
    }
}

/// No seat, index or count in a reply exceeds the size of the deck.
impl Encode for usize {
    fn encode(self, reply: &mut Reply) {
        reply.put(self as u8);
    }
}

impl Encode for bool {
    fn encode(self, reply: &mut Reply) {
        reply.put(u8::from(self));
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(self, reply: &mut Reply) {
        reply.put(self.is_some());
        if let Some(value) = self {
            reply.put(value);
        }
    }
}

impl<T: Encode + Copy> Encode for &[T] {
    fn encode(self, reply: &mut Reply) {
        self.iter().fold(reply.put(self.len()), |reply, &item| reply.put(item));
    }
}

impl Encode for &Error {
    fn encode(self, reply: &mut Reply) {
        reply.put(self.code().as_str().as_bytes()).put(self.message().as_bytes());
    }
}

impl Encode for Card {
    fn encode(self, reply: &mut Reply) {
        reply.put(match self {
            Card::Dog(rank) => rank.get(),
            Card::Walk => WALK,
            Card::Feed => FEED,
        });
    }
}

impl Encode for CardSet {
    fn encode(self, reply: &mut Reply) {
        reply.put(self.rank().get()).put(self.count());
    }
}

impl Encode for Field {
    fn encode(self, reply: &mut Reply) {
        reply.put(self.set()).put(self.owner());
    }
}

impl Encode for Action {
    fn encode(self, reply: &mut Reply) {
        let (kind, first, second): (u8, _, _) = match self {
            Action::Play { start, count } => (0, start, count),
            Action::Discard => (1, 0, 0),
            Action::Take { at } => (2, at, 0),
            Action::Special { index } => (3, index, 0),
            Action::Pass { reserve } => (4, reserve.unwrap_or(0), reserve.is_some().into()),
            _ => unreachable!("the core has an action that this module does not"),
        };
        reply.put(kind).put(first).put(second);
    }
}

impl Encode for Event {
    fn encode(self, reply: &mut Reply) {
        match self {
            Event::Play { seat, set, displaced, .. } => {
                reply.put(0u8).put(seat).put(set).put(displaced)
            }
            Event::Discard { seat, set, .. } => reply.put(1u8).put(seat).put(set),
            Event::Take { seat, set, .. } => reply.put(2u8).put(seat).put(set),
            Event::Walk { seat, set, .. } => reply.put(3u8).put(seat).put(set),
            Event::Feed { seat, set, .. } => reply.put(4u8).put(seat).put(set),
            Event::Pass { seat, drew, card, .. } => reply.put(5u8).put(seat).put(drew).put(card),
            Event::Clear { seat, set, .. } => reply.put(6u8).put(seat).put(set),
            Event::Out { seat, place, .. } => reply.put(7u8).put(seat).put(place),
            Event::Stop { .. } => reply.put(8u8),
            Event::Withdraw { seat, place, .. } => reply.put(9u8).put(seat).put(place),
            _ => unreachable!("the core has an event that this module does not"),
        };
    }
}

impl Encode for &View {
    fn encode(self, reply: &mut Reply) {
        reply.put(self.seat()).put(self.players()).put(self.finish() == Finish::FirstOut);
        reply.put(self.phase() as u8).put(self.turn()).put(self.hand()).put(self.legal_actions());
        reply.put(self.hand_sizes()).put(self.players());
        (0..self.players()).fold(&mut *reply, |reply, seat| reply.put(self.reserve(seat)));
        reply.put(self.field()).put(self.displaced()).put(self.pile_size()).put(self.discards());
        reply.put(self.passes()).put(self.finished()).put(self.standings()).put(self.winner());
        reply.put(self.stopped()).put(self.withdrawn());
    }
}
