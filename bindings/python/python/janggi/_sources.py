"""The games of folders, paths, bytes and open files, in order."""

from __future__ import annotations

import io
import operator
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from itertools import islice
from typing import Protocol, TypeAlias, TypeVar

from . import _native
from ._errors import JanggiError, misuse
from ._record import Record

BLOCK_SIZE = 1 << 16


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


File: TypeAlias = "str | os.PathLike[str] | bytes | bytearray | memoryview | Readable"
Source: TypeAlias = "File | Record"
Shard: TypeAlias = tuple[int, int]
"""Which part of the games to take, from 0, and how many parts there are."""

PATHS = (str, os.PathLike)
BYTES = (bytes, bytearray, memoryview)

T = TypeVar("T")


def check_file(file: object) -> None:
    """Raises now what reading would raise only later."""
    if isinstance(file, str) and "\n" in file:
        raise misuse("a str is a file's path: give the text of records as text.encode()")
    if isinstance(file, PATHS):
        os.stat(file)
    elif not isinstance(file, BYTES) and not hasattr(file, "read"):
        raise TypeError(f"expected a path, bytes or an open file, not {type(file).__name__}")


def check_options(encoding: str | None, shard: Shard) -> None:
    _native.Reader(iter(()), encoding)
    if not isinstance(shard, (tuple, list)) or len(shard) != 2:
        raise TypeError(f"shard must be a pair (index, count), not {shard!r}")
    if not 0 <= operator.index(shard[0]) < operator.index(shard[1]):
        raise misuse(f"shard must be (index, count) with 0 <= index < count, not {shard}")


def share_of(games: Iterable[T], shard: Shard) -> Iterator[T]:
    """Games are dealt in turn, so that the parts are even however the files are sized."""
    return islice(games, shard[0], None, shard[1])


def is_folder(source: object) -> bool:
    return isinstance(source, PATHS) and os.path.isdir(source)


def _files_in(folder: str, seen: set[str]) -> Iterator[str]:
    """The record files at any depth, by name. A folder that links lead to again is read once."""
    seen.add(os.path.realpath(folder))
    # macOS leaves a hidden ._ file beside each that it copies.
    for name in sorted(name for name in os.listdir(folder) if not name.startswith(".")):
        path = os.path.join(folder, name)
        if os.path.isdir(path):
            if os.path.realpath(path) not in seen:
                yield from _files_in(path, seen)
        elif name.lower().endswith((".gib", ".pgn")):
            os.stat(path)
            yield path


def files_of(file: File) -> list[File]:
    """A folder's record files, or else the file itself."""
    check_file(file)
    if not isinstance(file, PATHS) or not is_folder(file):
        return [file]
    found: list[File] = list(_files_in(os.fspath(file), set()))
    if not found:
        raise misuse(f"there is no .gib or .pgn file in {os.fspath(file)}")
    return found


def unfolded(sources: Iterable[Source]) -> Iterator[Source]:
    """The sources, with each folder's record files in its place."""
    for source in sources:
        yield from [source] if isinstance(source, Record) else files_of(source)


def name_of(source: Source, place: int) -> str:
    name = os.fspath(source) if isinstance(source, PATHS) else getattr(source, "name", None)
    return name if isinstance(name, str) else f"<source {place}>"


def _blocks(file: File, count: Callable[[int], object]) -> Iterator[bytes]:
    """The bytes of a file. Only one that was opened here is closed."""
    if isinstance(file, BYTES):
        file = io.BytesIO(file)
    with open(file, "rb") if isinstance(file, PATHS) else nullcontext(file) as opened:
        while read := opened.read(BLOCK_SIZE):
            block = read.encode() if isinstance(read, str) else read
            count(len(block))
            yield block


def games_in(
    file: File, encoding: str | None, count: Callable[[int], object] = int
) -> Iterator[_native.Text | JanggiError]:
    """Each game's text, or the error of a file that holds none. `count` is told the bytes read."""
    is_decoded = not isinstance(file, (*PATHS, *BYTES)) and isinstance(file.read(0), str)
    reader = _native.Reader(_blocks(file, count), "utf-8" if is_decoded else encoding)
    try:
        yield from iter(reader.next_text, None)
    except JanggiError as error:
        yield error
