//! `bindings/c/src/constants.rs`. cbindgen copies only literals into the header, so the core's
//! numbers are written out for it.

use crate::text::{BANNER, joined, lines, prose, shouted, wrapped};
use janggi::host::tables::{SETTINGS, Setting, Values, Word, Words};
use janggi::{ErrorCode, Game, Position, Reason};

/// `JanggiRules` has this many words in every release. Those that no setting uses are reserved.
const RULES_WORDS: usize = 24;

pub fn reserved_words() -> usize {
    RULES_WORDS.checked_sub(SETTINGS.len()).expect("JanggiRules has room for every setting")
}

pub fn constants() -> String {
    let statuses = numbered("JANGGI", "JanggiStatus", ErrorCode::WORDS, 1);
    let reasons = numbered("JANGGI_REASON", "JanggiReason", Reason::WORDS, 1);
    let choices = SETTINGS.iter().filter_map(|setting| match setting.values {
        Values::Words(_, words) => Some(numbered(&prefix(setting), "u32", words, 0)),
        _ => None,
    });
    let (limits, choices, rules) = (limits(), joined(choices, ""), rules());
    format!(
        "{BANNER}
/// JANGGI_OK, or the broad kind of error. `janggi_status_name` gives its stable word.
pub type JanggiStatus = i32;
/// The call succeeded.
pub const JANGGI_OK: JanggiStatus = 0;
{statuses}
/// Why a game ended: JANGGI_REASON_... `janggi_reason_name` gives its stable word.
pub type JanggiReason = i32;
/// In a snapshot, the game has not ended, or nothing can be claimed.
pub const JANGGI_NO_REASON: JanggiReason = 0;
{reasons}
{limits}
{choices}
{rules}"
    )
}

fn prefix(setting: &Setting) -> String {
    format!("JANGGI_{}", shouted(setting.name))
}

fn numbered(prefix: &str, kind: &str, words: &[Word], first: usize) -> String {
    lines(words.iter().zip(first..), |(value, number)| {
        let doc = wrapped("/// ", &prose(value.doc));
        format!("{doc}pub const {prefix}_{}: {kind} = {number};", shouted(value.word))
    })
}

fn limits() -> String {
    let limits = [
        ("PLIES: u32", Game::MAX_PLIES as usize, "From this many plies on, a move is refused."),
        ("PERFT_DEPTH: u32", Game::MAX_PERFT_DEPTH as usize, "The deepest perft that is run."),
        ("FEN_BYTES: usize", Position::MAX_FEN_BYTES, "The longest FEN that is read."),
        ("SAVE_BYTES: usize", Game::MAX_SAVE_BYTES, "The longest saved game that is read."),
    ];
    let counts = [
        ("ACTION_COUNT: usize", janggi::ACTION_COUNT, "How many actions can ever be legal."),
        ("PLANE_COUNT: usize", janggi::PLANE_COUNT, "How many planes a network's input has."),
    ];
    let constant = |prefix, (name, value, doc)| {
        format!("/// {doc}\npub const JANGGI_{prefix}{name} = {value};")
    };
    lines(limits, |limit| constant("MAX_", limit)) + &lines(counts, |count| constant("", count))
}

fn rules() -> String {
    let fields = lines(SETTINGS, |setting| {
        let values = match setting.values {
            Values::Words(..) => format!("One of {}_...", prefix(setting)),
            Values::Flag => "1 for yes, 0 for no.".to_owned(),
            Values::Limit => "0 for off.".to_owned(),
        };
        let doc = wrapped("    /// ", &format!("{} {values}", prose(setting.doc)));
        format!("{doc}    pub {}: u32,", setting.name)
    });
    let names = joined(SETTINGS.iter().map(|setting| setting.name.to_owned()), ", ");
    let reserved = reserved_words();
    format!(
        "/// A rule set. Fill it with `janggi_rules_preset`, then change any setting.
#[repr(C)]
pub struct JanggiRules {{
{fields}    /// Must be 0.
    pub reserved: [u32; {reserved}],
}}

impl JanggiRules {{
    pub(crate) fn new(settings: janggi::host::Settings) -> Self {{
        let [{names}] = settings;
        Self {{ {names}, reserved: [0; {reserved}] }}
    }}

    pub(crate) fn settings(&self) -> janggi::host::Settings {{
        let Self {{ {names}, .. }} = *self;
        [{names}]
    }}
}}
"
    )
}
