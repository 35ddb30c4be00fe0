//! The wasm inside the npm package. It keeps no game between calls, and never allocates.
//!
//! JavaScript owns each game as the bytes of a `Table`. It copies them to [`table_address`] before
//! a call, and back after one that changes them. Everything else travels as small numbers in the
//! mailbox, which `js/decode.js` reads.

#![cfg_attr(target_arch = "wasm32", no_std)]

mod memory;
mod reply;

use gakgae::host::Table;
use gakgae::{Action, Card, Deck, Finish, Options, Rank, Seed};
use memory::{MAILBOX, TABLE};
use reply::{Reply, answer};
use wasm_bindgen::prelude::wasm_bindgen;

/// Where a game's bytes go.
#[wasm_bindgen]
pub fn table_address() -> usize {
    TABLE.address()
}

/// How many they are.
#[wasm_bindgen]
pub fn table_size() -> usize {
    size_of::<Option<Table>>()
}

/// Where arguments and replies go.
#[wasm_bindgen]
pub fn mailbox_address() -> usize {
    MAILBOX.address()
}

/// Replies with the deck for the 32 bytes in the mailbox.
#[wasm_bindgen]
pub fn shuffle() {
    let seed = Seed::from(MAILBOX.with(|bytes| core::array::from_fn::<u8, 32, _>(|i| bytes[i])));
    answer(|reply| {
        reply.put(Deck::shuffled(&seed).cards());
        Ok(())
    });
}

/// Deals the first `cards` cards in the mailbox. Like each call below, it is false for a refusal.
#[wasm_bindgen]
pub fn deal(players: usize, first_seat: usize, first_out: bool, cards: usize) -> bool {
    let card = |code| match Rank::new(code) {
        Some(rank) => Card::Dog(rank),
        None if code == reply::WALK => Card::Walk,
        None => Card::Feed,
    };
    // One card too many is enough for the deck to be refused.
    let deck: [Card; Deck::SIZE + 1] =
        MAILBOX.with(|bytes| core::array::from_fn(|i| card(bytes[i])));
    let finish = if first_out { Finish::FirstOut } else { Finish::AllPlaces };
    answer(|_| {
        let deck = Deck::new(&deck[..cards.min(deck.len())])?;
        let dealt = Table::new(&Options::new(players, deck).first_seat(first_seat).finish(finish))?;
        TABLE.with(|table| *table = Some(dealt));
        Ok(())
    })
}

/// Replies with the turn, the winner and the standings.
#[wasm_bindgen]
pub fn status() -> bool {
    with_table(|table, reply| {
        reply.put(table.turn()).put(table.winner()).put(table.standings().as_deref());
        Ok(())
    })
}

/// Replies with the legal actions.
#[wasm_bindgen]
pub fn legal_actions() -> bool {
    with_table(|table, reply| {
        reply.put(&table.legal_actions()[..]);
        Ok(())
    })
}

/// Applies an action, given as in a reply, and replies with the events. An absent seat is -1.
#[wasm_bindgen]
pub fn apply(kind: u8, first: usize, second: usize, seat: i32) -> bool {
    let action = match kind {
        0 => Action::Play { start: first, count: second },
        1 => Action::Discard,
        2 => Action::Take { at: first },
        3 => Action::Special { index: first },
        _ => Action::Pass { reserve: (second != 0).then_some(first) },
    };
    with_table(|table, reply| {
        reply.put(&table.apply(action, seat.try_into().ok())?[..]);
        Ok(())
    })
}

/// Withdraws a seat, and replies with the events.
#[wasm_bindgen]
pub fn withdraw(seat: usize) -> bool {
    with_table(|table, reply| {
        reply.put(&table.withdraw(seat)?[..]);
        Ok(())
    })
}

/// Stops the game, and replies with the events.
#[wasm_bindgen]
pub fn stop() -> bool {
    with_table(|table, reply| {
        reply.put(&table.stop()?[..]);
        Ok(())
    })
}

/// Replies with a seat's view, but for the events.
#[wasm_bindgen]
pub fn view(seat: usize) -> bool {
    with_table(|table, reply| {
        reply.put(&table.view(seat)?);
        Ok(())
    })
}

fn with_table(call: impl FnOnce(&mut Table, &mut Reply) -> Result<(), gakgae::Error>) -> bool {
    TABLE.with(|table| answer(|reply| call(table.as_mut().expect("a game is copied in"), reply)))
}
