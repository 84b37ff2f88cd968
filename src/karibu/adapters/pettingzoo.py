"""The games as PettingZoo environments, in which the agents take turns."""

from karibu.adapters.extras import require

require("pettingzoo", extra="pettingzoo")

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from karibu.adapters.core.episode import Episode
from karibu.adapters.environment import (
    RENDER_MODES,
    checked_render_mode,
    dealer_for,
    observation_box,
    rendered,
    start_in,
)
from karibu.adapters.spaces import Spaces, array_of
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.spelling import unknown
from karibu.engine.state import NOBODY, Json

__all__ = ["env"]


def env(
    game: str,
    players: int | None = None,
    rules: str | Json | None = "standard",
    render_mode: str | None = None,
) -> "TurnsEnv":
    """An AEC environment, whose agents are `player_0`, `player_1` and so on, by seat."""
    return TurnsEnv(game, players, rules, render_mode)


class TurnsEnv(AECEnv):  # type: ignore[misc]
    """It checks actions and the order of calls itself, since PettingZoo's wrappers cost more than a step."""

    def __init__(
        self, game: str, players: int | None, rules: str | Json | None, render_mode: str | None
    ) -> None:
        super().__init__()
        self._dealer = dealer_for(game, players, rules)
        self._episode: Episode | None = None
        self.render_mode = checked_render_mode(render_mode)
        self.spaces = Spaces(game)
        self.metadata = {
            "name": f"karibu_{self.spaces.game}_v{self.spaces.version}",
            "render_modes": RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self._seats = {f"player_{seat}": seat for seat in range(self._dealer.players)}
        self.possible_agents = list(self._seats)
        actions = len(self.spaces.moves)
        self.action_spaces: dict[str, Discrete[np.int64]] = {
            agent: Discrete(actions) for agent in self._seats
        }
        self.observation_spaces = {
            agent: Dict(observation=observation_box(self.spaces), action_mask=Box(0, 1, (actions,), np.int8))
            for agent in self._seats
        }
        self.state_space = observation_box(self.spaces, len(self._seats))

    @property
    def game(self) -> Game:
        """A copy of the game in play, for its views and its record."""
        return self._begun().game.copy()

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """A seed governs this game and those after it. The option `position` starts this one there."""
        start = start_in(options, self._dealer)
        if seed is not None:
            self._dealer.seed(seed)
        self._episode = self._dealer.deal(start)
        self.agents = list(self._seats)
        self.agent_selection = self.agents[self._episode.to_move()]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._begun()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        self._begun()
        return super().last(observe)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        episode, seat = self._begun(), self._seats.get(agent)
        if seat is None:
            raise unknown("unknown-name", agent, self.possible_agents, "agent")
        return {
            "observation": array_of(episode.observation(seat), np.int16),
            "action_mask": array_of(episode.mask(seat), np.int8),
        }

    def state(self) -> NDArray[np.int16]:
        """Every seat's observation, end to end, for a critic that may see all the hands."""
        episode = self._begun()
        return np.concatenate(
            [array_of(episode.observation(seat), np.int16) for seat in self._seats.values()]
        )

    def step(self, action: object) -> None:
        """An illegal action raises IllegalMove, and changes nothing."""
        episode = self._begun()
        if episode.to_move() == NOBODY:
            if not self.agents:
                raise InvalidInput("adapters-reset-first")
            self._was_dead_step(action)
            return
        episode.make(episode.checked(action))
        seat = episode.to_move()
        if seat == NOBODY:
            self._settle(episode)
        else:
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        """What a spectator sees."""
        return rendered(self._begun().game, None, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""

    def _begun(self) -> Episode:
        if self._episode is None:
            raise InvalidInput("adapters-reset-first")
        return self._episode

    def _settle(self, episode: Episode) -> None:
        self.rewards = dict(zip(self.agents, episode.rewards(), strict=True))
        self._accumulate_rewards()
        ended = self.truncations if episode.is_stopped() else self.terminations
        ended.update(dict.fromkeys(self.agents, True))
