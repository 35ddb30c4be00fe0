//! How a script says what game to start: a preset with changed settings, and a FEN or formations.
//!
//! Nothing here allocates unless it returns a [`Refusal`], so the wasm behind `Game` can use it.

use crate::error::{Fault, binding::Misuse};
use crate::rules::settings::SETTINGS;
use crate::rules::table::Values;
use crate::{Detail, Error, Formation, Position, Rules};
use alloc::{format, string::String};

/// A value as a script gives it.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    /// `null` or `None`.
    Nothing,
    /// True or false.
    Flag(bool),
    /// Any number, since JavaScript and Godot's JSON cannot tell 3 from 3.0.
    Number(f64),
    /// A string.
    Word(&'a [u8]),
    /// Anything else.
    Other,
}

/// How a language spells the options.
#[derive(Clone, Copy)]
pub struct Spelling {
    /// Whether a setting is `tieBreak`, and not `tie_break`.
    pub is_camel_case: bool,
    /// Its word for [`Given::Nothing`].
    pub nothing: &'static str,
}

impl Spelling {
    fn of(self, name: &'static str) -> impl Iterator<Item = u8> {
        let mut is_new_word = false;
        name.bytes().filter_map(move |byte| {
            let is_gap = self.is_camel_case && byte == b'_';
            let is_capital = core::mem::replace(&mut is_new_word, is_gap);
            (!is_gap).then_some(if is_capital { byte.to_ascii_uppercase() } else { byte })
        })
    }
}

/// What is wrong with the options.
#[derive(Clone, Copy)]
pub enum Mistake {
    /// The core's own cause, such as an unknown preset.
    Core(Fault),
    /// A name that is neither `preset` nor a setting's.
    UnknownName,
    /// A value that does not suit its [`RulesOption`].
    Value(RulesOption, Misuse),
    /// Both a FEN and a formation.
    TwoStarts,
}

impl From<Fault> for Mistake {
    fn from(fault: Fault) -> Self {
        Self::Core(fault)
    }
}

impl Mistake {
    /// Writes the message of a misuse, up to the ", not ..." that shows what was given.
    pub fn explain(self, spelling: Spelling, put: &mut dyn FnMut(u8)) -> Result<Misuse, Fault> {
        // Only the name of a setting has an underscore, so all the text may be spelt as one.
        let mut write = |text| spelling.of(text).for_each(&mut *put);
        match self {
            Self::Core(fault) => Err(fault),
            Self::TwoStarts => {
                write("give either fen or formations: a FEN already places every piece");
                Ok(Misuse::ConflictingOptions)
            }
            Self::UnknownName => {
                write("a name in rules must be one of preset");
                for setting in SETTINGS {
                    write(", ");
                    write(setting.name);
                }
                Ok(Misuse::UnknownOption)
            }
            Self::Value(RulesOption(index), misuse) => {
                let setting = SETTINGS.get(index);
                write(setting.map_or("preset", |setting| setting.name));
                write(" must be ");
                match setting.map(|setting| setting.values) {
                    None => write("a string"),
                    Some(Values::Flag) => write("true or false"),
                    Some(Values::Limit) => {
                        write("a whole number, or ");
                        write(spelling.nothing);
                        write(" for off");
                    }
                    Some(Values::Words(_, words)) => {
                        for (at, word) in words.iter().enumerate() {
                            write(if at == 0 { "one of \"" } else { ", \"" });
                            write(word.word);
                            write("\"");
                        }
                    }
                }
                Ok(misuse)
            }
        }
    }

    fn refusal(self, spelling: Spelling, given: Option<&str>) -> Refusal {
        let mut message = String::new();
        match (self.explain(spelling, &mut |byte| message.push(byte.into())), given) {
            (Err(fault), _) => Error::from(fault).into(),
            (Ok(misuse), None) => Refusal::Misuse(misuse, message),
            (Ok(misuse), Some(given)) => Refusal::Misuse(misuse, format!("{message}, not {given}")),
        }
    }
}

