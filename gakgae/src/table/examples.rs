//! Single situations, set out card by card. Hands are written as `3 W 3`, and the field as `7 7`.

use super::*;
use crate::Action::{Discard, Pass, Play, Special, Take};
use crate::ErrorCode::{self, *};
use crate::{Rank, Seed};

const PASS: Action = Pass { reserve: None };
const LEFTMOST: Action = Play { start: 0, count: 1 };

fn cards(text: &str) -> Cards {
    let card = |word: &str| match word {
        "W" => Card::Walk,
        "F" => Card::Feed,
        number => Card::Dog(Rank::new(number.parse().unwrap()).unwrap()),
    };
    text.split_whitespace().map(card).collect()
}

/// Seat 0 is to act, and the last seat owns the field. The pile and the reserves are empty.
fn table(hands: &[&str], field: &str) -> Table {
    let deck = Deck::shuffled(&Seed::from([0; 32]));
    let mut table = Table::new(&Options::new(hands.len(), deck)).unwrap();
    hands.iter().zip(&mut table.hands).for_each(|(text, hand)| *hand = cards(text));
    table.pile.clear();
    table.reserves = Default::default();
    if let [Card::Dog(rank), ..] = cards(field)[..] {
        let set = CardSet::new(rank, cards(field).len());
        table.field = Some(Field { set, owner: hands.len() - 1 });
    }
    table
}

fn facing(hand: &str, field: &str) -> Table {
    table(&[hand, "1 2", "1 2"], field)
}

impl Table {
    fn after(mut self, actions: &[Action]) -> Table {
        for &action in actions {
            self.apply(action, None).unwrap();
        }
        self
    }

    #[track_caller]
    fn has(&self, hand: &str, field: &str, discards: &str, turn: usize) {
        let on_field: Cards = self.field.iter().flat_map(|field| field.set.cards()).collect();
        assert_eq!(self.hands[0], cards(hand), "hand");
        assert_eq!(on_field, cards(field), "field");
        assert_eq!(self.discards, cards(discards), "discards");
        assert_eq!((self.turn, self.phase()), (Some(turn), Phase::Act));
    }

    #[track_caller]
    fn refuses(&self, action: Action, seat: Option<usize>, code: ErrorCode) {
        let mut copy = self.clone();
        assert_eq!(copy.apply(action, seat).unwrap_err().code(), code);
        assert!(copy == *self, "the refusal changed the table");
    }

    fn without(mut self, seat: usize) -> Table {
        self.withdraw(seat).unwrap();
        self
    }

    fn stopped(mut self) -> Table {
        self.stop().unwrap();
        self
    }
}

#[test]
fn two_ones_beat_one_seven() {
    facing("1 1 5", "7").after(&[Play { start: 0, count: 2 }, Discard]).has("5", "1 1", "7", 1);
    facing("7", "1 1").refuses(LEFTMOST, None, TooWeak);
}

#[test]
fn an_equal_set_does_not_beat() {
    facing("4 2", "4").refuses(LEFTMOST, None, TooWeak);
}

#[test]
fn a_set_is_adjacent_like_dogs_and_no_special() {
    facing("3 W 3", "").refuses(Play { start: 0, count: 3 }, None, NotASet);
    facing("3 4", "").refuses(Play { start: 0, count: 2 }, None, NotASet);
    facing("W W", "").refuses(Play { start: 0, count: 2 }, None, NotASet);
    facing("F", "").refuses(LEFTMOST, None, NotASet);
}

#[test]
fn taken_cards_go_into_the_shortened_hand_as_one_block() {
    let actions = [Play { start: 1, count: 2 }, Take { at: 1 }];
    facing("3 5 5 3", "3 3").after(&actions).has("3 3 3 3", "5 5", "", 1);
    facing("1 5 5 2", "3 3").after(&actions).has("1 3 3 2", "5 5", "", 1);
    facing("1 5 5 1", "3 3").after(&actions).has("1 3 3 1", "5 5", "", 1);
    facing("1 5 5 2", "3 3").after(&actions[..1]).refuses(Take { at: 3 }, None, OutOfRange);
}

#[test]
fn any_part_of_a_run_may_be_played_though_only_the_leftmost_is_listed() {
    let table = facing("6 6 6", "2");
    let plays = [1, 2, 3].map(|count| Play { start: 0, count });
    assert_eq!(table.legal_actions()[..], [plays[0], plays[1], plays[2], PASS]);
    table.after(&[Play { start: 1, count: 1 }, Discard]).has("6 6", "6", "2", 1);
}

#[test]
fn a_last_set_goes_out_and_discards_what_it_displaced() {
    let table = facing("5 5", "2 2").after(&[Play { start: 0, count: 2 }]);
    table.has("", "5 5", "2 2", 1);
    assert_eq!((table.winner(), table.standings()), (Some(0), None));
}

