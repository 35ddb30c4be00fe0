//! The saved form: the setup and the actions. Loading replays them, so no save breaks a rule.

use crate::game::Withdrawal;
use crate::json::{Object, Whole};
use crate::{Action, Card, Deck, Error, Event, Finish, Game, Options};
use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const FORMAT: &str = "gakgae";
/// The version that is written. Version 1 had no `withdrawals`.
const LATEST_VERSION: usize = 2;
/// Four times what the longest possible game needs.
const MAX_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved<'a> {
    // These two are checked as they are read, so that another kind of file is refused as such, and
    // not for the shape of a later field.
    #[serde(deserialize_with = "known_format")]
    format: Cow<'a, str>,
    #[serde(deserialize_with = "known_version")]
    version: Whole,
    players: Whole,
    first_seat: Whole,
    finish: Finish,
    deck: Cow<'a, [Card]>,
    actions: Cow<'a, [Action]>,
    withdrawals: Option<Vec<Object<SavedWithdrawal>>>,
    stopped: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedWithdrawal {
    seat: Whole,
    after: Whole,
}

fn known_format<'de, D: Deserializer<'de>>(input: D) -> Result<Cow<'static, str>, D::Error> {
    match String::deserialize(input)?.as_str() {
        FORMAT => Ok(FORMAT.into()),
        _ => Err(de::Error::custom("its format is not \"gakgae\"")),
    }
}

fn known_version<'de, D: Deserializer<'de>>(input: D) -> Result<Whole, D::Error> {
    match Whole::deserialize(input)?.0 {
        known @ 1..=LATEST_VERSION => Ok(Whole(known)),
        other => Err(de::Error::custom(format!(
            "it is version {other}, and this release reads versions 1 to {LATEST_VERSION}"
        ))),
    }
}

impl Saved<'_> {
    fn replay(self) -> Result<Game, String> {
        let deck = Deck::new(&self.deck).map_err(|error| error.to_string())?;
        let options =
            Options::new(self.players.0, deck).first_seat(self.first_seat.0).finish(self.finish);
        let mut game = Game::new(options).map_err(|error| error.to_string())?;
        let withdrawals = match (self.version.0, self.withdrawals) {
            (1, None) => Vec::new(),
            (1, Some(_)) => return Err("withdrawals need version 2".into()),
            (_, None) => return Err("version 2 needs withdrawals".into()),
            (_, Some(withdrawals)) => withdrawals,
        };
        let act_until = |game: &mut Game, end: usize| {
            (game.actions.len()..end).try_for_each(|index| {
                let outcome = game.apply(self.actions[index]).map(drop);
                outcome.map_err(|error| format!("actions[{index}]: {error}"))
            })
        };
        for (index, Object(SavedWithdrawal { seat, after })) in withdrawals.iter().enumerate() {
            if !(game.actions.len()..=self.actions.len()).contains(&after.0) {
                let cause =
                    "after must be from that of the last withdrawal to the number of actions";
                return Err(format!("withdrawals[{index}]: {cause}"));
            }
            act_until(&mut game, after.0)?;
            game.withdraw(seat.0).map_err(|error| format!("withdrawals[{index}]: {error}"))?;
        }
        act_until(&mut game, self.actions.len())?;
        if self.stopped {
            game.stop().map_err(|error| format!("stopped: {error}"))?;
        }
        Ok(game)
    }
}

/// The saved form, which holds every secret.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let withdrawals = self.withdrawals.iter().map(|&Withdrawal { seat, after }| {
            Object(SavedWithdrawal { seat: Whole(seat), after: Whole(after) })
        });
        let saved = Saved {
            format: FORMAT.into(),
            version: Whole(LATEST_VERSION),
            players: Whole(self.options.players),
            first_seat: Whole(self.options.first_seat),
            finish: self.options.finish,
            deck: self.options.deck.cards().into(),
            actions: self.actions.as_slice().into(),
            withdrawals: Some(withdrawals.collect()),
            stopped: self.events.last() == Some(&Event::Stop),
        };
        saved.serialize(output)
    }
}

/// Reads the saved form from a self-describing format, checking every action.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Game, D::Error> {
        Object::<Saved>::deserialize(input)?.0.replay().map_err(de::Error::custom)
    }
}

impl Game {
    /// The whole game, secrets included: never for a player's eyes. It loads in JavaScript and C.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save holds only numbers, words and lists")
    }

    /// Loads what [`to_json`](Game::to_json) gave, in any language, checking every action.
    ///
    /// # Errors
    ///
    /// `invalid-save`, with the place of the fault. Text over 4 MiB is refused unread.
    pub fn from_json(text: &str) -> Result<Game, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::save("it is over 4 MiB, which no game needs"));
        }
        // Windows editors add a byte order mark.
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(Error::save)
    }
}
