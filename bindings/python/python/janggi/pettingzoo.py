"""Janggi as a PettingZoo environment. It needs the extra janggi-rules[pettingzoo]."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._batch import Batch
from ._columns import DEFAULT_RULES, PLANES_SHAPE
from ._errors import misuse
from ._native import ACTIONS, Game
from ._values import Rules
from ._words import Side

__all__ = ["env", "raw_env"]


def env(**options: Any) -> AECEnv:
    """A `raw_env` with these options, which refuses calls that come out of order."""
    return OrderEnforcingWrapper(raw_env(**options))


class raw_env(AECEnv):  # type: ignore[misc]  # noqa: N801
    """One game between the agents "cho" and "han". The options are those of `Batch`.

    An agent observes its planes and mask from its own seat, and acts by an index into `ACTIONS`.
    The planes come first, as (32, 10, 9), unlike those of PettingZoo's own board games. An illegal
    action raises a `JanggiError`, and changes nothing.
    """

    metadata = {  # noqa: RUF012
        "name": "janggi_v1",
        "render_modes": ["ansi", "human"],
        "render_fps": 2,
        "is_parallelizable": False,
    }

    game: Game
    """A copy of the game as it stands."""

    def __init__(
        self,
        *,
        rules: Rules = DEFAULT_RULES,
        cho: str | Sequence[str] | None = None,
        han: str | Sequence[str] | None = None,
        fen: str | Sequence[str] | None = None,
        max_plies: int = 400,
        seed: int | np.random.SeedSequence | None = None,
        threads: int = 1,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise misuse(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}")
        self.render_mode = render_mode
        self._batch = Batch(
            1,
            rules=rules,
            cho=cho,
            han=han,
            fen=fen,
            max_plies=max_plies,
            seed=seed,
            threads=threads,
        )
        self.possible_agents = ["cho", "han"]
        self.action_spaces = {side: spaces.Discrete(len(ACTIONS)) for side in self.possible_agents}
        self.observation_spaces = {
            side: spaces.Dict(
                observation=spaces.Box(0, 1, PLANES_SHAPE, np.uint8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for side in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._batch.reset(seed=seed)
        self.game = self._batch.game(0)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.game.turn()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {side: {} for side in self.agents}

    def observe(self, agent: Side) -> dict[str, NDArray[Any]]:
        mask = self.game.mask() & (agent == self.game.turn())
        return {"observation": self.game.planes(side=agent), "action_mask": mask.astype(np.int8)}

    def step(self, action: Any) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        (reward,), (done,) = self._batch.step([action])
        self.game = self._batch.ended_game(0) or self._batch.game(0)
        self.agent_selection = self.game.turn()
        if done:
            is_cut_off = bool(self._batch.truncated[0])
            self.rewards = {
                side: float(reward if side == mover else -reward) for side in self.agents
            }
            self.terminations = dict.fromkeys(self.agents, not is_cut_off)
            self.truncations = dict.fromkeys(self.agents, is_cut_off)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board with Han at the top, in the letters of a FEN. "human" prints it."""
        if self.render_mode is None:
            return None
        ranks = self.game.fen().split()[0].split("/")
        points = ("".join("." * int(c) if c.isdigit() else c for c in rank) for rank in ranks)
        text = "\n".join(" ".join(rank) for rank in points)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""
