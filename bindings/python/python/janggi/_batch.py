"""Many games, stepped at once."""

from __future__ import annotations

import operator
import os
import threading
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._columns import DEFAULT_RULES, Room, at_least_one, integers, ply_limit
from ._errors import JanggiError, misuse
from ._native import Game
from ._values import Rules


class _Seen(NamedTuple):
    planes: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    turns: NDArray[np.int8]


class Batch:
    """`size` games that are stepped together, and restart as they end.

    `cho`, `han` and `fen` each take one start or a list, from which every new game draws its own.
    An ending that could be claimed is claimed at once, and a game is cut off after `max_plies`.
    `seed` decides every draw, whatever the number of `threads`. Without one, each copy of the
    batch draws its own.

    Planes, masks and actions are all seen from the seat of each game's side to move. An array
    that you keep never changes.
    """

    truncated: NDArray[np.bool_]
    """Which of the games that the last step ended were cut off at `max_plies`, undecided."""
    _seen: _Seen | None
    """None from any change of the games until their arrays have been written."""
    _process: int | None
    """The process that seeded the batch, or None if the user did."""
    _next_starts: NDArray[np.int64]
    """Drawn ahead, so that a refused step draws nothing."""

    def __init__(
        self,
        size: int,
        *,
        rules: Rules = DEFAULT_RULES,
        cho: str | Sequence[str] | None = None,
        han: str | Sequence[str] | None = None,
        fen: str | Sequence[str] | None = None,
        max_plies: int = 400,
        seed: int | np.random.SeedSequence | None = None,
        threads: int = 1,
    ) -> None:
        self._size = at_least_one("size", size)
        self._threads = at_least_one("threads", threads)
        self._max_plies = ply_limit(max_plies)
        self._starts = _starts(
            rules, _choices("cho", cho), _choices("han", han), _choices("fen", fen)
        )
        self._room, self._lock = Room(), threading.Lock()
        self._seed(seed)
        self.reset()

    @property
    def planes(self) -> NDArray[np.uint8]:
        """Each game as a network's input: (size, 32, 10, 9)."""
        return self._see().planes

    @property
    def masks(self) -> NDArray[np.bool_]:
        """Which of `ACTIONS` are legal: (size, 2451)."""
        return self._see().masks

    @property
    def turns(self) -> NDArray[np.int8]:
        """Who is to move in each game: 0 for Cho and 1 for Han."""
        return self._see().turns

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an index into `ACTIONS` in each game, and returns `rewards, done`.

        A reward is for the side that just moved: 1 if it won, -1 if it lost, and otherwise 0. A
        game that is done has already restarted. An illegal action names its game, and changes none.
        """
        given = integers("actions", actions, self._size)
        with self._lock:
            self._part_from_copies()
            self._seen = None
            planes, masks = self._room.take(self._size)
            rewards, done, self.truncated, turns = self._games.step(
                given, self._next_starts, planes, masks.view(np.uint8)
            )
            self._seen = _Seen(planes, masks, turns)
            if len(self._starts) > 1:
                self._next_starts = self._draw_starts()
        return rewards, done

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as any other."""
        with self._lock:
            self._part_from_copies()
            return self._games.pick(self._random.random(self._size))

    def reset(self, *, seed: int | np.random.SeedSequence | None = None) -> None:
        """Restarts every game. With a `seed`, the batch is as a new one with that seed."""
        with self._lock:
            if seed is not None:
                self._seed(seed)
            self._part_from_copies()
            self._load([(self._starts[start], None) for start in self._draw_starts()])
            self._next_starts = self._draw_starts()
            self.truncated = np.zeros(self._size, np.bool_)

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one game."""
        place = self._place(index)
        with self._lock:
            return self._games.game(place)

    def set_game(self, index: SupportsIndex, game: Game) -> None:
        """Puts a copy of a game, with its history, in the place of the one at this index.

        It must have the batch's rules, and must not be at its end.
        """
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        place, game = self._place(index), game.clone()
        if game.rules() != self._starts[0].rules():
            message = "the game's rules are not the batch's: give both the same `rules`"
            raise misuse(message, "conflicting-options")
        if game.ply() >= self._max_plies:
            raise misuse(f"the game has {game.ply()} plies, and max_plies is {self._max_plies}")
        _require_live(game)
        with self._lock:
            self._seen = None
            self._games.set_game(place, game)

    def ended_game(self, index: SupportsIndex) -> Game | None:
        """A copy of the last game that ended at this index, with its outcome; or None."""
        place = self._place(index)
        with self._lock:
            return self._games.ended_game(place)

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return f"<janggi.Batch of {self._size} games, threads={self._threads}>"

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            places = range(self._size)
            games = [(self._games.game(place), self._games.ended_game(place)) for place in places]
            unshared = dict.fromkeys(["_seen", "_room", "_lock"])
            return {**vars(self), **unshared, "_games": games, "_random": deepcopy(self._random)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _room=Room(), _lock=threading.Lock())
        self._load(state["_games"])
        if self._process is not None:
            self._seed(None)

    def _load(self, games: list[tuple[Game, Game | None]]) -> None:
        self._seen = None
        self._games = _native.Games(self._starts, games, self._max_plies, self._threads)

    def _see(self) -> _Seen:
        with self._lock:
            if self._seen is None:
                planes, masks = self._room.take(self._size)
                self._seen = _Seen(planes, masks, self._games.write(planes, masks.view(np.uint8)))
            return self._seen

    def _seed(self, seed: int | np.random.SeedSequence | None) -> None:
        self._random = np.random.default_rng(seed)
        self._process = os.getpid() if seed is None else None
        if seed is None:
            self._next_starts = self._draw_starts()

    def _part_from_copies(self) -> None:
        """A fork copies a batch without pickling it, and must not repeat its draws either."""
        if self._process is not None and self._process != os.getpid():
            self._seed(None)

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
        _require_live(start)
    return starts


def _require_live(game: Game) -> None:
    if outcome := game.outcome() or game.claimable():
        message = f"cannot play on from {game.fen()}: the game is over by {outcome.reason}"
        raise JanggiError(message, "game-over", "game-over")
