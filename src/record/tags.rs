//! The tags that mean something, under their GIB and PGN names.

use crate::Detail;
use crate::notation::cursor::{Cursor, is_space, plain, trim};
use alloc::string::String;
use arrayvec::ArrayString;

macro_rules! tags {
    ($($variant:ident $gib:literal $pgn:literal,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Tag { $($variant,)* }

        const NAMES: &[(Tag, [&str; 2])] = &[$((Tag::$variant, [$gib, $pgn]),)*];

        // Some tags have one name in both formats.
        #[allow(unreachable_patterns)]
        fn exactly_named(name: &str) -> Option<Tag> {
            match name {
                $($gib | $pgn => Some(Tag::$variant),)*
                _ => None,
            }
        }
    };
}

// Where PGN has no name for a GIB tag, it is given one, so that the tag survives the trip.
tags! {
    Event "대회명" "Event",
    Round "회전" "Round",
    Date "대국일자" "Date",
    Site "대국장소" "Site",
    ChoPlayer "초대국자" "White",
    HanPlayer "한대국자" "Black",
    ChoSetup "초차림" "ChoSetup",
    HanSetup "한차림" "HanSetup",
    TimeControl "제한시간" "TimeControl",
    PlyCount "총수" "PlyCount",
    ResultText "대국결과" "ResultText",
    Board "판" "GibBoard",
    ChoPojin "초포진" "ChoPojin",
    HanPojin "한포진" "HanPojin",
    ChoTimeUsed "초소비시간" "WhiteTimeUsed",
    HanTimeUsed "한소비시간" "BlackTimeUsed",
    Points "기보형식" "GibCoordinates",
    Setups "상차림" "Setups",
    NoteCount "주석수" "NoteCount",
    DateText "DateText" "DateText",
    Termination "Termination" "Termination",
    EnginePosition "position" "position",
    Result "Result" "Result",
    Fen "FEN" "FEN",
    SetUp "SetUp" "SetUp",
    Variant "Variant" "Variant",
    VariantFamily "VariantFamily" "VariantFamily",
    VariantMen "VariantMen" "VariantMen",
    ChoStudy "Cho" "Cho",
    HanStudy "Han" "Han",
}

/// What else people call a tag, with spaces between the names.
const ALIASES: [(Tag, &str); 11] = [
    (Tag::Event, "대회 대국명"),
    (Tag::Round, "회차 라운드"),
    (Tag::Date, "날짜 일자 일시 대국일 대국일시 대국날짜"),
    (Tag::Site, "장소"),
    (Tag::ChoPlayer, "초 楚 초나라 초선수"),
    (Tag::HanPlayer, "한 漢 한나라 한선수"),
    (Tag::ChoSetup, "초상차림 초배치 초나라차림 초나라상차림"),
    (Tag::HanSetup, "한상차림 한배치 한나라차림 한나라상차림"),
    (Tag::Setups, "차림 배치 마상배치"),
    (Tag::TimeControl, "시간제한"),
    (Tag::ResultText, "결과 승패 승자"),
];

/// PGN's value for a date that is not known.
pub(super) const NO_DATE: &str = "????.??.??";

/// Whether a value stands for none.
pub(super) fn is_placeholder(value: &str) -> bool {
    matches!(trim(value), "" | "-" | "?" | "*" | NO_DATE)
}

impl Tag {
    /// The same as [`named`](Self::named), but that `초: 마상마상` gives a setup and no player.
    pub(super) fn of((name, value): &(String, String)) -> Option<Self> {
        let is_setup = || Self::spelled(name).is_none() && super::start::formation(value).is_some();
        Some(match Self::named(name)? {
            Self::ChoPlayer if is_setup() => Self::ChoSetup,
            Self::HanPlayer if is_setup() => Self::HanSetup,
            tag => tag,
        })
    }

    /// The tag that a format or a person calls so.
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::spelled(name).or_else(|| {
            let typed = (!name.is_ascii()).then(|| as_typed(name))??;
            let mut aliases = ALIASES.iter();
            Some(aliases.find(|(_, names)| names.split(' ').any(|name| *name == typed))?.0)
        })
    }

    /// The tag that a format calls so, whatever the spaces and the case and width of the letters.
    pub(super) fn spelled(name: &str) -> Option<Self> {
        exactly_named(name).or_else(|| {
            let typed = as_typed(name)?;
            let is_typed = |known: &&str| known.eq_ignore_ascii_case(&typed);
            Some(NAMES.iter().find(|(_, names)| names.iter().any(is_typed))?.0)
        })
    }

    pub(super) fn name(self, format: super::Format) -> &'static str {
        NAMES[self as usize].1[format as usize]
    }

    pub(super) fn is_result(self) -> bool {
        matches!(self, Self::Result | Self::ResultText)
    }

    /// Whether it has a part in giving the start.
    pub(super) fn is_start(self) -> bool {
        use Tag::*;
        matches!(self, Board | ChoSetup | HanSetup | ChoPojin | HanPojin | Setups)
            || matches!(self, Fen | SetUp | EnginePosition | ChoStudy | HanStudy)
            || matches!(self, Variant | VariantFamily | VariantMen)
    }

    pub(super) fn value_in(self, tags: &[(String, String)]) -> Option<&str> {
        let found = tags.iter().find(|tag| Self::of(tag) == Some(self));
        found.map(|(_, value)| value.as_str())
    }
}

