"""What is reported about a collection of records while the rest of it is read."""

from __future__ import annotations

import warnings
from typing import Literal, NamedTuple

from ._errors import JanggiError

_LOSSES = {
    "game": "skipped",
    "plies": "kept the first plies of",
    "result": "took no result from",
    None: "kept",
}


class Damage(NamedTuple):
    """Something amiss with a game, or a file that holds no games."""

    file: str
    """As in `Chunk.files`."""
    game: int | None
    """As in `Chunk.games`; None if the file holds no games at all."""
    error: JanggiError
    lost: Literal["game", "plies", "result"] | None = "game"
    """The whole game; its plies from `error.ply` on; its result; or nothing."""

    def __str__(self) -> str:
        place = self.file if self.game is None else f"{self.file}, game {self.game}"
        return f"{_LOSSES[self.lost]} {place}: {self.error.message}"


class DamageWarning(UserWarning):
    """A `Damage` that no `on_damage` was given for."""


def warn(damage: Damage) -> None:
    # With no registry, Python keeps no text of each warning, and shows it on every pass.
    warnings.warn_explicit(str(damage), DamageWarning, "janggi", 0)