#[test]
fn walk_discards_any_field_and_its_player_leads() {
    facing("2 W 2", "7 7 7").after(&[Special { index: 1 }]).has("2 2", "", "W 7 7 7", 0);
}

#[test]
fn feed_puts_the_field_at_the_far_left_and_its_player_leads() {
    facing("4 F", "6 6").after(&[Special { index: 1 }]).has("6 6 4", "", "F", 0);
}

#[test]
fn a_last_feed_goes_out_only_on_an_empty_field() {
    let fed = facing("F", "6 6").after(&[Special { index: 0 }]);
    fed.has("6 6", "", "F", 0);
    let out = facing("F", "").after(&[Special { index: 0 }]);
    out.has("", "", "F", 1);
    assert_eq!((fed.winner(), out.winner()), (None, Some(0)));
}

#[test]
fn a_last_walk_goes_out_and_the_next_seat_leads() {
    let table = facing("W", "6 6").after(&[Special { index: 0 }]);
    table.has("", "", "W 6 6", 1);
    assert_eq!(table.winner(), Some(0));
}

#[test]
fn the_leader_may_not_pass() {
    facing("2", "").refuses(PASS, None, MustLead);
}

#[test]
fn with_two_players_a_pass_takes_a_chosen_face_up_card() {
    let mut table = table(&["5 1", "2"], "7");
    table.reserves[0] = cards("3 5").into_iter().collect();
    table.refuses(PASS, None, BadReserveChoice);
    table.refuses(Pass { reserve: Some(2) }, None, BadReserveChoice);
    let table = table.after(&[Pass { reserve: Some(1) }]);
    table.has("5 1 5", "", "7", 1);
    assert_eq!(table.reserves[0][..], cards("3")[..]);
}

#[test]
fn a_pass_draws_the_top_card_to_the_right_and_nothing_from_an_empty_pile() {
    let mut table = facing("5 1", "7");
    table.refuses(Pass { reserve: Some(0) }, None, BadReserveChoice);
    table.pile = cards("F");
    let table = table.after(&[PASS, PASS]);
    table.has("5 1 F", "", "7", 2);
    assert_eq!(table.hands[1], cards("1 2"));
}

#[test]
fn a_player_who_passed_may_play_later_in_the_trick() {
    let table = table(&["1 1", "7 7", "3 3"], "").after(&[LEFTMOST, PASS, LEFTMOST, Discard, PASS]);
    table.has("1", "3", "1", 1);
    assert!(table.legal_actions().contains(&LEFTMOST));
    table.after(&[PASS]).has("1", "", "1 3", 2);
}

#[test]
fn when_the_owner_is_out_the_next_seat_leads_after_all_have_passed() {
    let table = facing("7", "").after(&[LEFTMOST, PASS]);
    table.has("", "7", "", 2);
    table.after(&[PASS]).has("", "", "7", 1);
}

#[test]
fn play_goes_on_until_one_hand_is_left() {
    let table = table(&["2", "1 1", "3"], "").after(&[LEFTMOST, PASS, LEFTMOST]);
    assert_eq!((table.turn, &table.standings().unwrap()[..]), (None, &[1, 3, 2][..]));
}

#[test]
fn under_first_out_the_rest_rank_by_fewest_cards_and_ties_share() {
    let mut table = table(&["2", "1 2 3", "1 W", "4 4"], "");
    table.finish = Finish::FirstOut;
    assert_eq!(table.after(&[LEFTMOST]).standings().unwrap()[..], [1, 4, 2, 2]);
}

#[test]
fn a_stop_discards_the_displaced_set_and_has_no_winner_if_nobody_went_out() {
    let table = facing("5 6", "4").after(&[LEFTMOST]).stopped();
    assert_eq!((&table.discards, table.displaced), (&cards("4"), None));
    assert_eq!((&table.standings().unwrap()[..], table.winner()), (&[1, 2, 2][..], None));
    assert!(table.stopped && table.legal_actions().is_empty());
    assert_eq!(table.clone().stop().unwrap_err().code(), GameOver);
}

#[test]
fn a_stop_keeps_the_places_of_those_who_went_out() {
    let table = table(&["2", "3", "1 2 3", "1"], "").after(&[LEFTMOST, LEFTMOST]).stopped();
    assert_eq!((&table.standings().unwrap()[..], table.winner()), (&[1, 2, 4, 3][..], Some(0)));
}

#[test]
fn a_withdrawn_leader_hands_the_lead_on_and_shows_no_card() {
    let table = facing("5 6", "").without(0);
    table.has("", "", "", 1);
    assert_eq!((table.winner(), table.view(0).unwrap().withdrawn()), (None, &[0][..]));
}

