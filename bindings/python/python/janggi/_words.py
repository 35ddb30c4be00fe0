# Generated from the tables in src/ by `cargo xtask generate`. Do not edit.

from typing import Literal, TypeAlias

Side: TypeAlias = Literal[
    "cho",
    "han",
]

Kind: TypeAlias = Literal[
    "general",
    "guard",
    "chariot",
    "cannon",
    "horse",
    "elephant",
    "soldier",
]

Reason: TypeAlias = Literal[
    "general-captured",
    "bikjang",
    "no-moves",
    "resignation",
    "checkmate",
    "two-passes",
    "repetition",
    "perpetual-check",
    "move-repetition",
    "ply-limit",
    "low-points",
    "agreement",
    "timeout",
]

GameResult: TypeAlias = Literal[
    "cho",
    "han",
    "draw",
]

GameEnding: TypeAlias = Literal[
    "mate",
    "resignation",
    "time",
    "disconnection",
    "points",
    "forfeit",
    "bikjang",
    "repetition",
    "agreement",
    "outright",
    "unknown",
]

Notation: TypeAlias = Literal[
    "coordinates",
    "san",
    "hangul",
    "hanja",
    "uci",
]

Format: TypeAlias = Literal[
    "gib",
    "pgn",
]

Encoding: TypeAlias = Literal[
    "utf-8",
    "cp949",
]

PgnDialect: TypeAlias = Literal[
    "pychess",
    "xboard",
    "winboard",
]

Coordinates: TypeAlias = Literal[
    "korean",
    "latin",
]
