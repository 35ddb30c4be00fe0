"""What a `Game` answers with. The native module fills each tuple in the order of its fields."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from ._words import Kind, Reason, Side

Rules: TypeAlias = str | Mapping[str, str | int | bool | None]
"""A preset's name, or settings that may name a `preset` to start from."""


class Piece(NamedTuple):
    """What stands on a point."""

    side: Side
    kind: Kind


class Outcome(NamedTuple):
    """How a game ended."""

    winner: Side | None
    """None for a draw."""
    reason: Reason
    points: dict[Side, float] | None
    """Both totals with Han's 1.5, where points decided."""


class HistoryEntry(NamedTuple):
    """One ply. A pass has no piece and no points."""

    move: str
    side: Side
    piece: Kind | None
    from_square: str | None
    to_square: str | None
    captured: Kind | None
    check: bool
    """Whether it left the other side in check."""
    bikjang: bool
    """Whether it left the generals in bikjang."""
    forced: bool
    """Whether it is a pass that the game made for a side with no board move."""


class Snapshot(NamedTuple):
    """All that a screen needs. It has no legal moves."""

    fen: str
    turn: Side
    ply: int
    board: dict[str, Piece]
    """The occupied points."""
    last_move: HistoryEntry | None
    in_check: bool
    bikjang: bool
    can_pass: bool
    can_undo: bool
    score: dict[Side, int]
    captured: dict[Side, list[Kind]]
    """What each side has taken."""
    outcome: Outcome | None
    claimable: Outcome | None


class UciQuery(NamedTuple):
    """How to get a legal move from an engine. One of the two fields is None."""

    lines: list[str] | None
    """What to send to the engine."""
    move: str | None
    """The move to play where the engine must not be asked."""
