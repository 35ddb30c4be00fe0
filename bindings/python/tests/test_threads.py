"""Every object, shared by threads that switch as often as they can."""

import contextlib
import signal
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from files import SAMPLES

import janggi

PASS = janggi.ACTIONS.index("pass")
GAMES = (SAMPLES / "games.gib").read_bytes() * 10


@contextlib.contextmanager
def switching_every(seconds):
    interval = sys.getswitchinterval()
    sys.setswitchinterval(seconds)
    try:
        yield
    finally:
        sys.setswitchinterval(interval)


def together(work):
    with switching_every(1e-6), ThreadPoolExecutor(4) as threads:
        return [item for part in threads.map(lambda _: work(), range(4)) for item in part]


def test_threads_share_out_a_reading():
    records = janggi.read_records(GAMES)
    found = together(lambda: [record.game_id for record in records])
    assert Counter(found) == Counter(record.game_id for record in janggi.read_records(GAMES))

    def sums(chunks):
        return [(chunk.actions.tobytes(), int(chunk.planes.sum())) for chunk in chunks]

    shared, alone = (janggi.records_to_arrays(GAMES, rules="free", chunk_size=64) for _ in "ab")
    assert sorted(together(lambda: sums(shared))) == sorted(sums(alone))


def test_threads_share_a_game():
    game = janggi.Game(rules="free")

    def work():
        for _ in range(100):
            game.pass_()
            with pytest.raises(janggi.JanggiError):
                game.play("e5e6")
            yield game.perft(2), game.snapshot(), janggi.game_to_record(game), game.planes()

    assert {count for count, *_ in together(lambda: list(work()))} == {1024}
    assert game.moves() == ["pass"] * 400


def test_threads_share_a_batch_and_a_pool():
    batch, pool = janggi.Batch(64, rules="free"), janggi.Pool()
    roots, passes = pool.add(batch).ids, np.full(64, PASS)

    def work():
        for _ in range(50):
            batch.step(passes)
            assert (batch.masks.sum(axis=1) == 32).all() and batch.game(0).ply()
            yield from pool.expand(roots, passes).ids.tolist()

    assert len(set(together(lambda: list(work())))) == len(pool) - 64 == 200 * 64
    assert batch.game(63).ply() == 200


def test_threads_share_a_tree():
    tree, moves = janggi.GameTree(), janggi.Game().legal_moves()

    def work():
        return [(tree.root.add(move).move, tree.to_record().moves) for move in moves * 3]

    assert Counter(move for move, _ in together(work)) == Counter(moves * 12)
    assert [node.move for node in tree.root.children] == moves


# NumPy gives the GIL up too, so each native call is made without it.
@pytest.mark.parametrize("call", ["step", "expand"])
def test_many_positions_at_once_let_other_threads_run(call):
    batch, pool = janggi.Batch(4096, rules="free"), janggi.Pool()
    ids, actions = pool.add(batch).ids, np.full(4096, PASS)
    arrays = np.zeros(4096, np.int64), batch.planes, batch.masks.view(np.uint8)
    begin, has_run = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: (begin.wait(), has_run.set()))
    # With no switch by the clock, the other thread runs only where the GIL is given up.
    with switching_every(1000):
        other.start()
        begin.set()
        for _ in range(200):
            if call == "step":
                batch._games.step(actions, *arrays)
            else:
                pool._forest.expand(ids, actions)
            if ran := has_run.is_set():
                break
    other.join()
    assert ran


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize("call", ["perft(12)", "perft_move('pass', 12)"])
def test_ctrl_c_stops_perft(call):
    # With no switch by the clock, the second thread speaks only once the count has begun.
    program = f"""
import janggi, signal, sys, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.setswitchinterval(1000)
game, begin = janggi.Game(), threading.Event()
threading.Thread(target=lambda: (begin.wait(), print("counting", flush=True))).start()
begin.set()
game.{call}
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], text=True, **pipes) as child:
        try:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            assert "KeyboardInterrupt" in child.communicate(timeout=60)[1]
        finally:
            child.kill()
