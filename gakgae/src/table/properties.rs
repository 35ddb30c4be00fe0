//! What holds at every step of random games, about half of which have withdrawals.

use super::*;
use crate::Seed;
use alloc::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

struct Step<'a> {
    deck: &'a Deck,
    before: &'a Table,
    after: &'a Table,
}

fn at_every_step(cases: u32, check: impl Fn(Step)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(66),
        failure_persistence: None,
        ..Config::default()
    };
    let games =
        (2..=5usize, any::<[u8; 32]>(), any::<bool>(), prop::collection::vec(any::<usize>(), 101));
    let outcome = TestRunner::new(config).run(&games, |(players, seed, first_out, choices)| {
        let deck = Deck::shuffled(&Seed::from(seed));
        let finish = if first_out { Finish::FirstOut } else { Finish::AllPlaces };
        let options = Options::new(players, deck.clone()).first_seat(choices[0] % players);
        let mut table = Table::new(&options.finish(finish)).unwrap();
        for choice in choices.iter().cycle().take(25_014 + MAX_PLAYERS) {
            let (before, legal) = (table.clone(), table.legal_actions());
            let withdraws = seed[0] % 2 == 0 && choice / 1000 % 25 == 0;
            if !(withdraws && table.withdraw(choice % players).is_ok()) {
                assert!(table == before, "a refused withdrawal changed the table");
                table.apply(legal[choice % legal.len()], None).unwrap();
            }
            check(Step { deck: &deck, before: &before, after: &table });
            if table.turn.is_none() {
                return Ok(());
            }
        }
        panic!("the game outlasted the proven bound");
    });
    outcome.unwrap();
}

#[test]
fn the_zones_together_always_hold_the_66_cards() {
    at_every_step(48, |Step { deck, after, .. }| {
        let unused = if after.players == 2 { &deck.cards()[26..] } else { &[] };
        let mut all = [unused, &after.pile, &after.discards, &after.set_aside].concat();
        all.extend(after.hands.iter().flatten().chain(after.reserves.iter().flatten()));
        all.extend(
            after.field.map(Field::set).into_iter().chain(after.displaced).flat_map(CardSet::cards),
        );
        Deck::new(&all).unwrap();
    });
}

#[test]
fn cards_that_stay_in_a_hand_keep_their_order() {
    at_every_step(48, |Step { before, after, .. }| {
        for (seat, (old, new)) in before.hands.iter().zip(&after.hands).enumerate() {
            // Feed alone both leaves a hand and adds to it.
            let fed = after.discards.get(before.discards.len()) == Some(&Card::Feed);
            let old: Cards =
                old.iter().copied().filter(|&card| !fed || card != Card::Feed).collect();
            let (short, long) = if old.len() < new.len() { (&old, new) } else { (new, &old) };
            let shared = short.iter().zip(long).take_while(|(a, b)| a == b).count();
            assert!(long.ends_with(&short[shared..]), "more than one block came or went");
            assert!(before.turn == Some(seat) || after.withdrawn.contains(&seat) || old == *new);
        }
    });
}

#[test]
fn until_the_end_the_turn_is_with_an_active_seat_that_can_act() {
    at_every_step(96, |Step { after, .. }| match after.turn {
        Some(seat) => {
            assert!(!after.finished.contains(&seat) && !after.withdrawn.contains(&seat));
            assert!(!after.passed.contains(&seat) && !after.legal_actions().is_empty());
        }
        None => {
            assert!(after.winner().is_some() || after.withdrawn.len() == after.players - 1);
            assert!(after.legal_actions().is_empty() && after.displaced.is_none());
        }
    });
}

#[test]
fn a_withdrawn_seat_ranks_below_every_seat_that_stayed_longer() {
    let checked = core::cell::Cell::new(0);
    at_every_step(96, |Step { after, .. }| {
        let Some(places) = after.standings() else { return };
        for (order, &seat) in after.withdrawn.iter().enumerate() {
            let ahead = places.iter().filter(|&&place| place < places[seat]).count();
            assert_eq!((places[seat], ahead + 1), (after.players - order, places[seat]));
            checked.set(checked.get() + 1);
        }
    });
    assert!(checked.get() > 40, "the games had only {} withdrawals", checked.get());
}

#[test]
fn nobody_has_to_beat_their_own_set() {
    at_every_step(96, |Step { after, .. }| {
        assert!(after.phase() != Phase::Act || after.field.map(Field::owner) != after.turn);
    });
}

#[test]
fn every_cleared_trick_discards_a_card_for_good() {
    at_every_step(96, |Step { before, after, .. }| {
        assert!(after.discards.starts_with(&before.discards));
        let only_a_withdrawal = before.field.is_none() && after.withdrawn != before.withdrawn;
        let cleared = after.field.is_none() && !only_a_withdrawal;
        assert!(!cleared || after.discards.len() > before.discards.len());
    });
}

#[test]
fn changing_cards_hidden_from_a_seat_does_not_change_its_view() {
    at_every_step(24, |Step { after, .. }| {
        for seat in 0..after.players {
            let mut other = after.clone();
            let hands = other.hands.iter_mut().enumerate().filter(|(owner, _)| *owner != seat);
            let unseen = other.pile.iter_mut().chain(&mut other.set_aside);
            for card in hands.flat_map(|(_, hand)| hand).chain(unseen) {
                *card = if *card == Card::Walk { Card::Feed } else { Card::Walk };
            }
            assert_eq!(other.view(seat), after.view(seat));
        }
    });
}

#[test]
fn the_listed_actions_reach_every_outcome_and_a_refusal_changes_nothing() {
    at_every_step(8, |Step { before, .. }| {
        let mut all = vec![Action::Discard, Action::Pass { reserve: None }];
        for index in 0..before.hands[before.turn.unwrap()].len() + 2 {
            all.extend([
                Action::Take { at: index },
                Action::Special { index },
                Action::Pass { reserve: Some(index) },
            ]);
            all.extend((0..=10).map(|count| Action::Play { start: index, count }));
        }
        let try_one = |action| {
            let mut table = before.clone();
            (table.apply(action, None).is_ok(), table)
        };
        let listed: Vec<_> = before.legal_actions().into_iter().map(try_one).collect();
        assert!(listed.iter().all(|(accepted, _)| *accepted));
        for outcome in all.into_iter().map(try_one) {
            assert!(if outcome.0 { listed.contains(&outcome) } else { outcome.1 == *before });
        }
    });
}
