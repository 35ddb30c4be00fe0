//! Which actions are legal, and what each does. Each checks everything before it changes anything.

use super::{Actions, Events, Table};
use crate::ErrorCode::*;
use crate::card::Cards;
use crate::{Action, Card, CardSet, Error, Event, Field, Finish};

impl Table {
    /// Plays and specials from the left, then passes; or the discard, then each gap.
    pub fn legal_actions(&self) -> Actions {
        let mut actions = Actions::new();
        let Some(seat) = self.turn else { return actions };
        let hand = &self.hands[seat];
        if self.displaced.is_some() {
            actions.push(Action::Discard);
            (0..hand.len() + 1).for_each(|at| actions.push(Action::Take { at }));
            return actions;
        }
        let mut start = 0;
        for (index, &card) in hand.iter().enumerate() {
            // Equal parts of one run leave the same hand, so only the leftmost is listed.
            if card != hand[start] {
                start = index;
            }
            let count = index - start + 1;
            match card {
                Card::Dog(rank) if self.yields_to(CardSet::new(rank, count)) => {
                    actions.push(Action::Play { start, count });
                }
                Card::Dog(_) => {}
                Card::Walk | Card::Feed => actions.push(Action::Special { index }),
            }
        }
        if self.field.is_some() {
            match self.reserves[seat].len() {
                0 => actions.push(Action::Pass { reserve: None }),
                left => (0..left).for_each(|i| actions.push(Action::Pass { reserve: Some(i) })),
            }
        }
        actions
    }

    /// Acts for the seat whose turn it is, which is checked if given.
    pub fn apply(&mut self, action: Action, seat: Option<usize>) -> Result<Events, Error> {
        seat.map_or(Ok(()), |seat| self.check_seat(seat))?;
        let turn = self.seat_to_act()?;
        if seat.is_some_and(|seat| seat != turn) {
            return Err(NotYourTurn.because("it is another seat's turn"));
        }
        let mut events = Events::new();
        match (action, self.displaced) {
            (Action::Play { start, count }, None) => self.play(turn, start, count, &mut events)?,
            (Action::Special { index }, None) => self.special(turn, index, &mut events)?,
            (Action::Pass { reserve }, None) => self.pass(turn, reserve, &mut events)?,
            (Action::Take { at }, Some(set)) => self.take(turn, at, set, &mut events)?,
            (Action::Discard, Some(_)) => {
                self.discard_displaced(turn, &mut events);
                self.end_turn(turn);
            }
            (_, Some(_)) => {
                return Err(WrongPhase.because("discard or take the displaced set first"));
            }
            (_, None) => return Err(WrongPhase.because("there is no displaced set")),
        }
        Ok(events)
    }

    /// Ends the game early.
    pub fn stop(&mut self) -> Result<Events, Error> {
        let mut events = Events::new();
        self.discard_displaced(self.seat_to_act()?, &mut events);
        self.turn = None;
        self.stopped = true;
        events.push(Event::Stop);
        Ok(events)
    }

    /// Takes a seat out of the game, so that the others can finish.
    pub fn withdraw(&mut self, seat: usize) -> Result<Events, Error> {
        self.check_seat(seat)?;
        let turn = self.seat_to_act()?;
        if self.hands[seat].is_empty() {
            return Err(Error::argument("that seat has already gone out or been withdrawn"));
        }
        let mut events = Events::new();
        let ends_the_game = self.others(seat).count() == 1;
        if seat == turn || ends_the_game {
            self.discard_displaced(turn, &mut events);
        }
        self.set_aside.extend(self.hands[seat].take());
        events.push(Event::Withdraw { seat, place: self.players - self.withdrawn.len() });
        self.withdrawn.push(seat);
        if ends_the_game {
            self.turn = None;
        } else if seat == turn {
            // On another seat's turn, the field is still waiting for that seat.
            self.clear_if_unbeaten(&mut events);
            self.end_turn(seat);
        }
        Ok(events)
    }

    fn play(
        &mut self,
        seat: usize,
        start: usize,
        count: usize,
        events: &mut Events,
    ) -> Result<(), Error> {
        let cards = self.hands[seat].get(start..start.saturating_add(count)).unwrap_or_default();
        let set = match *cards {
            [] => return Err(OutOfRange.because("start and count must name cards of the hand")),
            [first @ Card::Dog(rank), ..] if cards.iter().all(|&card| card == first) => {
                CardSet::new(rank, count)
            }
            _ => return Err(NotASet.because("a set is adjacent dogs of one rank")),
        };
        if !self.yields_to(set) {
            return Err(
                TooWeak.because("beating the field takes more cards, or as many of a higher rank")
            );
        }
        remove(&mut self.hands[seat], start, count);
        self.displaced = self.field.replace(Field { set, owner: seat }).map(Field::set);
        self.passed.clear();
        events.push(Event::Play { seat, set, displaced: self.displaced });
        if self.hands[seat].is_empty() {
            self.discard_displaced(seat, events);
            self.go_out(seat, events);
        } else if self.displaced.is_none() {
            self.end_turn(seat);
        }
        Ok(())
    }

