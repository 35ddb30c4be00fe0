"""Records as training arrays, a chunk at a time."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._columns import DEFAULT_RULES, at_least_one, empty_masks, empty_planes
from ._damage import Damage, warn
from ._errors import JanggiError
from ._record import Record
from ._resumable import Resumable
from ._sources import (
    BYTES,
    PATHS,
    Shard,
    Source,
    check_options,
    games_in,
    name_of,
    share_of,
    unfolded,
)
from ._values import Rules
from ._words import GameEnding

# Wide enough for any ending, so that every chunk has the same type.
_ENDING = np.array(get_args(GameEnding)).dtype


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
    """False where that 0 is no draw, but a game whose result is missing or in doubt."""
    files: NDArray[np.str_]
    """The path of the row's file. A source with no name is "<source N>", by its place from 0."""
    games: NDArray[np.int64]
    """The game's place in its file, from 0. For records, the place among the sources."""
    plies: NDArray[np.int32]
    """How many plies came before the move, which is `record.moves[ply]`."""
    mirrored: NDArray[np.bool_]
    """Whether left and right are exchanged."""
    game_ids: NDArray[np.uint64]
    """The game's `Record.game_id`: the same for the same start and moves, wherever they are."""
    endings: NDArray[np.str_]
    """The game's `Record.ending`, such as "mate", "resignation" or "time"."""

    def __len__(self) -> int:
        return len(self.actions)

    def __repr__(self) -> str:
        return f"<janggi.Chunk of {len(self)} rows>"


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
    rules: Rules = DEFAULT_RULES,
    mirror: bool = False,
    chunk_size: int = 4096,
    encoding: str | None = None,
    shard: Shard = (0, 1),
    progress: Callable[[Progress], object] | None = None,
    on_damage: Callable[[Damage], object] | None = None,
) -> Iterator[Chunk]:
    """A row for each move of the games' main lines, in chunks of `chunk_size`; the last has fewer.

    A source is a folder of .gib and .pgn files, a path, bytes, an open file or a `Record`. `rules`
    decide the masks, and a pass that they force gives no row. With `mirror`, each row is followed
    by its mirror image. `shard=(index, count)` takes one of `count` even parts of the games.
    `progress` is called with each chunk and at the end.

    A damaged game gives no rows, a game stops before a ply that the rules refuse, and a doubtful
    result is no label. Each of these, and each of a record's warnings, goes to `on_damage`, or else
    raises a `DamageWarning`.
    """
    # Wrong options are refused now, not at the first chunk.
    _native.Game(rules=rules)
    check_options(encoding, shard)
    size = at_least_one("chunk_size", chunk_size)
    if isinstance(sources, (*PATHS, *BYTES, Record)) or hasattr(sources, "read"):
        sources = [sources]  # type: ignore[list-item]
    if isinstance(sources, (list, tuple)):
        sources = list(unfolded(sources))
    job = _Job(sources, rules, bool(mirror), size, encoding, shard, progress, on_damage or warn)
    can_restart = isinstance(sources, list) and not any(hasattr(s, "read") for s in sources)
    return Resumable(partial(_chunks, job), can_restart)


class _Job(NamedTuple):
    sources: Iterable[Source]
    rules: Rules
    mirror: bool
    size: int
    encoding: str | None
    shard: Shard
    progress: Callable[[Progress], object] | None
    on_damage: Callable[[Damage], object]


def _total_bytes(sources: Iterable[Source]) -> int | None:
    if not isinstance(sources, list) or not all(isinstance(s, (*PATHS, *BYTES)) for s in sources):
        return None
    return sum(os.path.getsize(s) if isinstance(s, PATHS) else len(s) for s in sources)


class _Replays:
    """Each game that gives rows, with its file and its place. What is amiss is reported."""

    def __init__(self, job: _Job) -> None:
        self._job = job
        self.games = 0
        self.bytes_read = 0

    def __iter__(self) -> Iterator[tuple[str, int, _native.Replay]]:
        report = self._job.on_damage
        for file, game, found in share_of(self._found(), self._job.shard):
            if isinstance(found, JanggiError):
                report(Damage(file, None, found))
                continue
            self.games += 1
            replay = self._replay(found)
            if isinstance(replay, JanggiError):
                report(Damage(file, game, replay))
                continue
            for error, lost in replay.damage():
                report(Damage(file, game, error, lost))
            yield file, game, replay

    def _found(self) -> Iterator[tuple[str, int, _native.Text | Record | JanggiError]]:
        for place, source in enumerate(unfolded(self._job.sources)):
            file = name_of(source, place)
            if isinstance(source, Record):
                yield file, place, source
            else:
                for game, text in enumerate(games_in(source, self._job.encoding, self._count)):
                    yield file, game, text

    def _replay(self, found: _native.Text | Record) -> _native.Replay | JanggiError:
        try:
            if isinstance(found, Record):
                return _native.Replay(found, self._job.rules)
            return found.replay(self._job.rules)
        except JanggiError as error:
            return error

    def _count(self, size: int) -> None:
        self.bytes_read += size


class _Draft:
    """A chunk while it is filled."""

    def __init__(self, job: _Job) -> None:
        self._job = job
        self.rows = 0
        self._columns = (
            empty_planes(job.size),
            empty_masks(job.size).view(np.uint8),
            np.empty(job.size, np.int64),
            np.empty(job.size, np.float32),
            np.empty(job.size, np.uint8),
            np.empty(job.size, np.int32),
            np.empty(job.size, np.uint8),
        )
        self._games: list[tuple[int, str, int, int, str]] = []

    def fill(self, file: str, game: int, replay: _native.Replay) -> None:
        """Takes the game's next rows, until they or the room end."""
        end = replay.write(self._columns, self.rows, self._job.size, self._job.mirror)
        self._games.append((end - self.rows, file, game, replay.game_id, replay.ending))
        self.rows = end

    def finish(self) -> Chunk:
        # A copy lets go of the room that the last chunk does not need.
        is_full = self.rows == self._job.size
        columns: list[NDArray[Any]] = [
            column if is_full else column[: self.rows].copy() for column in self._columns
        ]
        planes, masks, actions, results, has_result, plies, mirrored = columns
        counts, files, games, game_ids, endings = zip(*self._games, strict=True)
        return Chunk(
            planes=planes,
            masks=masks.view(np.bool_),
            actions=actions,
            results=results,
            has_result=has_result.view(np.bool_),
            files=np.array(files, np.str_).repeat(counts),
            games=np.array(games, np.int64).repeat(counts),
            plies=plies,
            mirrored=mirrored.view(np.bool_),
            game_ids=np.array(game_ids, np.uint64).repeat(counts),
            endings=np.array(endings, _ENDING).repeat(counts),
        )


def _chunks(job: _Job) -> Iterator[Chunk]:
    replays = _Replays(job)
    total_bytes = _total_bytes(job.sources) if job.progress else None
    draft, rows = _Draft(job), 0

    def report() -> None:
        if job.progress:
            job.progress(Progress(replays.games, rows, replays.bytes_read, total_bytes))

    for file, game, replay in replays:
        draft.fill(file, game, replay)
        while draft.rows == job.size:
            rows += job.size
            report()
            yield draft.finish()
            draft = _Draft(job)
            draft.fill(file, game, replay)
    rows += draft.rows
    report()
    if draft.rows:
        yield draft.finish()
