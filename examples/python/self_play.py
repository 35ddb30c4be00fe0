"""Plays games in several processes, and writes them to a file that train_policy.py can learn from.

python self_play.py OUT.pgn [--games N] [--processes N] [--policy policy.npz]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from train_policy import Policy

import janggi

# Where each action arrives, as the mover sees the board. The pass has no point, and gets a1.
TARGETS = np.array([janggi.move_to_number(move) % 90 for move in janggi.ACTIONS])
# The worth of the enemy's planes: general, guard, chariot, cannon, horse, elephant and soldier.
WORTH = np.array([50, 3, 13, 7, 5, 3, 2], np.float32)


def greedy(batch: janggi.Batch) -> NDArray[np.float32]:
    """Scores that favour taking the best piece, and then going forward."""
    prey = WORTH @ batch.planes[:, 7:14].reshape(len(batch), 7, 90)
    scores: NDArray[np.float32] = (prey + np.arange(90) // 9)[:, TARGETS]
    return scores


def play(weights: str | None, count: int, seed: np.random.SeedSequence) -> list[janggi.Record]:
    """The first game of each of `count` boards, so that short games are not favoured."""
    random = np.random.default_rng(seed.spawn(1)[0])
    policy = Policy(random)
    if weights:
        policy.weights = list(np.load(weights).values())
    formations = janggi.FORMATIONS
    batch = janggi.Batch(count, max_plies=200, cho=formations, han=formations, seed=seed)
    records: dict[int, janggi.Record] = {}
    while len(records) < count:
        if weights:
            scores = np.log(policy.forward(batch.planes, batch.masks)[-1] + 1e-9)
        else:
            scores = greedy(batch)
        # The best score after Gumbel noise is a sample from the scores' softmax.
        noisy = np.full(batch.masks.shape, -np.inf)
        noisy[batch.masks] = scores[batch.masks] + random.gumbel(size=batch.masks.sum())
        _, done = batch.step(noisy.argmax(axis=1))
        for index in np.flatnonzero(done).tolist():
            if index not in records and (game := batch.ended_game(index)):
                records[index] = janggi.game_to_record(game)
    return list(records.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--policy", help="weights from train_policy.py; else a greedy player")
    arguments = parser.parse_args()

    counts = [min(64, arguments.games - first) for first in range(0, arguments.games, 64)]
    seeds = np.random.SeedSequence(0).spawn(len(counts))
    with ProcessPoolExecutor(arguments.processes) as pool:
        parts = pool.map(partial(play, arguments.policy), counts, seeds)
        records = [record for part in parts for record in part]
    arguments.out.write_bytes(janggi.write_records(records, "pgn"))
    results = [record.result for record in records]
    print(f"{len(records)} games: Cho won {results.count('cho')}, Han {results.count('han')}")


if __name__ == "__main__":
    main()
