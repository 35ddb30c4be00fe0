"""Plays random games through the C library's integer calls, and counts how they end.

python3 random_games.py PATH_TO_LIBRARY [GAMES]
"""

from __future__ import annotations

import ctypes
import random
import sys
from collections import Counter
from ctypes import (
    POINTER,
    byref,
    c_bool,
    c_char,
    c_char_p,
    c_double,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint16,
    c_uint32,
    c_uint64,
    c_void_p,
)

MOVE_LIST_CAPACITY = 1088
SQUARE_COUNT = 90


class Error(ctypes.Structure):
    _fields_ = [
        ("status", c_int32),
        ("square", c_int32),
        ("line", c_uint32),
        ("ply", c_uint32),
        ("reserved", c_uint32 * 4),
        ("detail", c_char * 64),
        ("message", c_char * 512),
    ]


class Options(ctypes.Structure):
    _fields_ = [
        ("size", c_size_t),
        ("rules", c_char_p),
        ("settings", c_void_p),
        ("cho", c_char_p),
        ("han", c_char_p),
        ("fen", c_char_p),
    ]


class Outcome(ctypes.Structure):
    _fields_ = [
        ("winner", c_int32),
        ("reason", c_int32),
        ("points", c_double * 2),
        ("has_points", c_bool),
        ("reserved", c_uint8 * 15),
    ]


def load(path: str) -> ctypes.CDLL:
    """Opens the library and declares the calls used here. A status is ctypes' default result."""
    lib = ctypes.CDLL(path)
    lib.janggi_game_new.argtypes = [POINTER(Options), POINTER(c_void_p), POINTER(Error)]
    lib.janggi_game_free.argtypes = [c_void_p]
    lib.janggi_game_free.restype = None
    lib.janggi_game_legal_actions.argtypes = [c_void_p, c_void_p, c_size_t, POINTER(c_size_t)]
    lib.janggi_game_play.argtypes = [c_void_p, c_uint16, POINTER(Error)]
    lib.janggi_game_outcome.argtypes = [c_void_p, POINTER(Outcome)]
    lib.janggi_game_outcome.restype = c_bool
    lib.janggi_game_board.argtypes = [c_void_p, c_void_p, c_size_t]
    lib.janggi_game_hash.argtypes = [c_void_p]
    lib.janggi_game_hash.restype = c_uint64
    lib.janggi_reason_name.argtypes = [c_int32]
    lib.janggi_reason_name.restype = c_char_p
    return lib


def play_game(lib: ctypes.CDLL, rng: random.Random, boards: dict[int, bytes]) -> str:
    """Plays one game, adds each of its boards under its hash, and returns why it ended."""
    game, error, outcome, count = c_void_p(), Error(), Outcome(), c_size_t()
    moves, board = (c_uint16 * MOVE_LIST_CAPACITY)(), (c_uint8 * SQUARE_COUNT)()
    # Under these rules every game ends by itself.
    options = Options(size=ctypes.sizeof(Options), rules=b"kakao")
    if lib.janggi_game_new(byref(options), byref(game), byref(error)):
        raise ValueError(error.message.decode())
    try:
        while not lib.janggi_game_outcome(game, byref(outcome)):
            lib.janggi_game_board(game, board, len(board))
            boards[lib.janggi_game_hash(game)] = bytes(board)
            lib.janggi_game_legal_actions(game, moves, len(moves), byref(count))
            if lib.janggi_game_play(game, moves[rng.randrange(count.value)], byref(error)):
                raise ValueError(error.message.decode())
    finally:
        lib.janggi_game_free(game)
    reason: bytes = lib.janggi_reason_name(outcome.reason)
    return reason.decode()


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    lib, rng = load(sys.argv[1]), random.Random(1)
    games = int(sys.argv[2]) if len(sys.argv) == 3 else 100
    boards: dict[int, bytes] = {}
    endings = Counter(play_game(lib, rng, boards) for _ in range(games))
    print(f"{games} games, {len(boards)} positions")
    for reason, times in endings.most_common():
        print(f"{times:6} {reason}")


if __name__ == "__main__":
    main()
