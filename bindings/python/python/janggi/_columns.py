"""The shapes of the arrays that a batch and a chunk have in common."""

from __future__ import annotations

import operator

import numpy as np
from numpy.typing import NDArray

from ._errors import misuse
from ._native import ACTIONS, PLANE_COUNT

PLANES_SHAPE = (PLANE_COUNT, 10, 9)


def empty_planes(rows: int) -> NDArray[np.uint8]:
    return np.empty((rows, *PLANES_SHAPE), np.uint8)


def empty_masks(rows: int) -> NDArray[np.bool_]:
    return np.empty((rows, len(ACTIONS)), np.bool_)


def at_least_one(name: str, count: int) -> int:
    if operator.index(count) < 1:
        raise misuse(f"{name} must be at least 1, not {count}")
    return operator.index(count)
