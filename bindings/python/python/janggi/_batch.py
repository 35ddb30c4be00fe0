"""Many games, stepped at once."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._columns import at_least_one, empty_masks, empty_planes
from ._errors import JanggiError, misuse
from ._native import MAX_PLIES, Game
from ._values import Rules


class Batch:
    """`size` games that are stepped together, and restart as they end.

    `cho`, `han` and `fen` each take one start or a list, from which every new game draws its own.
    An ending that could be claimed is claimed at once, and a game is cut off after `max_plies`.
    `seed` decides every draw, whatever the number of `threads`.

    Planes, masks and actions are all seen from the seat of each game's side to move.
    """

    truncated: NDArray[np.bool_]
    """Which of the games that the last step ended were cut off at `max_plies`, undecided."""
    turns: NDArray[np.int8]
    """Who is to move in each game: 0 for Cho and 1 for Han."""
    _next_starts: NDArray[np.int64]
    """Drawn ahead, so that a refused step draws nothing."""

    def __init__(
        self,
        size: int,
        *,
        rules: Rules = "friendly",
        cho: str | Sequence[str] | None = None,
        han: str | Sequence[str] | None = None,
        fen: str | Sequence[str] | None = None,
        max_plies: int = 400,
        seed: int | np.random.SeedSequence | None = None,
        threads: int = 1,
    ) -> None:
        self._size = at_least_one("size", size)
        self._threads = at_least_one("threads", threads)
        self._max_plies = at_least_one("max_plies", max_plies)
        if max_plies > MAX_PLIES:
            raise misuse(f"max_plies must be at most {MAX_PLIES}, not {max_plies}")
        self._starts = _starts(
            rules, _choices("cho", cho), _choices("han", han), _choices("fen", fen)
        )
        self._planes, self._masks = empty_planes(size), empty_masks(size)
        self._random = np.random.default_rng(seed)
        self.reset()

    @property
    def planes(self) -> NDArray[np.uint8]:
        """Each game as a network's input: (size, 32, 10, 9). Every step overwrites this array."""
        return self._planes

    @property
    def masks(self) -> NDArray[np.bool_]:
        """Which of `ACTIONS` are legal: (size, 2451). Every step overwrites this array."""
        return self._masks

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an index into `ACTIONS` in each game, and returns the new arrays `rewards, done`.

        A reward is for the side that just moved: 1 if it won, -1 if it lost, and otherwise 0. A
        game that is done has already restarted. An illegal action names its game, and changes none.
        """
        given = np.asarray(actions)
        if given.shape != (self._size,):
            raise misuse(f"actions must have the shape ({self._size},), not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        rewards, done, self.truncated, self.turns = self._games.step(
            given.astype(np.int64), self._next_starts, self._planes, self._masks.view(np.uint8)
        )
        if len(self._starts) > 1:
            self._next_starts = self._draw_starts()
        return rewards, done

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as any other."""
        return self._games.pick(self._random.random(self._size))

    def reset(self, *, seed: int | np.random.SeedSequence | None = None) -> None:
        """Restarts every game. With a `seed`, the batch is as a new one with that seed."""
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._load([(self._starts[start], None) for start in self._draw_starts()])
        self._next_starts = self._draw_starts()
        self.truncated = np.zeros(self._size, np.bool_)

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one game."""
        return self._games.game(self._place(index))

    def ended_game(self, index: SupportsIndex) -> Game | None:
        """A copy of the last game that ended at this index, with its outcome; or None."""
        return self._games.ended_game(self._place(index))

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return f"<janggi.Batch of {self._size} games, threads={self._threads}>"

    def __getstate__(self) -> dict[str, Any]:
        games = [(self.game(index), self.ended_game(index)) for index in range(self._size)]
        return {**vars(self), "_games": games, "_planes": None, "_masks": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._planes, self._masks = empty_planes(self._size), empty_masks(self._size)
        self._load(state["_games"])

    def _load(self, games: list[tuple[Game, Game | None]]) -> None:
        self._games = _native.Games(self._starts, games, self._max_plies, self._threads)
        self.turns = self._games.write(self._planes, self._masks.view(np.uint8))

    def _draw_starts(self) -> NDArray[np.int64]:
        return self._random.integers(len(self._starts), size=self._size)

    def _place(self, index: SupportsIndex) -> int:
        place = operator.index(index)
        if not -self._size <= place < self._size:
            raise IndexError(f"there is no game {place} in a batch of {self._size}")
        return place % self._size


def _choices(name: str, given: str | Sequence[str] | None) -> Sequence[str | None]:
    choices = [given] if given is None or isinstance(given, str) else list(given)
    if not choices:
        raise misuse(f"{name} must not be empty")
    return choices


def _starts(
    rules: Rules, cho: Sequence[str | None], han: Sequence[str | None], fen: Sequence[str | None]
) -> list[Game]:
    starts = [Game(rules=rules, cho=c, han=h, fen=f) for c in cho for h in han for f in fen]
    for start in starts:
        if outcome := start.outcome() or start.claimable():
            message = f"cannot start from {start.start_fen()}: the game is over by {outcome.reason}"
            raise JanggiError(message, "game-over", "game-over")
    return starts
