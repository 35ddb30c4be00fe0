"""Records as training arrays, a chunk at a time."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._columns import at_least_one, empty_masks, empty_planes
from ._errors import JanggiError, misuse
from ._reading import BYTES, PATHS, File, check_file, reader
from ._record import Record
from ._resumable import Resumable
from ._values import Rules

Source: TypeAlias = "File | Record"


@dataclass(eq=False, repr=False)
class Chunk:
    """Training examples, a row each. All are seen from the seat of the row's side to move."""

    planes: NDArray[np.uint8]
    """The position before the move: (rows, 32, 10, 9)."""
    masks: NDArray[np.bool_]
    """Which of `ACTIONS` were legal: (rows, 2451)."""
    actions: NDArray[np.int64]
    """The index into `ACTIONS` that was played."""
    results: NDArray[np.float32]
    """1 if the side to move went on to win, -1 if it lost, and otherwise 0."""
    has_result: NDArray[np.bool_]
    """False where that 0 is no draw, but a game without a result."""
    files: NDArray[np.object_]
    """The path of the row's file; None for bytes, a record or a nameless file."""
    games: NDArray[np.int64]
    """The game's place in its file, from 0. For records, the place among the sources."""
    plies: NDArray[np.int32]
    """How many plies came before the move, which is `record.moves[ply]`."""
    mirrored: NDArray[np.bool_]
    """Whether left and right are exchanged."""

    def __len__(self) -> int:
        return len(self.actions)

    def __repr__(self) -> str:
        return f"<janggi.Chunk of {len(self)} rows>"


class Damage(NamedTuple):
    """A game that gave no rows, since it is damaged or the rules refuse one of its moves."""

    file: str | None
    game: int | None
    """As in `Chunk.games`; None if the file holds no games at all."""
    error: JanggiError

    def __str__(self) -> str:
        places = [self.file, None if self.game is None else f"game {self.game}"]
        return ": ".join(filter(None, [*places, self.error.message]))


class DamageWarning(UserWarning):
    """A `Damage` that no `on_damage` was given for."""


class Progress(NamedTuple):
    """How far `records_to_arrays` has come."""

    games: int
    """The games read, damaged ones included."""
    rows: int
    bytes_read: int
    total_bytes: int | None
    """None unless the sources are paths or bytes, alone or in a list."""


def records_to_arrays(
    sources: Source | Iterable[Source],
    *,
    rules: Rules = "free",
    mirror: bool = False,
    chunk_size: int = 4096,
    encoding: str | None = None,
    progress: Callable[[Progress], object] | None = None,
    on_damage: Callable[[Damage], object] | None = None,
) -> Iterator[Chunk]:
    """A row for each move of the games' main lines, in chunks of `chunk_size`; the last has fewer.

    A source is a folder of .gib and .pgn files, a path, bytes, an open file or a `Record`. `rules`
    decide the masks, and a pass that they force gives no row. With `mirror`, each row is followed
    by its mirror image. `progress` is called with each chunk and at the end.

    A game that is damaged, or that the rules refuse, gives no rows. It goes to `on_damage`, or
    else raises a `DamageWarning`.
    """
    # Wrong options are refused now, not at the first chunk.
    _native.Game(rules=rules)
    _native.Reader(iter(()), encoding)
    size = at_least_one("chunk_size", chunk_size)
    if isinstance(sources, (*PATHS, *BYTES, Record)) or hasattr(sources, "read"):
        sources = [sources]  # type: ignore[list-item]
    if isinstance(sources, (list, tuple)):
        sources = list(_unfolded(sources))
    job = _Job(sources, rules, bool(mirror), size, encoding, progress, on_damage or _warn)
    can_restart = isinstance(sources, list) and not any(hasattr(s, "read") for s in sources)
    return Resumable(partial(_chunks, job), can_restart)


class _Job(NamedTuple):
    sources: Iterable[Source]
    rules: Rules
    mirror: bool
    size: int
    encoding: str | None
    progress: Callable[[Progress], object] | None
    on_damage: Callable[[Damage], object]


