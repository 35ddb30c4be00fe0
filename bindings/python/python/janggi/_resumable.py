"""An iterator that pickles, as a generator does not."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


class Resumable(Iterator[T]):
    """The items of `start()`. A copy starts again, and passes over those that were taken."""

    def __init__(self, start: Callable[[], Iterator[T]], can_restart: bool, taken: int = 0) -> None:
        self._start = start
        self._can_restart = can_restart
        self._taken = taken
        self._items = islice(start(), taken, None)

    def __next__(self) -> T:
        item = next(self._items)
        self._taken += 1
        return item

    def __reduce__(self) -> tuple[object, ...]:
        if self._taken and not self._can_restart:
            raise TypeError("cannot pickle a reading that has begun on an open file or an iterator")
        return Resumable, (self._start, self._can_restart, self._taken)