/// A name without its spaces, and without a colon or an equals sign.
fn as_typed(name: &str) -> Option<ArrayString<24>> {
    let mut typed = ArrayString::new();
    for letter in name.chars().map(plain) {
        if !is_space(letter) && !matches!(letter, ':' | '=') {
            typed.try_push(letter).ok()?;
        }
    }
    Some(typed)
}

/// A game's tags, with the first of each known kind at hand.
pub(super) struct Tags<'a> {
    all: &'a [(String, String)],
    places: [Option<u16>; NAMES.len()],
    /// The place of a known tag that an earlier one of its kind contradicts.
    pub(super) conflict: Option<usize>,
    /// Whether more than one tag of a kind gives the result.
    repeats_result: bool,
}

impl<'a> Tags<'a> {
    /// `all` holds at most [`Record::MAX_TAGS`](super::Record::MAX_TAGS) and a few more.
    pub(super) fn new(all: &'a [(String, String)]) -> Self {
        let (mut places, mut conflict, mut repeats_result) = ([None; NAMES.len()], None, false);
        for (index, given @ (_, value)) in all.iter().enumerate() {
            let Some(tag) = Tag::of(given) else { continue };
            let first = places[tag as usize].get_or_insert(index as u16);
            let earlier = &all[usize::from(*first)].1;
            if usize::from(*first) == index || earlier == value || is_placeholder(value) {
                continue;
            }
            repeats_result |= tag.is_result();
            if is_placeholder(earlier) {
                *first = index as u16;
            } else {
                conflict = conflict.or(Some(index));
            }
        }
        Self { all, places, conflict, repeats_result }
    }

    /// The place and value of each tag of a kind that gives the result.
    pub(super) fn results(&self, tag: Tag) -> impl Iterator<Item = (usize, &'a str)> {
        let first = self.place(tag).unwrap_or(self.all.len());
        let all = self.all.iter().enumerate().skip(first);
        all.take(if self.repeats_result { usize::MAX } else { 1 })
            .filter(move |(_, (name, _))| Tag::named(name) == Some(tag))
            .map(|(place, (_, value))| (place, value.as_str()))
    }

    pub(super) fn place(&self, tag: Tag) -> Option<usize> {
        self.places[tag as usize].map(usize::from)
    }

    pub(super) fn raw(&self, tag: Tag) -> Option<&'a str> {
        Some(&self.all.get(self.place(tag)?)?.1)
    }

    /// The value without the spaces around it, unless it is empty or a placeholder.
    pub(super) fn get(&self, tag: Tag) -> Option<&'a str> {
        Some(trim(self.raw(tag)?)).filter(|value| !is_placeholder(value))
    }

    /// Refuses tags that name another game.
    pub(super) fn check_variant(&self) -> Result<(), Detail> {
        let Some(variant) = self.get(Tag::Variant) else { return Ok(()) };
        let family = self.get(Tag::VariantFamily).unwrap_or_default();
        if holds_any(variant, &["janggi", "korean", "장기"]) || holds_any(family, &["janggi"]) {
            Ok(())
        } else if holds_any(variant, &["standard", "normal", "from position", "chess960"])
            || variant.eq_ignore_ascii_case("chess")
        {
            Err(Detail::ChessRecord)
        } else {
            Err(Detail::OtherGame)
        }
    }

    pub(super) fn number(&self, tag: Tag) -> Option<u32> {
        Cursor::new(self.get(tag)?).number()
    }

    pub(super) fn has_old_points(&self) -> bool {
        self.get(Tag::Points) == Some("구좌표")
    }
}

/// Ignores the case of letters.
pub(super) fn holds_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| around(text, word).is_some())
}

/// The text before and after the first `word`, in any case. `str::split_once` would add a large
/// search to the wasm.
pub(super) fn around<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let at = text
        .as_bytes()
        .windows(word.len())
        .position(|part| part.eq_ignore_ascii_case(word.as_bytes()))?;
    Some((text.get(..at)?, text.get(at + word.len()..)?))
}
