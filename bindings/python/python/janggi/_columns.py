"""The arrays and arguments that a batch, a pool and a chunk have in common."""

from __future__ import annotations

import operator
import sys
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import misuse
from ._native import ACTION_COUNT, MAX_PLIES, PLANE_COUNT

PLANES_SHAPE = (PLANE_COUNT, 10, 9)

DEFAULT_RULES = "modern"
"""One default for records and for play, so that a network meets the masks that it learned from."""


def empty_planes(rows: int) -> NDArray[np.uint8]:
    return np.empty((rows, *PLANES_SHAPE), np.uint8)


def empty_masks(rows: int) -> NDArray[np.bool_]:
    return np.empty((rows, ACTION_COUNT), np.bool_)


def _references(arrays: list[NDArray[Any]], place: int) -> int:
    return sys.getrefcount(arrays[place])


# Which references the interpreter itself counts differs between its versions.
_UNHELD = _references([np.empty(0)], 0)


def _reused(arrays: list[NDArray[Any]], rows: int) -> NDArray[Any] | None:
    for place in range(len(arrays)):
        if rows <= len(arrays[place]) <= 2 * rows and _references(arrays, place) == _UNHELD:
            return arrays[place][:rows]
    return None


class Room:
    """Planes and masks to write into. Their memory is used again only once nobody else holds it.

    Every view, tensor and buffer of an array holds a reference to it, and so is never written over.
    Two of each are kept, since a loop's variable holds one result until the next is made.
    """

    def __init__(self) -> None:
        self._planes: list[NDArray[np.uint8]] = []
        self._masks: list[NDArray[np.bool_]] = []

    def take(self, rows: int) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        if (planes := _reused(self._planes, rows)) is None:
            planes = empty_planes(rows)
            self._planes = [*self._planes[-1:], planes]
        if (masks := _reused(self._masks, rows)) is None:
            masks = empty_masks(rows)
            self._masks = [*self._masks[-1:], masks]
        return planes, masks


def at_least_one(name: str, count: int) -> int:
    if operator.index(count) < 1:
        raise misuse(f"{name} must be at least 1, not {count}")
    return operator.index(count)


def ply_limit(max_plies: int) -> int:
    if at_least_one("max_plies", max_plies) > MAX_PLIES:
        raise misuse(f"max_plies must be at most {MAX_PLIES}, not {max_plies}")
    return operator.index(max_plies)


def integers(name: str, values: ArrayLike, rows: int | None = None) -> NDArray[np.int64]:
    """A copy of one column of integers, which no other thread can change while it is read."""
    given = np.asarray(values)
    if given.ndim != 1 or rows not in (None, len(given)):
        shape = "rows" if rows is None else rows
        raise misuse(f"{name} must have the shape ({shape},), not {given.shape}")
    if given.size and given.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, not {given.dtype}")
    return given.astype(np.int64)
