"""Positions that branch, for tree search."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NoReturn, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._batch import Batch
from ._columns import Room, integers, ply_limit
from ._native import MAX_PLIES, Game


@dataclass(eq=False, repr=False)
class Nodes:
    """New nodes of a `Pool`, a row each. All are seen from the seat of the row's side to move."""

    ids: NDArray[np.int64]
    """What the pool knows each node by."""
    planes: NDArray[np.uint8]
    """Each node as a network's input: (rows, 32, 10, 9)."""
    masks: NDArray[np.bool_]
    """Which of `ACTIONS` are legal: (rows, 2451). None is, at a node that is done."""
    turns: NDArray[np.int8]
    """Who is to move: 0 for Cho and 1 for Han."""
    done: NDArray[np.bool_]
    """Whether the game has ended here."""
    truncated: NDArray[np.bool_]
    """Whether it did so only by reaching the pool's `max_plies`, undecided."""
    rewards: NDArray[np.float32]
    """For the side that just moved: 1 if it has won, -1 if it has lost, and otherwise 0."""

    def __len__(self) -> int:
        return len(self.ids)

    def __repr__(self) -> str:
        return f"<janggi.Nodes of {len(self)} rows>"


class Pool:
    """Nodes for tree search. Each is judged on its game's whole history, and never changes.

    As in a `Batch`, an ending that could be claimed is claimed at once. With `max_plies`, a line is
    also cut off where a batch's game would be.
    """

    def __init__(self, *, max_plies: int = MAX_PLIES) -> None:
        self._forest = _native.Forest(ply_limit(max_plies))
        self._room = Room()
        self._lock = threading.Lock()

    def add(self, games: Game | Iterable[Game] | Batch) -> Nodes:
        """A node for each game, with its rules and history. A batch gives its games in play."""
        if isinstance(games, Batch):
            with games._lock, self._lock:
                self._forest.add_batch(games._games)
                return self._last(len(games))
        listed = [games] if isinstance(games, Game) else list(games)
        with self._lock:
            self._forest.add(listed)
            return self._last(len(listed))

    def expand(self, ids: ArrayLike, actions: ArrayLike) -> Nodes:
        """A child for each pair of a node's id and an index into `ACTIONS`. The parents stay.

        An unknown id or an illegal action names its row, and adds no node.
        """
        parents = integers("ids", ids)
        played = integers("actions", actions, len(parents))
        with self._lock:
            self._forest.expand(parents, played)
            return self._last(len(parents))

    def game(self, node_id: SupportsIndex) -> Game:
        """A game that stands at a node, with its whole history."""
        with self._lock:
            return self._forest.game(node_id)

    def clear(self) -> None:
        """Removes every node, and keeps their room for the next. No id is ever used again."""
        with self._lock:
            self._forest.clear()

    def __len__(self) -> int:
        with self._lock:
            return len(self._forest)

    def __repr__(self) -> str:
        return f"<janggi.Pool of {len(self)} nodes>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot pickle or copy a Pool: pass its games, and add them to a new one")

    def _last(self, count: int) -> Nodes:
        planes, masks = self._room.take(count)
        ids, turns, done, truncated, rewards = self._forest.write(
            count, planes, masks.view(np.uint8)
        )
        return Nodes(ids, planes, masks, turns, done, truncated, rewards)
