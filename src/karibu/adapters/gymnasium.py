"""One seat against Karibu's bots, as a Gymnasium environment. Importing this registers it."""

from karibu.adapters.extras import require

require("gymnasium", extra="pettingzoo")

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from karibu.adapters.core.solo import ANY_SEAT, FINISHED, FORFEITED, GOING_ON, STOPPED, Batch, Solo
from karibu.adapters.environment import (
    RENDER_MODES,
    checked_render_mode,
    dealer_for,
    observation_box,
    rendered,
)
from karibu.adapters.spaces import Spaces, array_of
from karibu.bots import LEVELS, Bot, bot
from karibu.bots.registry import bots_for
from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.spelling import unknown
from karibu.engine.state import Json
from karibu.games.registry import RULEBOOKS

__all__ = ["SeatEnv", "SeatVectorEnv"]

MOST_ENVS = 65_536
_LARGEST_SEED = 1 << 128

Array = NDArray[Any]


class SeatEnv(gymnasium.Env[Array, Any], EzPickle):
    """`opponent` is a level or a bot, and plays every other seat. With no `seat`, each game draws one."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int | None = None,
        rules: str | Json | None = "standard",
        opponent: str | Bot = "random",
        seat: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        EzPickle.__init__(self, game, players, rules, opponent, seat, render_mode)
        self._solo = _solo(game, players, rules, seat)
        self._opponent = opponent
        _seed([self._solo], opponent, None)
        self.render_mode = checked_render_mode(render_mode)
        self.spaces = Spaces(game)
        self.observation_space = observation_box(self.spaces)
        self.action_space = Discrete(len(self.spaces.moves))

    @property
    def game(self) -> Game:
        """A copy of the game in play, for its views and its record."""
        return self._solo.episode.game.copy()

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Array, Json]:
        """A seed governs this game and those after it, the opponent's moves included."""
        if seed is not None:
            seed = bounded(seed, "seed", 0, _LARGEST_SEED)
            super().reset(seed=seed)
            _seed([self._solo], self._opponent, seed)
        self._solo.restart()
        return self._seen()

    def step(self, action: object) -> tuple[Array, float, bool, bool, Json]:
        """Play on to the seat's next real choice. An illegal action loses the game."""
        solo = self._solo
        if solo.standing != GOING_ON:
            raise InvalidInput("adapters-reset-first")
        solo.step(bounded(action, "action", 0, len(self.spaces.moves) - 1))
        observation, info = self._seen()
        return (
            observation,
            solo.reward,
            solo.standing in (FINISHED, FORFEITED),
            solo.standing == STOPPED,
            info,
        )

    def action_masks(self) -> Array:
        """True for each legal action, under the name that sb3-contrib looks for."""
        return array_of(self._solo.episode.mask(self._solo.seat), np.bool_)

    def render(self) -> Any:
        """What the seat sees."""
        return rendered(self._solo.episode.game, self._solo.seat, self.render_mode)

    def _seen(self) -> tuple[Array, Json]:
        solo = self._solo
        if self.render_mode == "human":
            self.render()
        mask = array_of(solo.episode.mask(solo.seat), np.int8)
        info = {"action_mask": mask, "seat": solo.seat, "forfeit": solo.standing == FORFEITED}
        return array_of(solo.episode.observation(solo.seat), np.int16), info


class SeatVectorEnv(VectorEnv[Array, Array, Array]):
    """Many `SeatEnv` games, stepped in one compiled loop. A game that ends starts anew at the next step."""

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        num_envs: int,
        players: int | None = None,
        rules: str | Json | None = "standard",
        opponent: str | Bot = "random",
        seat: int | None = None,
    ) -> None:
        self.num_envs = bounded(num_envs, "num_envs", 1, MOST_ENVS)
        self._batch = Batch([_solo(game, players, rules, seat) for _ in range(self.num_envs)])
        self._opponent = opponent
        _seed(self._batch.solos, opponent, None)
        self._has_begun = False
        self.spaces = Spaces(game)
        self.single_observation_space = observation_box(self.spaces)
        self.single_action_space = Discrete(len(self.spaces.moves))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Array, Json]:
        """Game `n` is dealt as a `SeatEnv` is with the seed `seed + n`."""
        if options:
            raise InvalidInput("adapters-no-options")
        if seed is not None:
            seed = bounded(seed, "seed", 0, _LARGEST_SEED)
            super().reset(seed=seed)
            _seed(self._batch.solos, self._opponent, seed)
        for solo in self._batch.solos:
            solo.restart()
        self._has_begun = True
        return self._seen(array_of(self._batch.standings(), np.int64))

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Json]:
        if not self._has_begun:
            raise InvalidInput("adapters-reset-first")
        self._batch.step(self._checked(actions))
        standings = array_of(self._batch.standings(), np.int64)
        observations, infos = self._seen(standings)
        terminations = (standings == FINISHED) | infos["forfeit"]
        return (
            observations,
            array_of(self._batch.rewards(), np.float64),
            terminations,
            standings == STOPPED,
            infos,
        )

    def _checked(self, actions: object) -> list[int]:
        most = len(self.spaces.moves) - 1
        try:
            given = np.asarray(actions)
        except ValueError:  # Ragged.
            given = np.empty(0)
        is_shaped = given.shape == (self.num_envs,) and given.dtype.kind in "iu"
        if not is_shaped or given.min() < 0 or given.max() > most:
            raise InvalidInput("adapters-bad-actions", count=self.num_envs, most=most)
        checked: list[int] = given.tolist()
        return checked

    def _seen(self, standings: Array) -> tuple[Array, Json]:
        infos = {
            "action_mask": array_of(self._batch.masks(), np.int8).reshape(self.num_envs, -1),
            "seat": array_of(self._batch.seats(), np.int64),
            "forfeit": standings == FORFEITED,
        }
        # Gymnasium's way of saying that every game has the key.
        infos |= {f"_{key}": np.ones(self.num_envs, np.bool_) for key in infos}
        return array_of(self._batch.observations(), np.int16).reshape(self.num_envs, -1), infos


def _solo(game: str, players: int | None, rules: str | Json | None, seat: int | None) -> Solo:
    dealer = dealer_for(game, players, rules)
    return Solo(dealer, ANY_SEAT if seat is None else bounded(seat, "seat", 0, dealer.players - 1))


def _seed(solos: list[Solo], opponent: str | Bot, seed: int | None) -> None:
    """Seed the games, and seat the opponent at them all."""
    policy, choose = None, getattr(opponent, "choose", None)
    if not callable(choose):
        if not isinstance(opponent, str) or opponent not in LEVELS:
            raise unknown("unknown-bot", opponent, list(LEVELS))
        # The levels that do not search play inside the compiled loop, and need no view.
        if opponent in ("novice", "casual"):
            policy = bots_for(solos[0].dealer.codec.rulebook.name).policy(opponent)
        elif opponent != "random":
            choose = bot(opponent, None if seed is None else ~seed).choose
    for place, solo in enumerate(solos):
        solo.dealer.seed(None if seed is None else seed + place)
        solo.policy, solo.choose = policy, choose


for _game in RULEBOOKS:
    gymnasium.register(
        f"karibu/{_game.title()}-v{Spaces.version}",
        entry_point=f"{__name__}:SeatEnv",
        vector_entry_point=f"{__name__}:SeatVectorEnv",
        kwargs={"game": _game},
    )
