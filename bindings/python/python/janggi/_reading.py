"""Records from a folder, a path, bytes or an open file."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Protocol

from . import _native
from ._damage import Damage, warn
from ._errors import JanggiError
from ._record import Record
from ._resumable import Resumable
from ._sources import (
    BYTES,
    PATHS,
    File,
    Shard,
    check_options,
    files_of,
    games_in,
    is_folder,
    name_of,
    share_of,
)


class Tagged(Protocol):
    tags: list[tuple[str, str]]


def _texts(files: list[File], in_folder: bool, encoding: str | None) -> Iterator[_native.Text]:
    for place, file in enumerate(files):
        for text in games_in(file, encoding):
            if not isinstance(text, JanggiError):
                yield text
            elif in_folder:
                warn(Damage(name_of(file, place), None, text))
            else:
                raise text


def _records(
    files: list[File], in_folder: bool, encoding: str | None, shard: Shard
) -> Iterator[Record]:
    return (text.record() for text in share_of(_texts(files, in_folder, encoding), shard))


def read_records(
    file: File, *, encoding: str | None = None, shard: Shard = (0, 1)
) -> Iterator[Record]:
    """The games of GIB or PGN files, one at a time, from a folder, a path, bytes or an open file.

    The format and the encoding come from the content, unless `encoding` names one. A damaged game
    comes with its `error`. A file that holds no games raises, or in a folder is skipped with a
    `DamageWarning`. `shard=(index, count)` takes one of `count` even parts of the games.
    """
    check_options(encoding, shard)
    start = partial(_records, files_of(file), is_folder(file), encoding, shard)
    return Resumable(start, isinstance(file, (*PATHS, *BYTES)))


def record_tag(record: Tagged, name: str) -> str | None:
    """A tag of a record or a tree, under either format's name: "White" finds Cho's player."""
    return _native.tag_value(record.tags, name)
