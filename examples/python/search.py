"""Searches hundreds of positions at once by Monte Carlo tree search, with one network call a step.

python search.py [--trees N] [--simulations N] [--policy policy.npz]
"""

import argparse
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from train_policy import Policy

import janggi

Floats: TypeAlias = NDArray[np.float32]
Places: TypeAlias = NDArray[np.int64]
Network: TypeAlias = Callable[[NDArray[np.uint8], NDArray[np.bool_]], tuple[Floats, Floats]]
"""From planes and masks: each action's probability, and the value for the side to move, -1 to 1."""

EXPLORATION = np.float32(1.5)
# Room for the legal actions of nearly every position.
WIDTH = 80
# The worth of the viewer's guards, chariots, cannons, horses, elephants and soldiers.
WORTH = np.array([3, 13, 7, 5, 3, 2], np.float32)


class Trees:
    """A tree for each game, all grown together as AlphaZero grows one.

    The pool holds the positions, and these arrays hold the statistics. They have a row for each
    node, of which the first are the roots, and a column for each of that node's legal actions.
    """

    def __init__(
        self, games: janggi.Batch | Sequence[janggi.Game], network: Network, simulations: int
    ) -> None:
        self.pool, self.network = janggi.Pool(), network
        self.roots: Places = np.arange(len(games))
        self.count = 0
        rows = len(games) * (simulations + 1)
        self.ids = np.zeros(rows, np.int64)
        self.done = np.zeros(rows, np.bool_)
        # Values are kept for Cho, and the sign turns them to the side to move. The sides need not
        # alternate, since some rules force a pass.
        self.values, self.signs = np.zeros((2, rows), np.float32)
        self.best = np.zeros(rows, np.int64)
        self.actions = np.zeros((rows, WIDTH), np.int16)
        self.children = np.zeros((rows, WIDTH), np.int32)
        self.priors, self.visits, self.totals = np.zeros((3, rows, WIDTH), np.float32)
        self.add(self.pool.add(games))
        for _ in range(simulations):
            self.simulate()

    def simulate(self) -> None:
        """Walks down every tree, adds a leaf to each, and carries its value back up."""
        trees = nodes = self.roots
        path, parents = [], self.roots.copy()
        while len(trees):
            path.append((trees, nodes))
            parents[trees] = nodes
            below = self.children[nodes, self.best[nodes]].astype(np.int64)
            goes_on = (below > 0) & ~self.done[below]
            trees, nodes = trees[goes_on], below[goes_on]

        # A line that has ended gets no new leaf, and its result counts again.
        growing = parents[self.children[parents, self.best[parents]] == 0]
        edges = growing, self.best[growing]
        leaves = self.pool.expand(self.ids[growing], self.actions[edges])
        self.children[edges] = added = self.add(leaves)
        results = leaves.rewards * self.signs[growing]
        self.values[added] = np.where(leaves.done, results, self.values[added])

        values = self.values[self.children[parents, self.best[parents]]]
        trees, nodes = np.concatenate(path, axis=1)
        edges = nodes, self.best[nodes]
        self.visits[edges] += 1
        self.totals[edges] += values[trees] * self.signs[nodes]
        self.choose(nodes)

    def add(self, nodes: janggi.Nodes) -> Places:
        """Gives the nodes their rows, with what the network thinks of them."""
        first, self.count = self.count, self.count + len(nodes)
        new = slice(first, self.count)
        probabilities, values = self.network(nodes.planes, nodes.masks)
        self.ids[new], self.done[new], self.signs[new] = nodes.ids, nodes.done, 1 - 2 * nodes.turns
        self.values[new] = values * self.signs[new]

        legal = np.flatnonzero(nodes.masks)
        starts = np.arange(len(nodes) + 1) * janggi.ACTION_COUNT
        counts = np.diff(legal.searchsorted(starts))
        self.widen(counts.max(initial=0))
        is_used = np.arange(self.priors.shape[1]) < counts[:, None]
        self.actions[new][is_used] = legal - starts[:-1].repeat(counts)
        self.priors[new] = -np.inf
        self.priors[new][is_used] = probabilities.take(legal)
        self.best[new] = self.priors[new].argmax(axis=1)
        return np.arange(first, self.count)

    def choose(self, nodes: Places) -> None:
        """Notes the action to try next at each node, so that the way down only looks it up."""
        visits = self.visits[nodes]
        urge = EXPLORATION * np.sqrt(visits.sum(axis=1, keepdims=True))
        # A node's own value counts as one visit to each action, so an untried one is worth that.
        own = (self.values[nodes] * self.signs[nodes])[:, None]
        scores = (self.totals[nodes] + own + urge * self.priors[nodes]) / (visits + 1)
        self.best[nodes] = scores.argmax(axis=1)

    def widen(self, width: int) -> None:
        """Makes room for a position with more legal actions than any before it."""
        if width <= self.priors.shape[1]:
            return
        more = (0, 0), (0, width + 16 - self.priors.shape[1])
        self.priors = np.pad(self.priors, more, constant_values=-np.inf)
        self.actions, self.children = np.pad(self.actions, more), np.pad(self.children, more)
        self.visits, self.totals = np.pad(self.visits, more), np.pad(self.totals, more)

    def best_actions(self) -> Places:
        """The action that each root tried most."""
        most: Places = self.visits[self.roots].argmax(axis=1)
        return np.asarray(self.actions[self.roots, most], np.int64)


def material(planes: NDArray[np.uint8], masks: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """A stand-in for a network: all actions are alike, and the side with more points leads."""
    pieces = planes[:, :14].sum(axis=(2, 3), dtype=np.float32)
    lead = ((pieces[:, 1:7] - pieces[:, 8:14]) * WORTH).sum(axis=1)
    return np.full(masks.shape, 1 / 32, np.float32), np.tanh(lead / 20)


def trained(weights: str) -> Network:
    """The same values, with the probabilities of a network from train_policy.py."""
    policy = Policy(np.random.default_rng())
    policy.weights = list(np.load(weights).values())

    def network(planes: NDArray[np.uint8], masks: NDArray[np.bool_]) -> tuple[Floats, Floats]:
        # A node that is done has no legal action, and its probabilities are never read.
        allowed = masks | ~masks.any(axis=1, keepdims=True)
        return policy.forward(planes, allowed)[-1], material(planes, masks)[1]

    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trees", type=int, default=256)
    parser.add_argument("--simulations", type=int, default=64)
    parser.add_argument("--turns", type=int, default=20)
    parser.add_argument("--policy", help="weights from train_policy.py")
    arguments = parser.parse_args()

    network = trained(arguments.policy) if arguments.policy else material
    batch = janggi.Batch(arguments.trees, cho=janggi.FORMATIONS, han=janggi.FORMATIONS, seed=0)
    for _ in range(2 * arguments.turns):
        actions = batch.random_actions()
        chos = np.flatnonzero(batch.turns == 0)
        if games := [batch.game(index) for index in chos]:
            actions[chos] = Trees(games, network, arguments.simulations).best_actions()
        batch.step(actions)
    games = [batch.ended_game(index) or batch.game(index) for index in range(len(batch))]
    lead = np.mean([game.score("cho") - game.score("han") for game in games])
    print(f"The search leads random play by {lead:.1f} points after {arguments.turns} turns.")


if __name__ == "__main__":
    main()