def _warn(damage: Damage) -> None:
    # With no registry, Python keeps no text of each warning, and shows it on every pass.
    warnings.warn_explicit(f"skipped {damage}", DamageWarning, "janggi.records_to_arrays", 0)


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


def _unfolded(sources: Iterable[Source]) -> Iterator[Source]:
    """The sources, with each folder's record files in its place."""
    for source in sources:
        if isinstance(source, PATHS) and os.path.isdir(source):
            found = list(_files_in(os.fspath(source), set()))
            if not found:
                raise misuse(f"there is no .gib or .pgn file in {os.fspath(source)}")
            yield from found
        else:
            if not isinstance(source, Record):
                check_file(source)
            yield source


def _total_bytes(sources: Iterable[Source]) -> int | None:
    if not isinstance(sources, list) or not all(isinstance(s, (*PATHS, *BYTES)) for s in sources):
        return None
    return sum(os.path.getsize(s) if isinstance(s, PATHS) else len(s) for s in sources)


class _Replays:
    """Each sound game, with its file and its place."""

    def __init__(self, job: _Job) -> None:
        self._job = job
        self.games = 0
        self.bytes_read = 0

    def __iter__(self) -> Iterator[tuple[str | None, int, _native.Replay]]:
        for place, source in enumerate(_unfolded(self._job.sources)):
            name = os.fspath(source) if isinstance(source, PATHS) else getattr(source, "name", None)
            file = name if isinstance(name, str) else None
            read = [(place, self._of(source))] if isinstance(source, Record) else self._in(source)
            for game, replay in read:
                self.games += game is not None
                if isinstance(replay, JanggiError):
                    self._job.on_damage(Damage(file, game, replay))
                elif game is not None:
                    yield file, game, replay

    def _of(self, record: Record) -> _native.Replay | JanggiError:
        try:
            return record.error or _native.Replay(record, self._job.rules)
        except JanggiError as error:
            return error

    def _in(self, file: File) -> Iterator[tuple[int | None, _native.Replay | JanggiError]]:
        games = reader(file, self._job.encoding, self._count)
        try:
            yield from enumerate(iter(partial(games.replay, self._job.rules), None))
        except JanggiError as error:
            yield None, error

    def _count(self, size: int) -> None:
        self.bytes_read += size


def _empty_chunk(size: int) -> Chunk:
    return Chunk(
        planes=empty_planes(size),
        masks=empty_masks(size),
        actions=np.empty(size, np.int64),
        results=np.empty(size, np.float32),
        has_result=np.empty(size, np.bool_),
        files=np.empty(size, np.object_),
        games=np.empty(size, np.int64),
        plies=np.empty(size, np.int32),
        mirrored=np.empty(size, np.bool_),
    )


def _write(job: _Job, replay: _native.Replay, chunk: Chunk, first: int) -> int:
    masks, has_result = chunk.masks.view(np.uint8), chunk.has_result.view(np.uint8)
    mirrored = chunk.mirrored.view(np.uint8)
    columns = chunk.planes, masks, chunk.actions, chunk.results, has_result, chunk.plies, mirrored
    return replay.write(columns, first, job.size, job.mirror)


def _chunks(job: _Job) -> Iterator[Chunk]:
    replays = _Replays(job)
    total_bytes = _total_bytes(job.sources) if job.progress else None
    chunk, filled, rows = _empty_chunk(job.size), 0, 0

    def report() -> None:
        if job.progress:
            job.progress(Progress(replays.games, rows, replays.bytes_read, total_bytes))

    for file, game, replay in replays:
        while True:
            end = _write(job, replay, chunk, filled)
            chunk.files[filled:end], chunk.games[filled:end] = file, game
            filled, rows = end, rows + end - filled
            if filled < job.size:
                break
            report()
            yield chunk
            chunk, filled = _empty_chunk(job.size), 0
    report()
    if filled:
        yield Chunk(*(getattr(chunk, field.name)[:filled].copy() for field in fields(Chunk)))
