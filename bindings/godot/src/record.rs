//! `JanggiRecord`.

use crate::arguments::{self, wrong_type};
use crate::enums::Value;
use crate::error::{JanggiError, Refusal};
use crate::facts::{text, text_or_empty, texts};
use godot::prelude::*;
use janggi::{Formation, GameEnding, GameResult, Record};

/// A record that a script passes, unless it passed `null`.
pub fn given(record: Option<Gd<JanggiRecord>>) -> Result<Gd<JanggiRecord>, Refusal> {
    record.ok_or_else(|| wrong_type("a record", "a JanggiRecord", &Variant::nil()))
}

/// Tags by name, in their order. Of two with one name, it holds the first.
pub fn tags(tags: &[(String, String)]) -> VarDictionary {
    let mut by_name = VarDictionary::new();
    for (name, value) in tags {
        if !by_name.contains_key(name.as_str()) {
            by_name.set(name.as_str(), value.as_str());
        }
    }
    by_name
}

pub fn set_tag(tags: &mut Vec<(String, String)>, name: String, value: String) {
    match tags.iter_mut().find(|(given, _)| *given == name) {
        Some(tag) => tag.1 = value,
        None => tags.push((name, value)),
    }
}

/// One game of a GIB or PGN file. `JanggiGame.load_record` plays it, and
/// `JanggiTree.load_record` opens its comments and side lines.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct JanggiRecord {
    pub record: Record,
}

#[godot_api]
impl IRefCounted for JanggiRecord {
    fn to_string(&self) -> GString {
        let [cho, han] = ["White", "Black"].map(|name| self.record.tag(name).unwrap_or("?"));
        text(format_args!("<JanggiRecord {cho} - {han}, {} plies>", self.record.moves.len()))
    }
}

#[godot_api]
impl JanggiRecord {
    /// Each tag's value under its name, in the file's order.
    #[func]
    fn tags(&self) -> VarDictionary {
        tags(&self.record.tags)
    }

    /// The value of a tag under either format's name, such as `"White"`, or `""`.
    #[func]
    fn tag(&self, name: String) -> GString {
        text_or_empty(self.record.tag(&name))
    }

    /// Gives the tag with exactly this name a value, and adds it if it is not there.
    #[func]
    fn set_tag(&mut self, name: String, value: String) {
        set_tag(&mut self.record.tags, name, value);
    }

    /// The position that the game starts from.
    #[func]
    fn start_fen(&self) -> GString {
        text(self.record.start.fen())
    }

    /// Every ply of the main line, in coordinates.
    #[func]
    fn moves(&self) -> Array<GString> {
        texts(&self.record.moves)
    }

    /// The result that the record states, or `Janggi.RESULT_NONE`.
    #[func]
    fn result(&self) -> Value<GameResult> {
        Value::new(self.record.result)
    }

    /// How the game ended.
    #[func]
    fn ending(&self) -> Value<GameEnding> {
        Value::new(self.record.ending())
    }

    /// The formation that a side started with, or `Janggi.FORMATION_NONE`.
    #[func]
    fn formation(&self, side: Variant) -> Value<Formation> {
        Value::new(arguments::side(&side).ok().and_then(|side| self.record.formation(side)))
    }

    /// The comments after a ply of the main line. Ply 0 is the start.
    #[func]
    fn comments(&self, ply: i64) -> Array<GString> {
        let notes = self.record.notes.iter().filter(|note| i64::from(note.ply) == ply);
        texts(notes.flat_map(|note| &note.comments))
    }

    /// The fault that stopped the reading of this game, or `null`. The moves before it are kept.
    #[func]
    fn error(&self) -> Option<Gd<JanggiError>> {
        self.record.error.clone().map(JanggiError::new)
    }

    /// What looked doubtful, but did not stop the reading.
    #[func]
    fn warnings(&self) -> Array<Gd<JanggiError>> {
        self.record.warnings.iter().cloned().map(JanggiError::new).collect()
    }
}
