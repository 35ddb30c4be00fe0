//! What one seat may know.

use crate::card::Cards;
use crate::table::{Actions, BySeat, Reserve};
use crate::{Action, Card, CardSet, Event, Field, Finish};
use alloc::vec::Vec;

/// What the seat to act has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Phase {
    /// Whether to play or pass.
    Act,
    /// Whether to discard or take the displaced set.
    Resolve,
    /// Nothing: the game has ended.
    Over,
}

/// All that one seat may know, safe to send to that player. It has no place for another hand, the
/// pile's cards or the deck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct View {
    pub(crate) seat: usize,
    pub(crate) players: usize,
    pub(crate) finish: Finish,
    pub(crate) phase: Phase,
    pub(crate) turn: Option<usize>,
    pub(crate) hand: Cards,
    pub(crate) legal_actions: Actions,
    pub(crate) hand_sizes: BySeat<usize>,
    pub(crate) reserves: BySeat<Reserve>,
    pub(crate) field: Option<Field>,
    pub(crate) displaced: Option<CardSet>,
    pub(crate) pile_size: usize,
    pub(crate) discards: Cards,
    pub(crate) passes: usize,
    pub(crate) finished: BySeat<usize>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "BySeat::is_empty"))]
    pub(crate) withdrawn: BySeat<usize>,
    pub(crate) standings: Option<BySeat<usize>>,
    pub(crate) winner: Option<usize>,
    pub(crate) stopped: bool,
    pub(crate) events: Vec<Event>,
}

impl View {
    /// Whose view this is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The number of seats.
    pub fn players(&self) -> usize {
        self.players
    }

    /// When the game ends.
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// What the seat to act has to decide.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The seat to act, until the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }

    /// This seat's cards, from the left.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// As [`Game::legal_actions`](crate::Game::legal_actions) on this seat's turn, else empty.
    pub fn legal_actions(&self) -> &[Action] {
        &self.legal_actions
    }

    /// Indexed by seat.
    pub fn hand_sizes(&self) -> &[usize] {
        &self.hand_sizes
    }

    /// The face-up cards before `seat`. There are none unless two play.
    pub fn reserve(&self, seat: usize) -> &[Card] {
        self.reserves.get(seat).map_or(&[], |cards| cards)
    }

    /// The set to beat.
    pub fn field(&self) -> Option<Field> {
        self.field
    }

    /// The set to discard or take, in [`Phase::Resolve`].
    pub fn displaced(&self) -> Option<CardSet> {
        self.displaced
    }

    /// The cards left to draw. Always 0 when two play.
    pub fn pile_size(&self) -> usize {
        self.pile_size
    }

    /// Oldest first.
    pub fn discards(&self) -> &[Card] {
        &self.discards
    }

    /// Passes in a row since the last play.
    pub fn passes(&self) -> usize {
        self.passes
    }

    /// The seats that went out, in order.
    pub fn finished(&self) -> &[usize] {
        &self.finished
    }

    /// The seats that were withdrawn, in order. They hold no cards. JSON leaves out an empty list.
    pub fn withdrawn(&self) -> &[usize] {
        &self.withdrawn
    }

    /// See [`Game::standings`](crate::Game::standings).
    pub fn standings(&self) -> Option<&[usize]> {
        self.standings.as_deref()
    }

    /// The first seat to go out.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// Whether the game was ended by [`Game::stop`](crate::Game::stop).
    pub fn stopped(&self) -> bool {
        self.stopped
    }

    /// Everything since the deal, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// This view without its first `count` events, for a player who has had them already.
    #[must_use]
    pub fn skip_events(mut self, count: usize) -> View {
        self.events.drain(..count.min(self.events.len()));
        self
    }
}