#[test]
fn a_withdrawn_seat_discards_what_it_displaced_and_its_set_stays_to_be_beaten() {
    let table = facing("5 6", "4").after(&[LEFTMOST]).without(0);
    table.has("", "5", "4", 1);
    table.clone().after(&[PASS]).has("", "5", "4", 2);
    table.after(&[PASS, PASS]).has("", "", "4 5", 1);
}

#[test]
fn another_seats_withdrawal_leaves_the_decision_open_unless_it_ends_the_game() {
    let table = facing("5 6", "4").after(&[LEFTMOST]).without(1);
    assert_eq!((table.turn, table.phase()), (Some(0), Phase::Resolve));
    let table = table.without(2);
    assert_eq!((table.turn, table.displaced, &table.discards), (None, None, &cards("4")));
    assert_eq!((&table.standings().unwrap()[..], table.winner()), (&[1, 3, 2][..], None));
}

#[test]
fn the_field_clears_when_the_last_seat_that_could_answer_is_withdrawn() {
    let waiting = table(&["7 1", "1 2", "1 2", "1 2"], "").after(&[LEFTMOST, PASS, PASS]);
    waiting.clone().without(3).has("1", "", "7", 0);
    waiting.without(0).without(3).has("", "", "7", 1);
}

#[test]
fn a_withdrawn_seats_pass_does_not_stand_in_for_anothers() {
    let table = table(&["7 1", "1 2", "1 2", "1 2"], "").after(&[LEFTMOST, PASS]).without(1);
    let table = table.after(&[PASS]);
    table.has("1", "7", "", 3);
    table.after(&[PASS]).has("1", "", "7", 0);
}

#[test]
fn a_withdrawn_seat_is_last_however_few_cards_it_held() {
    let mut table = table(&["2", "1", "1 2 3", "4 4", "1"], "").without(4).without(1);
    assert_eq!(table.clone().stopped().standings().unwrap()[..], [1, 4, 3, 2, 5]);
    table.finish = Finish::FirstOut;
    assert_eq!(table.after(&[LEFTMOST]).standings().unwrap()[..], [1, 4, 3, 2, 5]);
}

#[test]
fn only_an_active_seat_of_an_unfinished_game_can_be_withdrawn() {
    let table = table(&["2", "3", "4", "5"], "").after(&[LEFTMOST]).without(3);
    let refusal = |mut table: Table, seat| table.withdraw(seat).unwrap_err().code();
    for seat in [0, 3, 4, usize::MAX] {
        assert_eq!(refusal(table.clone(), seat), InvalidArgument);
    }
    assert_eq!(refusal(table.clone().stopped(), 4), InvalidArgument);
    assert_eq!(refusal(table.stopped(), 0), GameOver);
}

#[test]
fn refusals_are_checked_in_their_stated_order() {
    let table = facing("5 W", "6");
    table.clone().stopped().refuses(Discard, Some(3), InvalidArgument);
    table.clone().stopped().refuses(Discard, Some(1), GameOver);
    table.refuses(Take { at: 9 }, Some(1), NotYourTurn);
    table.refuses(Take { at: 9 }, Some(0), WrongPhase);
    for (start, count) in [(0, 3), (0, 0), (2, 1), (usize::MAX, 1), (1, usize::MAX)] {
        table.refuses(Play { start, count }, None, OutOfRange);
    }
    table.refuses(Special { index: 2 }, None, OutOfRange);
    table.refuses(Special { index: 0 }, None, NotSpecial);
    facing("5 W", "").refuses(Pass { reserve: Some(0) }, None, MustLead);
    facing("7 W", "6").after(&[LEFTMOST]).refuses(Special { index: 0 }, None, WrongPhase);
}

#[test]
fn cards_are_dealt_in_turn_from_seat_zero_whoever_leads() {
    let deck = Deck::shuffled(&Seed::from([1; 32]));
    for (players, hand, pile) in [(2, 11, 0), (3, 8, 42), (4, 8, 34), (5, 8, 26)] {
        let table = Table::new(&Options::new(players, deck.clone()).first_seat(1)).unwrap();
        for seat in 0..players {
            let share: Cards = deck.cards()[seat..].iter().step_by(players).copied().collect();
            assert_eq!(table.hands[seat][..], share[..hand]);
            assert_eq!(table.reserves[seat][..], share[hand..hand + if pile == 0 { 2 } else { 0 }]);
        }
        assert!(table.pile.iter().rev().eq(&deck.cards()[Deck::SIZE - pile..]));
        assert_eq!(table.turn, Some(1));
    }
}
