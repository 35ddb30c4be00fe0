//! The saved form: the rules, the start and the players' actions, replayed on loading.
//!
//! JavaScript reads it in `js/save.js`. `tests/cases/saves.jsonl` holds both to the same answers.

use super::api::Game;
use super::declaration::Declaration;
use crate::{Detail, Error, ErrorCode, Rules};
use alloc::{string::String, string::ToString, vec::Vec};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

const FORMAT: &str = "janggi-game";
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Save {
    format: String,
    #[serde(deserialize_with = "crate::whole_number::required")]
    version: u32,
    rules: Rules,
    start: String,
    moves: Vec<String>,
    pass_due: bool,
    #[serde(deserialize_with = "Deserialize::deserialize")]
    end: Option<Declaration>,
}

/// Read first, so that a later version is named as such whatever else it holds.
#[derive(Deserialize)]
struct Header {
    format: String,
    #[serde(deserialize_with = "crate::whole_number::required")]
    version: u32,
}

fn check_header(format: &str, version: u32) -> Result<(), Error> {
    if format != FORMAT {
        Err(Error::reading(Detail::MalformedSave.fault(), "format", format))
    } else if !(1..=VERSION).contains(&version) {
        Err(Error::from(Detail::UnsupportedVersion.fault())
            .within(format_args!("version {version}")))
    } else {
        Ok(())
    }
}

fn malformed(cause: impl ToString) -> Error {
    // A parser's message quotes input, which may be of any length.
    let cause: String = cause.to_string().chars().take(300).collect();
    Error::from(Detail::MalformedSave.fault()).within(format_args!("{cause}"))
}

/// Refuses what serde would let pass: an array for an object, an object for a word, and a setting
/// that does not go with the version.
fn check_shape(save: &Value, version: u32) -> Result<(), Error> {
    for name in ["rules", "end"] {
        let holds_object = |fields: &Map<_, _>| fields.values().any(Value::is_object);
        if save[name].is_array() || save[name].as_object().is_some_and(holds_object) {
            return Err(malformed(format_args!("{name} must be an object of plain values")));
        }
    }
    match (version, save["rules"].get("repeatBan")) {
        (1, Some(_)) => Err(malformed("version 1 has no repeatBan")),
        (2.., None) => Err(malformed("repeatBan is missing from rules")),
        _ => Ok(()),
    }
}

impl Save {
    fn of(game: &Game) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            rules: game.rules(),
            start: game.start_fen(),
            moves: game.moves().map(|mv| mv.to_string()).collect(),
            pass_due: game.state.pass_due,
            end: game.state.declared,
        }
    }

    fn replay(&self) -> Result<Game, Error> {
        check_header(&self.format, self.version)?;
        if self.moves.len() > Game::MAX_PLIES as usize {
            return Err(Detail::TooManyPlies.with(Game::MAX_PLIES).into());
        }
        self.rules.check_settings()?;
        let mut game = Game::from_fen(&self.start, self.rules)?;
        for (number, text) in (1..).zip(&self.moves) {
            game.play_text(text).map_err(|error| error.within(format_args!("move {number}")))?;
        }
        if self.pass_due {
            if !game.history().next_back().is_some_and(|entry| entry.forced) {
                return Err(malformed("passDue, where no pass is forced"));
            }
            game = game.at(game.ply() - 1)?;
        }
        if let Some(declaration) = self.end {
            game.declare(declaration).map_err(|error| error.within(format_args!("end")))?;
        }
        Ok(game)
    }
}

impl Game {
    /// The longest saved game that [`from_json`](Self::from_json) reads, in bytes.
    pub const MAX_SAVE_BYTES: usize = 4 << 20;

    /// The whole game as JSON, which every later release opens, in any of its languages.
    ///
    /// ```
    /// # use janggi::Game;
    /// assert!(Game::new().to_json().starts_with(r#"{"format":"janggi-game","version":2,"#));
    /// ```
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save holds only strings, whole numbers and flags")
    }

    /// Replays a saved game, so that an edited one cannot make an impossible game.
    ///
    /// ```
    /// # use janggi::Game;
    /// let mut game = Game::new();
    /// game.play_text("b1c3")?;
    /// assert_eq!(Game::from_json(&game.to_json())?, game);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn from_json(json: &str) -> Result<Self, Error> {
        let load = || {
            if json.len() > Self::MAX_SAVE_BYTES {
                return Err(Detail::TextTooLong.with(Self::MAX_SAVE_BYTES as u32).into());
            }
            let json = crate::word::trim(json);
            // Where a name is repeated, a `Map` keeps the last, as JavaScript does.
            let value = Value::Object(serde_json::from_str(json).map_err(malformed)?);
            let header = Header::deserialize(&value).map_err(malformed)?;
            check_header(&header.format, header.version)?;
            check_shape(&value, header.version)?;
            // Only an error met in the text itself says where it is.
            let save = Save::deserialize(value).or_else(|_| serde_json::from_str(json));
            save.map_err(malformed)?.replay()
        };
        load().map_err(|error| {
            error.recoded(ErrorCode::InvalidSave).within(format_args!("invalid save"))
        })
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Save::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Save::deserialize(deserializer)?.replay().map_err(serde::de::Error::custom)
    }
}
