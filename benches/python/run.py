"""Measures the Python package beside pyffish and pgx. `cargo xtask bench python` runs this."""

import itertools
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

import jax
import numpy as np
import pgx
import pyffish

import janggi

ROUNDS = 5
SECONDS = 1.0
GAMES = 1024
COLLECTION = Path("../shared/records")

# Does some work, and returns how many plies it was and how long they took.
Work = Callable[[], tuple[int, float]]


def rate(work: Work) -> float:
    plies, seconds = 0, 0.0
    while seconds < SECONDS:
        more, taken = work()
        plies, seconds = plies + more, seconds + taken
    return plies / seconds


def batch_step(threads: int) -> Work:
    """Choosing the actions is the model's work, and is not timed."""
    batch = janggi.Batch(GAMES, rules="points", seed=0, threads=threads)

    def work() -> tuple[int, float]:
        actions = batch.random_actions()
        started = perf_counter()
        batch.step(actions)
        return GAMES, perf_counter() - started

    return work


def random_game() -> tuple[int, float]:
    started, game = perf_counter(), janggi.Game(rules="points")
    while game.ply() < 200 and not game.outcome():
        game.play(random.choice(game.legal_actions()))
    return game.ply(), perf_counter() - started


def arrays(records: Path) -> Work:
    def work() -> tuple[int, float]:
        started = perf_counter()
        rows = sum(len(chunk) for chunk in janggi.records_to_arrays(records))
        return rows, perf_counter() - started

    return work


def pyffish_game() -> tuple[int, float]:
    started, fen, plies = perf_counter(), pyffish.start_fen("janggi"), 0
    while plies < 100 and (moves := pyffish.legal_moves("janggi", fen, [])):
        fen, plies = pyffish.get_fen("janggi", fen, [random.choice(moves)]), plies + 1
    return plies, perf_counter() - started


def pgx_step() -> Work:
    """Compiled beforehand, and free to use every core. Its games restart every 40 steps."""
    chess = pgx.make("chess")
    start = jax.jit(jax.vmap(chess.init))(jax.random.split(jax.random.PRNGKey(0), GAMES))
    step = jax.jit(jax.vmap(chess.step))
    state, count, noise = start, itertools.count(1), np.random.default_rng(0)

    def work() -> tuple[int, float]:
        nonlocal state
        state = state if next(count) % 40 else start
        legal = np.asarray(state.legal_action_mask)
        actions = jax.numpy.asarray((legal * noise.random(legal.shape)).argmax(axis=1))
        started = perf_counter()
        state = jax.block_until_ready(step(state, actions))
        return GAMES, perf_counter() - started

    work()
    return work


def generated(folder: Path) -> Path:
    print(f"{COLLECTION} is not there, so the records are random games.")
    batch = janggi.Batch(2000, rules="points", seed=0)
    for _ in range(100):
        batch.step(batch.random_actions())
    records = [janggi.game_to_record(batch.game(index)) for index in range(len(batch))]
    (folder / "games.gib").write_bytes(janggi.write_records(records, "gib", encoding="cp949"))
    return folder


def peak_megabytes(records: Path, copies: int) -> float:
    """From /proc, since getrusage counts what this process held when it forked."""
    program = (
        "import janggi, sys\n"
        "for _ in janggi.records_to_arrays(sys.argv[1:]): pass\n"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    return (
        int(subprocess.check_output([sys.executable, "-c", program, *[records] * copies]))
        * 1.024e-3
    )


def main(records: Path) -> None:
    works = {
        "step": batch_step(1),
        "two threads": batch_step(2),
        "pgx": pgx_step(),
        "game": random_game,
        "pyffish": pyffish_game,
        "arrays": arrays(records),
    }
    rounds = [{name: rate(work) for name, work in works.items()} for _ in range(ROUNDS)]
    for title, ours, peer in [
        ("Batch.step, beside pyffish", "step", "pyffish"),
        ("Batch.step, beside pgx's chess", "step", "pgx"),
        ("Random games through Game, beside pyffish", "game", "pyffish"),
        ("Records to arrays, beside pyffish", "arrays", "pyffish"),
        ("Batch.step on two threads, beside one", "two threads", "step"),
    ]:
        above, below = (statistics.median(rates[name] for rates in rounds) for name in (ours, peer))
        lead = statistics.median(rates[ours] / rates[peer] for rates in rounds)
        print(f"{title:44}{above:12,.0f} plies/s{below:12,.0f} plies/s{lead:12,.2f} times")
    if sys.platform == "linux":
        once, tenfold = peak_megabytes(records, 1), peak_megabytes(records, 10)
        print(f"Peak memory for records to arrays: {once:.0f} MB; ten times over, {tenfold:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(COLLECTION if COLLECTION.is_dir() else generated(Path(scratch)))