/// A [`Mistake`] with its whole message.
pub enum Refusal {
    /// An error that Rust has too.
    Core(Error),
    /// An error that Rust's types rule out.
    Misuse(Misuse, String),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

/// A name in a script's `rules`: the index of a setting, or a greater number for `preset`.
#[derive(Clone, Copy)]
pub struct RulesOption(pub usize);

impl RulesOption {
    /// The option with this name.
    pub fn named(name: &[u8], spelling: Spelling) -> Result<Self, Mistake> {
        let mut names = SETTINGS.iter().map(|setting| setting.name).chain(["preset"]);
        let index = names.position(|known| spelling.of(known).eq(name.iter().copied()));
        index.map(Self).ok_or(Mistake::UnknownName)
    }
}

/// A preset and the settings to change in it, which may be given in any order.
#[derive(Clone, Copy)]
pub struct RulesDraft {
    preset: Rules,
    changes: [Option<u32>; SETTINGS.len()],
}

impl RulesDraft {
    /// The default rules.
    pub const NEW: Self = Self { preset: Rules::FRIENDLY, changes: [None; SETTINGS.len()] };

    /// Takes the value of one option.
    pub fn set(&mut self, option: RulesOption, given: Given<'_>) -> Result<(), Mistake> {
        let wrong = |misuse| Mistake::Value(option, misuse);
        let number = match (SETTINGS.get(option.0).map(|setting| setting.values), given) {
            (None, Given::Word(name)) => {
                self.preset = Rules::read(name).ok_or(Detail::UnknownPreset.fault())?;
                return Ok(());
            }
            (Some(Values::Flag), Given::Flag(flag)) => flag.into(),
            (Some(Values::Limit), Given::Nothing) => 0,
            (Some(Values::Limit), Given::Number(number)) => match number as u32 {
                // 0 would stand for off, and every limit refuses the greatest number.
                _ if number == 0.0 || number >= f64::from(u32::MAX) => u32::MAX,
                whole if f64::from(whole) == number => whole,
                _ => return Err(wrong(Misuse::OutOfRange)),
            },
            (Some(Values::Words(_, words)), Given::Word(word)) => {
                let index = words.iter().position(|known| known.word.as_bytes() == word);
                index.ok_or(wrong(Misuse::OutOfRange))? as u32
            }
            _ => return Err(wrong(Misuse::WrongType)),
        };
        self.changes[option.0] = Some(number);
        Ok(())
    }

    /// The rules, if their settings go together.
    pub fn finish(&self) -> Result<Rules, Fault> {
        let preset = self.preset.to_numbers();
        let numbers = core::array::from_fn(|at| self.changes[at].unwrap_or(preset[at]));
        let rules = Rules::from_numbers(&numbers).unwrap_or(self.preset);
        rules.check_settings().map(|()| rules)
    }

    /// [`set`](Self::set) by name. `shown` writes the value as its language does.
    pub fn read(
        &mut self,
        name: &str,
        given: Given<'_>,
        spelling: Spelling,
        shown: impl FnOnce() -> String,
    ) -> Result<(), Refusal> {
        let option = RulesOption::named(name.as_bytes(), spelling)
            .map_err(|mistake| mistake.refusal(spelling, Some(&format!("{name:?}"))))?;
        match given {
            // Parsing trims the name, and quotes one that it refuses.
            Given::Word(text) if name == "preset" => {
                self.preset = String::from_utf8_lossy(text).parse()?;
                Ok(())
            }
            _ => self.set(option, given).map_err(|it| it.refusal(spelling, Some(&shown()))),
        }
    }
}

/// The start that a FEN gives, or else the formations of Cho and Han, which have a default.
pub fn choose_start<E: From<Mistake>>(
    fen: Option<Result<Position, E>>,
    formations: [Option<Formation>; 2],
) -> Result<Position, E> {
    match (fen, formations) {
        (None, [cho, han]) => Ok(Position::new(cho.unwrap_or_default(), han.unwrap_or_default())),
        (Some(position), [None, None]) => position,
        (Some(_), _) => Err(Mistake::TwoStarts.into()),
    }
}

/// [`choose_start`] from text.
pub fn read_start(
    fen: Option<&str>,
    cho: Option<&str>,
    han: Option<&str>,
) -> Result<Position, Refusal> {
    let formations = [cho.map(str::parse).transpose()?, han.map(str::parse).transpose()?];
    choose_start(fen.map(|fen| Ok(fen.parse()?)), formations)
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        mistake.refusal(Spelling { is_camel_case: false, nothing: "null" }, None)
    }
}
