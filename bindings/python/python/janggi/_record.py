"""A game as a file holds it. The native module fills each class in the order of its fields."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._errors import JanggiError
from ._words import GameEnding, GameResult, Side


@dataclass
class Note:
    """What a record says about one ply."""

    ply: int
    """Counted from 1 in the line that holds the note. 0 is before its first move."""
    comments: list[str] = field(default_factory=list)
    glyphs: list[int] = field(default_factory=list)
    """PGN's numeric annotation glyphs: 1 to 6 are !, ?, !!, ??, !? and ?!."""
    variations: list[Variation] = field(default_factory=list)
    """Lines that could have been played instead of this ply."""
    seconds: int | None = None
    """The time spent on this ply, if the record gives it."""


@dataclass
class Variation:
    """A line of play that branches from another."""

    moves: list[str]
    notes: list[Note] = field(default_factory=list)


@dataclass(repr=False)
class Record:
    """One game of a GIB or PGN file."""

    start_fen: str
    moves: list[str] = field(default_factory=list)
    """Every ply, forced passes included. In a damaged game, those before the fault."""
    tags: list[tuple[str, str]] = field(default_factory=list)
    """In the file's order, under the file's own names."""
    result: GameResult | None = None
    """The result that the record states, if it can be understood."""
    raw_result: str | None = None
    """The result as the record spells it."""
    notes: list[Note] = field(default_factory=list)
    error: JanggiError | None = None
    """What stopped the reading, if the game is damaged."""
    warnings: list[JanggiError] = field(default_factory=list)
    """What is amiss without changing the game, such as a wrong ply count."""

    @property
    def final_fen(self) -> str:
        """The position after the last ply."""
        return _native.final_fen(self)

    @property
    def ending(self) -> GameEnding:
        """How the game ended: by a mate on the board, or else as the words of its result say."""
        return _native.ending(self)

    @property
    def formations(self) -> dict[Side, str | None]:
        """Each side's formation, read from its owner's left; or None where the start has none."""
        sides: tuple[Side, Side] = "cho", "han"
        return {side: _native.formation(self.start_fen, side) for side in sides}

    @property
    def game_id(self) -> int:
        """A 64-bit hash of the start and the moves, the same in every file and release."""
        return _native.game_id(self)

    def __repr__(self) -> str:
        names = [_native.tag_value(self.tags, side) for side in ("White", "Black")]
        players = f"{names[0]!r} v {names[1]!r}, " if any(names) else ""
        damage = f", damaged: {self.error}" if self.error else ""
        return f"<janggi.Record {players}{len(self.moves)} plies, result {self.result}{damage}>"

    # Variations may nest deeper than pickle and == can recurse, so both take them as one flat list:
    # each line's notes, with the moves alone of their variations, and then those variations' notes.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.__getstate__() == other.__getstate__()

    def __getstate__(self) -> dict[str, Any]:
        lines = [self.notes]
        flat = []
        for notes in lines:
            lines += [line.notes for note in notes for line in note.variations]
            flat.append(
                [
                    (n.ply, n.comments, n.glyphs, [v.moves for v in n.variations], n.seconds)
                    for n in notes
                ]
            )
        return {**vars(self), "notes": flat}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, notes=[])
        waiting = deque([self.notes])
        for flat in state["notes"]:
            notes = waiting.popleft()
            for ply, comments, glyphs, lines, seconds in flat:
                variations = [Variation(moves) for moves in lines]
                notes.append(Note(ply, comments, glyphs, variations, seconds))
                waiting += [line.notes for line in variations]
