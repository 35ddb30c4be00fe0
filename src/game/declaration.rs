//! The actions that end a game off the board.

use crate::Side;

/// A resignation, a timeout, an agreement or a claim. Its serde form is the `end` of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)
)]
#[allow(missing_docs, reason = "each is named after the method of `Game` that makes it")]
pub enum Declaration {
    Resign { side: Side },
    Timeout { side: Side },
    // With braces, serde refuses unknown fields in these two as well.
    AgreeDraw {},
    Claim {},
}

#[cfg(feature = "unstable-host")]
impl Declaration {
    /// Every declaration. JavaScript and its wasm name one by its index here.
    pub const ALL: [Self; 6] = [
        Self::Resign { side: Side::Cho },
        Self::Resign { side: Side::Han },
        Self::Timeout { side: Side::Cho },
        Self::Timeout { side: Side::Han },
        Self::AgreeDraw {},
        Self::Claim {},
    ];
}
