//! Where every card is, without the history. Nothing here allocates.

mod actions;
#[cfg(test)]
mod examples;
#[cfg(test)]
mod properties;

use crate::card::Cards;
use crate::{Action, Card, CardSet, Deck, Error, Event, Field, Finish, Options, Phase, View};
use crate::{MAX_PLAYERS, MIN_PLAYERS};
use alloc::vec::Vec;
use arrayvec::ArrayVec;

const HAND: usize = 8;
const HAND_FOR_TWO: usize = 11;
const RESERVE: usize = 2;

pub(crate) type Reserve = ArrayVec<Card, RESERVE>;
pub(crate) type BySeat<T> = ArrayVec<T, MAX_PLAYERS>;
/// At most one play or special a card and two passes; or a gap a card, one more, and a discard.
pub(crate) type Actions = ArrayVec<Action, { Deck::SIZE + 2 }>;
/// The most that one action gives is a play, the discard of what it displaced, and going out.
pub(crate) type Events = ArrayVec<Event, 3>;

/// A game at one moment. It holds no pointer, so a host may keep its bytes and copy them back.
#[derive(Clone, PartialEq, Eq)]
pub struct Table {
    players: usize,
    finish: Finish,
    /// Empty for a seat that is out or withdrawn, or that nobody sits in.
    hands: [Cards; MAX_PLAYERS],
    reserves: [Reserve; MAX_PLAYERS],
    /// The top card is last.
    pile: Cards,
    discards: Cards,
    field: Option<Field>,
    displaced: Option<CardSet>,
    turn: Option<usize>,
    /// The seats that have passed since the last play.
    passed: BySeat<usize>,
    finished: BySeat<usize>,
    withdrawn: BySeat<usize>,
    /// The hands of the withdrawn seats.
    set_aside: Cards,
    stopped: bool,
}

impl Table {
    /// Deals.
    pub fn new(options: &Options) -> Result<Table, Error> {
        let &Options { players, first_seat, finish, .. } = options;
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            return Err(Error::argument("a game has from 2 to 5 players"));
        }
        if first_seat >= players {
            return Err(Error::argument("the first seat must be from 0 to players - 1"));
        }
        let mut table = Table {
            players,
            finish,
            hands: [const { Cards::new_const() }; MAX_PLAYERS],
            reserves: [const { Reserve::new_const() }; MAX_PLAYERS],
            pile: Cards::new(),
            discards: Cards::new(),
            field: None,
            displaced: None,
            turn: Some(first_seat),
            passed: BySeat::new(),
            finished: BySeat::new(),
            withdrawn: BySeat::new(),
            set_aside: Cards::new(),
            stopped: false,
        };
        let hand = if players == 2 { HAND_FOR_TWO } else { HAND };
        for (index, &card) in options.deck.cards().iter().enumerate() {
            let (round, seat) = (index / players, index % players);
            if round < hand {
                table.hands[seat].push(card);
            } else if players > 2 {
                table.pile.push(card);
            } else if round < hand + RESERVE {
                table.reserves[seat].push(card);
            }
        }
        table.pile.reverse();
        Ok(table)
    }

    /// The seat to act, until the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }

    /// The first seat to go out.
    pub fn winner(&self) -> Option<usize> {
        self.finished.first().copied()
    }

    /// Places by seat, once the game is over.
    pub fn standings(&self) -> Option<BySeat<usize>> {
        let place = |seat: usize| {
            let among = |seats: &[usize]| seats.iter().position(|&other| other == seat);
            if let Some(order) = among(&self.finished) {
                return 1 + order;
            }
            if let Some(order) = among(&self.withdrawn) {
                return self.players - order;
            }
            let fewer = |&other: &usize| self.hands[other].len() < self.hands[seat].len();
            1 + self.finished.len() + self.others(seat).filter(fewer).count()
        };
        self.turn.is_none().then(|| (0..self.players).map(place).collect())
    }

    /// What `seat` may know, but for the events.
    pub fn view(&self, seat: usize) -> Result<View, Error> {
        self.check_seat(seat)?;
        Ok(View {
            seat,
            players: self.players,
            finish: self.finish,
            phase: self.phase(),
            turn: self.turn,
            hand: self.hands[seat].clone(),
            legal_actions: if self.turn == Some(seat) {
                self.legal_actions()
            } else {
                Actions::new()
            },
            hand_sizes: self.hands[..self.players].iter().map(Cards::len).collect(),
            reserves: self.reserves[..self.players].iter().cloned().collect(),
            field: self.field,
            displaced: self.displaced,
            pile_size: self.pile.len(),
            discards: self.discards.clone(),
            passes: self.passed.len(),
            finished: self.finished.clone(),
            withdrawn: self.withdrawn.clone(),
            standings: self.standings(),
            winner: self.winner(),
            stopped: self.stopped,
            events: Vec::new(),
        })
    }

    fn phase(&self) -> Phase {
        match (self.turn, self.displaced) {
            (None, _) => Phase::Over,
            (_, Some(_)) => Phase::Resolve,
            (_, None) => Phase::Act,
        }
    }

    fn check_seat(&self, seat: usize) -> Result<(), Error> {
        if seat < self.players {
            Ok(())
        } else {
            Err(Error::argument("a seat must be from 0 to players - 1"))
        }
    }

    /// The seats that still hold cards, from the one after `seat` round to the one before it.
    fn others(&self, seat: usize) -> impl Iterator<Item = usize> {
        let round = (1..self.players).map(move |step| (seat + step) % self.players);
        round.filter(|&other| !self.hands[other].is_empty())
    }
}
