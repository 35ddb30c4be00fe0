//! The 66 cards in dealing order, and the shuffle.

use crate::{Card, Error, Rank};
use chacha20::ChaCha20Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use core::fmt;
use core::str::FromStr;

const COPIES: usize = 9;

/// The 256 bits that decide a shuffle. Whoever knows them knows every hand, so `Debug` hides them.
#[derive(Clone, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Seed {
        Seed(bytes)
    }
}

/// Reads 64 hex digits in either case, two to a byte.
impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Seed, Error> {
        let malformed = || Error::argument("a seed is 64 hex digits");
        let mut bytes = [0; 32];
        if text.len() != 2 * bytes.len() {
            return Err(malformed());
        }
        for (index, digit) in text.bytes().enumerate() {
            let value = char::from(digit).to_digit(16).ok_or_else(malformed)?;
            bytes[index / 2] = bytes[index / 2] << 4 | value as u8;
        }
        Ok(Seed(bytes))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seed").finish_non_exhaustive()
    }
}

/// All the cards in dealing order. `Debug` hides them.
#[derive(Clone, PartialEq, Eq)]
pub struct Deck([Card; Deck::SIZE]);

impl Deck {
    /// The number of cards, at every player count. No hand can hold more.
    pub const SIZE: usize = 66;

    /// These cards in this order.
    ///
    /// # Errors
    ///
    /// `invalid-argument` unless they are nine of each dog, two Walks and one Feed.
    pub fn new(cards: &[Card]) -> Result<Deck, Error> {
        let copies = |cards: &[Card], card| cards.iter().filter(|&&other| other == card).count();
        let whole = Deck::sorted().0;
        match cards.try_into() {
            Err(_) => Err(Error::argument("a deck has 66 cards")),
            Ok(deck) if whole.iter().all(|&card| copies(cards, card) == copies(&whole, card)) => {
                Ok(Deck(deck))
            }
            Ok(_) => Err(Error::argument("a deck has nine of each dog, two Walks and one Feed")),
        }
    }

    /// An unbiased shuffle, the same on every platform and in every release.
    ///
    /// It is Fisher–Yates, from the last card down, over the sorted deck (dogs 1 to 7, the Walks,
    /// Feed). The numbers are the little-endian 32-bit words of ChaCha20's keystream, with the seed
    /// as key and a zero nonce. Each is cut to its low 7 bits, and skipped if that is out of range.
    pub fn shuffled(seed: &Seed) -> Deck {
        let mut keystream = ChaCha20Rng::from_seed(seed.0);
        let mut deck = Deck::sorted();
        let mut last = Deck::SIZE - 1;
        while last > 0 {
            // A remainder would favour the low indexes.
            let pick = (keystream.next_u32() & 0x7f) as usize;
            if pick <= last {
                deck.0.swap(pick, last);
                last -= 1;
            }
        }
        deck
    }

    /// The first card is dealt first, to seat 0.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    fn sorted() -> Deck {
        Deck(core::array::from_fn(|index| match Rank::ALL.get(index / COPIES) {
            Some(&rank) => Card::Dog(rank),
            None if index < Deck::SIZE - 1 => Card::Walk,
            None => Card::Feed,
        }))
    }
}

impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deck").finish_non_exhaustive()
    }
}