    fn take(
        &mut self,
        seat: usize,
        at: usize,
        set: CardSet,
        events: &mut Events,
    ) -> Result<(), Error> {
        if at > self.hands[seat].len() {
            return Err(OutOfRange.because("at must be from 0 to the hand's length"));
        }
        insert(&mut self.hands[seat], at, set);
        self.displaced = None;
        events.push(Event::Take { seat, set });
        self.end_turn(seat);
        Ok(())
    }

    fn special(&mut self, seat: usize, index: usize, events: &mut Events) -> Result<(), Error> {
        let card = match self.hands[seat].get(index) {
            None => return Err(OutOfRange.because("index must name a card of the hand")),
            Some(Card::Dog(_)) => return Err(NotSpecial.because("that card is not Walk or Feed")),
            Some(&card) => card,
        };
        remove(&mut self.hands[seat], index, 1);
        self.discards.push(card);
        let set = self.field.take().map(Field::set);
        let feed = card == Card::Feed;
        match set {
            Some(set) if feed => insert(&mut self.hands[seat], 0, set),
            Some(set) => self.discard(set),
            None => {}
        }
        self.passed.clear();
        events.push(if feed { Event::Feed { seat, set } } else { Event::Walk { seat, set } });
        // The effect comes first: a last Feed that picks up the field does not go out.
        if self.hands[seat].is_empty() {
            self.go_out(seat, events);
        }
        Ok(())
    }

    fn pass(
        &mut self,
        seat: usize,
        choice: Option<usize>,
        events: &mut Events,
    ) -> Result<(), Error> {
        if self.field.is_none() {
            return Err(MustLead.because("nobody may pass on an empty field"));
        }
        let reserve = &mut self.reserves[seat];
        let card = match choice {
            Some(index) if index < reserve.len() => Some(reserve.remove(index)),
            None if reserve.is_empty() => None,
            Some(_) => {
                return Err(BadReserveChoice.because(
                    "the seat has no such face-up card; one without any passes with no reserve",
                ));
            }
            None => return Err(BadReserveChoice.because("reserve must pick a face-up card")),
        };
        let drawn = card.or_else(|| self.pile.pop());
        if let Some(drawn) = drawn {
            self.hands[seat].push(drawn);
        }
        events.push(Event::Pass { seat, drew: drawn.is_some(), card });
        self.passed.push(seat);
        self.clear_if_unbeaten(events);
        self.end_turn(seat);
        Ok(())
    }

    fn seat_to_act(&self) -> Result<usize, Error> {
        self.turn.ok_or(GameOver.because("the game is over"))
    }

    fn yields_to(&self, set: CardSet) -> bool {
        self.field.is_none_or(|field| set.beats(field.set))
    }

    fn discard(&mut self, set: CardSet) {
        set.cards().for_each(|card| self.discards.push(card));
    }

    fn discard_displaced(&mut self, seat: usize, events: &mut Events) {
        if let Some(set) = self.displaced.take() {
            self.discard(set);
            events.push(Event::Discard { seat, set });
        }
    }

    /// Discards the field once every active seat but its owner has passed.
    fn clear_if_unbeaten(&mut self, events: &mut Events) {
        if let Some(Field { set, owner }) = self.field
            && self.others(owner).all(|other| self.passed.contains(&other))
        {
            self.field = None;
            self.passed.clear();
            self.discard(set);
            events.push(Event::Clear { seat: owner, set });
        }
    }

    fn go_out(&mut self, seat: usize, events: &mut Events) {
        self.finished.push(seat);
        events.push(Event::Out { seat, place: self.finished.len() });
        if self.finish == Finish::FirstOut || self.others(seat).count() == 1 {
            self.turn = None;
        } else {
            self.end_turn(seat);
        }
    }

    fn end_turn(&mut self, seat: usize) {
        let next = self.others(seat).next();
        self.turn = next;
    }
}

fn remove(hand: &mut Cards, start: usize, count: usize) {
    hand.copy_within(start + count.., start);
    hand.truncate(hand.len() - count);
}

fn insert(hand: &mut Cards, at: usize, set: CardSet) {
    set.cards().for_each(|card| hand.insert(at, card));
}
