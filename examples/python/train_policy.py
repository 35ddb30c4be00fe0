"""Trains a small network to guess the next move, with NumPy alone, and tries it on other games.

python train_policy.py RECORDS [--epochs N] [--out policy.npz]
"""

import argparse
import sys
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

import janggi

Floats = NDArray[np.float32]
Rows = tuple[NDArray[np.uint8], NDArray[np.bool_], NDArray[np.int64]]

# The pieces of both sides, and the last two plies.
PLANES = 16
HIDDEN = 128
RATE = 0.002
ROWS_A_STEP = 256


class Policy:
    """One hidden layer, which learns by RMSProp."""

    def __init__(self, random: np.random.Generator) -> None:
        shapes = [(PLANES * 90, HIDDEN), (HIDDEN, len(janggi.ACTIONS))]
        self.weights = [random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.scales = [np.zeros_like(weights) for weights in self.weights]

    def forward(self, planes: NDArray[np.uint8], masks: NDArray[np.bool_]) -> list[Floats]:
        """The inputs, the hidden layer, and each action's probability."""
        inputs = planes[:, :PLANES].reshape(-1, PLANES * 90).astype(np.float32)
        hidden = np.maximum(inputs @ self.weights[0], 0)
        logits = np.where(masks, hidden @ self.weights[1], np.float32(-np.inf))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return [inputs, hidden, odds / odds.sum(axis=1, keepdims=True)]

    def learn(self, rows: Rows) -> None:
        planes, masks, actions = rows
        inputs, hidden, errors = self.forward(planes, masks)
        errors[np.arange(len(actions)), actions] -= 1
        slopes = inputs.T @ (errors @ self.weights[1].T * (hidden > 0)), hidden.T @ errors
        for weights, scale, slope in zip(self.weights, self.scales, slopes, strict=True):
            scale += 0.02 * (slope * slope + 1e-12 - scale)
            weights -= RATE * slope / (np.sqrt(scale) + 1e-3)


def rows_of(
    records: str, random: np.random.Generator, damage: set[janggi.Damage], *, held_out: bool
) -> Iterator[Rows]:
    """One game in ten is held out whole, and its copies with it, since collections repeat games."""
    chunks = janggi.records_to_arrays(
        records, mirror=not held_out, chunk_size=32768, on_damage=damage.add
    )
    for chunk in chunks:
        wanted = random.permutation(np.flatnonzero((chunk.game_ids % 10 == 9) == held_out))
        for first in range(0, len(wanted), ROWS_A_STEP):
            rows = wanted[first : first + ROWS_A_STEP]
            yield chunk.planes[rows], chunk.masks[rows], chunk.actions[rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", help="a GIB or PGN file of many games, or a folder")
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--out", help="where to save the weights")
    arguments = parser.parse_args()

    random = np.random.default_rng(0)
    policy = Policy(random)
    damage: set[janggi.Damage] = set()
    for epoch in range(1, arguments.epochs + 1):
        for rows in rows_of(arguments.records, random, damage, held_out=False):
            policy.learn(rows)
        count, right, lucky = 0, 0, 0.0
        for planes, masks, actions in rows_of(arguments.records, random, damage, held_out=True):
            count += len(actions)
            right += (policy.forward(planes, masks)[-1].argmax(axis=1) == actions).sum()
            lucky += (1 / masks.sum(axis=1)).sum()
        if not count:
            parser.error("no game is left to hold out: give more games")
        print(
            f"epoch {epoch}: held-out accuracy {right / count:.1%} on {count} moves;"
            f" a random legal move gets {lucky / count:.1%}"
        )
    for report in sorted(map(str, damage)):
        print(report, file=sys.stderr)
    if arguments.out:
        np.savez(arguments.out, *policy.weights)


if __name__ == "__main__":
    main()
