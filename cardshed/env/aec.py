"""One compiled table behind PettingZoo's turn-by-turn interface."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from cardshed.workers.bots.search.basics import Array
from cardshed.workers.lab.env.batch import Tables

_RENDER_MODES = ["ansi", "human"]


class _Actions(spaces.Discrete):  # type: ignore[type-arg,unused-ignore]
    """Tools such as PettingZoo's `state_test` sample without a mask, and expect an action that can be taken."""

    legal: Array | None = None
    """The mask, while the agent is in turn."""

    def sample(self, mask: Array | None = None, *arguments: Any, **more: Any) -> Any:
        is_bare = mask is None and all(value is None for value in (*arguments, *more.values()))
        return super().sample(self.legal if is_bare else mask, *arguments, **more)


class CardshedEnv(AECEnv[str, dict[str, Array], Any]):  # type: ignore[misc]
    """An episode is a round. When it ends, all agents end, and each is rewarded with its points."""

    def __init__(
        self,
        game: str,
        seats: int,
        rules: Mapping[str, Any] | None,
        style: str | None,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode is {' or '.join(_RENDER_MODES)}, not {render_mode!r}")
        self.tables = Tables(game, 1, seats, rules, style)
        self.tables.seed(None)
        self.encoding, self.render_mode = self.tables.encoding, render_mode
        name = f"{self.encoding.game}_v0"
        self.metadata = {"name": name, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        size, actions = self.encoding.size, len(self.encoding.actions)
        self.action_spaces = {agent: _Actions(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-127, 127, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(-127, 127, (seats * size,), np.int8)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self.tables.seed(seed)
        self.tables.deal(np.arange(1))
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._begin_turn()

    def observe(self, agent: str) -> dict[str, Array]:
        """The mask of an agent that is not in turn is empty, since it would tell of another's hand."""
        observation = self.tables.observe(np.array([self.possible_agents.index(agent)]))[0]
        return {
            "observation": observation,
            "action_mask": self._mask * np.int8(agent == self.agent_selection),
        }

    def state(self) -> Array:
        """Every agent's observation, end to end. It shows all hands, so it is for a critic and not for a policy."""
        return np.concatenate([self.observe(agent)["observation"] for agent in self.possible_agents])

    def step(self, action: Any) -> None:
        """Raises IllegalMove for an action outside the mask, and then changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.tables.play([action])
        if self.tables.states["remaining"][0]:
            self._begin_turn()
        else:
            self._end_round()
        if self.render_mode == "human":
            self.render()

    def _begin_turn(self) -> None:
        self.agent_selection = self.possible_agents[self.tables.states["turn"][0]]
        self._allow(self.tables.list_moves()[0].astype(np.int8))

    def _allow(self, mask: Array) -> None:
        self._mask = mask
        for agent, space in self.action_spaces.items():
            space.legal = mask if agent == self.agent_selection and mask.any() else None

    def _end_round(self) -> None:
        state = self.tables.states[0]
        for seat, agent in enumerate(self.agents):
            self.rewards[agent], self.terminations[agent] = float(state["points"][seat]), True
            self.infos[agent] = {"place": int(state["places"][seat])}
        self._allow(np.zeros_like(self._mask))
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The selected agent's observation, a part a line."""
        if self.render_mode is None:
            return None
        seen = self.observe(self.agent_selection)["observation"]
        parts = (f"{name:18}{' '.join(map(str, seen[part]))}" for name, part in self.encoding.layout.items())
        text = "\n".join([self.agent_selection, *parts])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""
