"""An iterator that pickles and that threads can share, as a generator does not."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from typing import TypeVar

T = TypeVar("T")


class Resumable(Iterator[T]):
    """The items of `start()`. A copy starts again, and passes over those that were taken."""

    def __init__(self, start: Callable[[], Iterator[T]], can_restart: bool, taken: int = 0) -> None:
        self._start = start
        self._can_restart = can_restart
        self._taken = taken
        self._items = (item for place, item in enumerate(start()) if place >= taken)
        # A callback that asks for the next item gets the generator's own error, and no deadlock.
        self._lock = threading.RLock()

    def __next__(self) -> T:
        with self._lock:
            item = next(self._items)
            self._taken += 1
            return item

    def __reduce__(self) -> tuple[object, ...]:
        if self._taken and not self._can_restart:
            raise TypeError("cannot pickle a reading that has begun on an open file or an iterator")
        return Resumable, (self._start, self._can_restart, self._taken)
