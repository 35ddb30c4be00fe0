"""Records from a path, bytes or an open file."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from typing import Protocol, TypeAlias

from . import _native
from ._errors import misuse
from ._record import Record
from ._resumable import Resumable

BLOCK_SIZE = 1 << 16


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


class Tagged(Protocol):
    tags: list[tuple[str, str]]


File: TypeAlias = "str | os.PathLike[str] | bytes | bytearray | memoryview | Readable"

PATHS = (str, os.PathLike)
BYTES = (bytes, bytearray, memoryview)


def check_file(file: object) -> None:
    """Raises now what reading would raise only later."""
    if isinstance(file, str) and "\n" in file:
        raise misuse("a str is a file's path: give the text of records as text.encode()")
    if isinstance(file, PATHS):
        os.stat(file)
    elif not isinstance(file, BYTES) and not hasattr(file, "read"):
        raise TypeError(f"expected a path, bytes or an open file, not {type(file).__name__}")


def _blocks(file: File, count: Callable[[int], object]) -> Iterator[bytes]:
    """The bytes of a file. Only one that was opened here is closed."""
    if isinstance(file, BYTES):
        file = io.BytesIO(file)
    with open(file, "rb") if isinstance(file, PATHS) else nullcontext(file) as opened:
        while read := opened.read(BLOCK_SIZE):
            block = read.encode() if isinstance(read, str) else read
            count(len(block))
            yield block


def reader(
    file: File, encoding: str | None, count: Callable[[int], object] = int
) -> _native.Reader:
    """A reader that tells `count` how many bytes it takes. Text has been decoded already."""
    is_text = not isinstance(file, (*PATHS, *BYTES)) and isinstance(file.read(0), str)
    return _native.Reader(_blocks(file, count), "utf-8" if is_text else encoding)


def _records(file: File, encoding: str | None) -> Iterator[Record]:
    return iter(reader(file, encoding).record, None)


def read_records(file: File, *, encoding: str | None = None) -> Iterator[Record]:
    """The games of a GIB or PGN file, read one at a time from a path, bytes or an open file.

    The format and the encoding come from the content, unless `encoding` names one. It raises only
    for a file that holds no games: a damaged game comes with its `error`.
    """
    check_file(file)
    return Resumable(partial(_records, file, encoding), isinstance(file, (*PATHS, *BYTES)))


def record_tag(record: Tagged, name: str) -> str | None:
    """A tag of a record or a tree, under either format's name: "White" finds Cho's player."""
    return _native.tag_value(record.tags, name)
