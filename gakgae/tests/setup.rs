//! Decks, seeds and options.

use gakgae::{Card, Deck, ErrorCode, Game, Options, Seed};

fn deck(number: u32) -> Deck {
    let mut bytes = [0; 32];
    bytes[28..].copy_from_slice(&number.to_be_bytes());
    Deck::shuffled(&Seed::from(bytes))
}

#[test]
fn a_game_has_two_to_five_seats_and_its_first_seat_among_them() {
    for (players, first_seat) in [(0, 0), (1, 0), (6, 0), (usize::MAX, 0), (3, 3)] {
        let refused = Game::new(Options::new(players, deck(0)).first_seat(first_seat));
        assert_eq!(refused.unwrap_err().code(), ErrorCode::InvalidArgument);
    }
    let game = Game::new(Options::new(3, deck(0))).unwrap();
    assert_eq!(game.view(3).unwrap_err().code(), ErrorCode::InvalidArgument);
}

#[test]
fn a_deck_is_exactly_the_66_cards() {
    let mut cards = deck(0).cards().to_vec();
    assert_eq!(Deck::new(&cards), Ok(deck(0)));
    assert!(Deck::new(&cards[1..]).is_err());
    assert!(Deck::new(&[&cards[..], &[Card::Walk]].concat()).is_err());
    *cards.iter_mut().find(|card| **card == Card::Walk).unwrap() = Card::Feed;
    assert_eq!(Deck::new(&cards).unwrap_err().code(), ErrorCode::InvalidArgument);
}

#[test]
fn a_seed_is_64_hex_digits_in_either_case() {
    assert_eq!("aB".repeat(32).parse(), Ok(Seed::from([0xab; 32])));
    for text in ["".into(), "0".repeat(63), "0".repeat(65), "+1".repeat(32), "é".repeat(32)] {
        assert_eq!(text.parse::<Seed>().unwrap_err().code(), ErrorCode::InvalidArgument);
    }
}

#[test]
fn every_bit_of_a_seed_changes_the_deal() {
    for bit in 0..256 {
        let mut bytes = [0; 32];
        bytes[bit / 8] = 1 << (bit % 8);
        assert_ne!(Deck::shuffled(&Seed::from(bytes)), deck(0));
    }
}

#[test]
fn every_card_is_as_likely_in_every_position() {
    const DEALS: u32 = 3000;
    let mut counts = [[0.0; 9]; Deck::SIZE];
    for deck in (0..DEALS).map(deck) {
        for (row, card) in counts.iter_mut().zip(deck.cards()) {
            row[match card {
                Card::Dog(rank) => usize::from(rank.get()) - 1,
                Card::Walk => 7,
                Card::Feed => 8,
            }] += 1.0;
        }
    }
    let expected = [9, 9, 9, 9, 9, 9, 9, 2, 1].map(|copies| f64::from(copies * DEALS) / 66.0);
    let cells = counts.iter().flat_map(|row| row.iter().zip(expected));
    let chi_squared: f64 = cells.map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
    // 520 degrees of freedom: four standard deviations either way.
    assert!((390.0..660.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn debug_output_holds_no_secret() {
    let shown = |number: u8| {
        let options = Options::new(3, deck(number.into()));
        format!("{:?}", (Seed::from([number; 32]), options.clone(), Game::new(options)))
    };
    assert_eq!(shown(1), shown(2));
}
