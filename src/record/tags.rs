//! The tags that mean something, under their GIB and PGN names.

use crate::Detail;
use crate::notation::cursor::{is_space, plain, trim};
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
    Result "Result" "Result",
    Fen "FEN" "FEN",
    SetUp "SetUp" "SetUp",
    Variant "Variant" "Variant",
    VariantFamily "VariantFamily" "VariantFamily",
    VariantMen "VariantMen" "VariantMen",
    ChoStudy "Cho" "Cho",
    HanStudy "Han" "Han",
}

impl Tag {
    /// Ignores spaces, the case and width of letters, and a colon or an equals sign.
    pub(super) fn named(name: &str) -> Option<Self> {
        exactly_named(name).or_else(|| {
            let mut typed = ArrayString::<24>::new();
            for letter in name.chars().map(plain) {
                if !is_space(letter) && !matches!(letter, ':' | '=') {
                    typed.try_push(letter).ok()?;
                }
            }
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

    pub(super) fn value_in(self, tags: &[(String, String)]) -> Option<&str> {
        let found = tags.iter().find(|(name, _)| Self::named(name) == Some(self));
        found.map(|(_, value)| value.as_str())
    }
}

/// A game's tags, with the first of each known kind at hand.
pub(super) struct Tags<'a> {
    all: &'a [(String, String)],
    places: [Option<u16>; NAMES.len()],
    /// The place of a known tag that an earlier one of its kind contradicts.
    pub(super) conflict: Option<usize>,
}

impl<'a> Tags<'a> {
    /// `all` holds at most [`Record::MAX_TAGS`](super::Record::MAX_TAGS) and a few more.
    pub(super) fn new(all: &'a [(String, String)]) -> Self {
        let (mut places, mut conflict) = ([None; NAMES.len()], None);
        for (index, (name, value)) in all.iter().enumerate() {
            if let Some(tag) = Tag::named(name) {
                let first = *places[tag as usize].get_or_insert(index as u16);
                if usize::from(first) != index && all[usize::from(first)].1 != *value {
                    conflict = conflict.or(Some(index));
                }
            }
        }
        Self { all, places, conflict }
    }

    pub(super) fn place(&self, tag: Tag) -> Option<usize> {
        self.places[tag as usize].map(usize::from)
    }

    pub(super) fn raw(&self, tag: Tag) -> Option<&'a str> {
        Some(&self.all.get(self.place(tag)?)?.1)
    }

    /// The value without the spaces around it, unless it is empty or a placeholder.
    pub(super) fn get(&self, tag: Tag) -> Option<&'a str> {
        Some(trim(self.raw(tag)?)).filter(|value| !matches!(*value, "" | "-" | "?"))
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

    pub(super) fn has_old_points(&self) -> bool {
        self.get(Tag::Points) == Some("구좌표")
    }
}

/// Ignores the case of letters.
pub(super) fn holds_any(text: &str, words: &[&str]) -> bool {
    words
        .iter()
        .map(|word| word.as_bytes())
        .any(|word| text.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word)))
}
