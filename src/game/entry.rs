//! One ply of history: packed in a word as it is stored, and unpacked as it is shown.

use crate::{Kind, Move, Side, Square};

/// One ply of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct HistoryEntry {
    /// The move, or [`Move::PASS`].
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// Who played it.
    pub side: Side,
    /// What moved; `None` for a pass.
    pub piece: Option<Kind>,
    /// Where from; `None` for a pass.
    pub from: Option<Square>,
    /// Where to; `None` for a pass.
    pub to: Option<Square>,
    /// What it took.
    pub captured: Option<Kind>,
    /// Whether it left the other side in check.
    pub check: bool,
    /// Whether it left the generals in bikjang.
    pub bikjang: bool,
    /// Whether it is a pass that the game made for a side with no board move.
    pub forced: bool,
}

/// From the lowest bit: the move's number (13 bits), the kinds moved and taken (3 each), the side,
/// check, bikjang, forced, and the plies since a capture or loading (9).
///
/// `bindings/wasm/js/convert.js` reads the same layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry(pub(crate) u32);

impl Entry {
    pub(crate) const CHECK: u32 = 1 << 20;
    pub(crate) const BIKJANG: u32 = 1 << 21;
    pub(crate) const FORCED: u32 = 1 << 22;
    /// A greater number of plies since a capture is stored as this.
    pub(crate) const MAX_QUIET_PLIES: u32 = 511;

    pub(crate) fn new(mv: Move, side: Side, kinds: [Option<Kind>; 2], quiet_plies: u32) -> Self {
        let [moved, taken] = kinds.map(|kind| u32::from(kind.map_or(0, Kind::code)));
        let quiet = quiet_plies.min(Self::MAX_QUIET_PLIES);
        Self(u32::from(mv.number()) | moved << 13 | taken << 16 | (side as u32) << 19 | quiet << 23)
    }

    pub(crate) fn with(self, flag: u32, on: bool) -> Self {
        Self(self.0 | if on { flag } else { 0 })
    }

    pub(crate) fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    pub(crate) fn mv(self) -> Move {
        Move::numbered(self.0 & 0x1fff).unwrap_or(Move::PASS)
    }

    pub(crate) fn moved(self) -> Option<Kind> {
        Kind::from_code((self.0 >> 13) as u8)
    }

    pub(crate) fn taken(self) -> Option<Kind> {
        Kind::from_code((self.0 >> 16) as u8)
    }

    pub(crate) fn side(self) -> Side {
        if self.has(1 << 19) { Side::Han } else { Side::Cho }
    }

    pub(crate) fn quiet_plies(self) -> u32 {
        self.0 >> 23
    }

    #[cfg(feature = "unstable-host")]
    pub(crate) fn without_quiet_plies(self) -> u32 {
        self.0 & ((1 << 23) - 1)
    }

    pub(crate) fn unpack(self) -> HistoryEntry {
        HistoryEntry {
            mv: self.mv(),
            side: self.side(),
            piece: self.moved(),
            from: self.mv().from(),
            to: self.mv().to(),
            captured: self.taken(),
            check: self.has(Self::CHECK),
            bikjang: self.has(Self::BIKJANG),
            forced: self.has(Self::FORCED),
        }
    }
}
