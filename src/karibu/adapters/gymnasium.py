"""One seat against Karibu's bots, as a Gymnasium environment. Importing this registers it."""

from karibu.adapters.extras import require

require("gymnasium", extra="pettingzoo")

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from karibu.adapters.core.dealer import Start
from karibu.adapters.core.single_agent import (
    ANY_SEAT,
    FINISHED,
    FORFEITED,
    GOING_ON,
    STOPPED,
    AgentGame,
    Batch,
)
from karibu.adapters.environment import (
    RENDER_MODES,
    checked_render_mode,
    dealer_for,
    observation_box,
    rendered,
    start_in,
)
from karibu.adapters.opponents import Opponent
from karibu.adapters.spaces import Spaces, array_of
from karibu.bots import Bot
from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.registry import RULEBOOKS

__all__ = ["SeatEnv", "SeatVectorEnv"]

MOST_ENVS = 65_536
_LARGEST_SEED = 1 << 128
_MOST_STEPS = 1 << 62
# As in `gymnasium.make`.
_NO_LIMIT = -1

Array = NDArray[Any]


class SeatEnv(gymnasium.Env[Array, Any]):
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
        self._game = _agent_game(game, players, rules, seat)
        self._opponent = Opponent(opponent, [self._game])
        self.render_mode = checked_render_mode(render_mode)
        self.spaces = Spaces(game)
        self.observation_space = observation_box(self.spaces)
        self.action_space = Discrete(len(self.spaces.moves))

    def __setstate__(self, state: Json) -> None:
        if "_ezpickle_args" in state:  # Version 0.1 pickled only the arguments.
            state = vars(SeatEnv(*state["_ezpickle_args"]))
        vars(self).update(state)

    @property
    def game(self) -> Game:
        """A copy of the game in play, for its views and its record."""
        return self._game.episode.game.copy()

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Array, Json]:
        """A seed governs this game and those after it, the opponent's moves included.

        The option `position` starts this game there.
        """
        start = start_in(options, self._game.dealer)
        if seed is not None:
            seed = bounded(seed, "seed", 0, _LARGEST_SEED)
            super().reset(seed=seed)
            self._game.dealer.seed(seed)
            self._opponent.seat_at([self._game], seed)
        _restart(self._game, start)
        return self._seen()

    def step(self, action: object) -> tuple[Array, float, bool, bool, Json]:
        """Play on to the seat's next real choice. An illegal action loses the game."""
        game = self._game
        if game.standing != GOING_ON:
            raise InvalidInput("adapters-reset-first")
        game.step(bounded(action, "action", 0, len(self.spaces.moves) - 1))
        observation, info = self._seen()
        return (
            observation,
            game.reward,
            game.standing in (FINISHED, FORFEITED),
            game.standing == STOPPED,
            info,
        )

    def action_masks(self) -> Array:
        """True for each legal action, under the name that sb3-contrib looks for."""
        return array_of(self._game.mask(), np.bool_)

    def render(self) -> Any:
        """What the seat sees."""
        return rendered(self._game.episode.game, self._game.seat, self.render_mode)

    def _seen(self) -> tuple[Array, Json]:
        game = self._game
        if self.render_mode == "human":
            self.render()
        mask = array_of(game.mask(), np.int8)
        info = {"action_mask": mask, "seat": game.seat, "forfeit": game.standing == FORFEITED}
        return array_of(game.episode.observation(game.seat), np.int16), info


class SeatVectorEnv(VectorEnv[Array, Array, Array]):
    """Many `SeatEnv` games, stepped in one compiled loop. A game that ends starts anew at the next step."""

    metadata = SeatEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int,
        players: int | None = None,
        rules: str | Json | None = "standard",
        opponent: str | Bot = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self.num_envs = bounded(num_envs, "num_envs", 1, MOST_ENVS)
        self._batch = Batch([_agent_game(game, players, rules, seat) for _ in range(self.num_envs)])
        self._opponent = Opponent(opponent, self._batch.games)
        self.render_mode = checked_render_mode(render_mode)
        self._most_steps = None
        if max_episode_steps not in (None, _NO_LIMIT):
            self._most_steps = bounded(max_episode_steps, "max_episode_steps", 1, _MOST_STEPS)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._has_begun = False
        self.spaces = Spaces(game)
        self.single_observation_space = observation_box(self.spaces)
        self.single_action_space = Discrete(len(self.spaces.moves))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Json | None = None
    ) -> tuple[Array, Json]:
        """Game `n` is dealt as a `SeatEnv` is with the seed `seed + n`, or `seed[n]`.

        The option `reset_mask` says which games to reset, and `position` where they start.
        """
        seeds, games, mask = self._seeds(seed), self._batch.games, None
        if isinstance(options, dict):
            options = dict(options)
            mask = options.pop("reset_mask", None)
        places, start = self._places(mask), start_in(options, games[0].dealer)
        if seeded := [place for place in places if seeds[place] is not None]:
            super().reset(seed=seeds[seeded[0]])
            self._opponent.seat_at([games[place] for place in seeded], seeds[seeded[0]])
        for place in seeded:
            games[place].dealer.seed(seeds[place])
        for place in places:
            _restart(games[place], start)
        self._steps[places] = 0
        self._has_begun = True
        return self._seen(array_of(self._batch.standings(), np.int64))

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Json]:
        if not self._has_begun:
            raise InvalidInput("adapters-reset-first")
        self._batch.step(self._checked(actions))
        standings = array_of(self._batch.standings(), np.int64)
        observations, infos = self._seen(standings)
        terminations, truncations = (standings == FINISHED) | infos["forfeit"], standings == STOPPED
        if self._most_steps is not None:
            self._steps += 1
            truncations |= self._steps >= self._most_steps
            for place in np.flatnonzero(truncations & (standings == GOING_ON)):
                self._batch.games[place].standing = STOPPED
            self._steps[terminations | truncations] = -1  # The step that starts a game anew does not count.
        return observations, array_of(self._batch.rewards(), np.float64), terminations, truncations, infos

    def render(self) -> tuple[Any, ...]:
        """What the seat sees, for each game."""
        return tuple(rendered(game.episode.game, game.seat, self.render_mode) for game in self._batch.games)

    def _seeds(self, seed: object) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, list | tuple) and not (isinstance(seed, np.ndarray) and seed.ndim):
            first = bounded(seed, "seed", 0, _LARGEST_SEED)
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise InvalidInput("adapters-bad-seeds", count=self.num_envs)
        return [None if each is None else bounded(each, "seed", 0, _LARGEST_SEED) for each in seed]

    def _places(self, mask: object) -> list[int]:
        if mask is None:
            return list(range(self.num_envs))
        given = self._row(mask, "b")
        if given is None:
            raise InvalidInput("adapters-bad-reset-mask", count=self.num_envs)
        if not (self._has_begun or given.all()):
            raise InvalidInput("adapters-reset-first")
        return [int(place) for place in np.flatnonzero(given)]

    def _row(self, values: object, kinds: str) -> Array | None:
        """None unless there is a value for each game, of one of NumPy's `kinds`."""
        try:
            given = np.asarray(values)
        except ValueError:  # Ragged.
            return None
        return given if given.shape == (self.num_envs,) and given.dtype.kind in kinds else None

    def _checked(self, actions: object) -> list[int]:
        most, given = len(self.spaces.moves) - 1, self._row(actions, "iu")
        if given is None or given.min() < 0 or given.max() > most:
            raise InvalidInput("adapters-bad-actions", count=self.num_envs, most=most)
        checked: list[int] = given.tolist()
        return checked

    def _seen(self, standings: Array) -> tuple[Array, Json]:
        if self.render_mode == "human":
            self.render()
        infos = {
            "action_mask": array_of(self._batch.masks(), np.int8).reshape(self.num_envs, -1),
            "seat": array_of(self._batch.seats(), np.int64),
            "forfeit": standings == FORFEITED,
        }
        # Gymnasium's way of saying that every game has the key.
        infos |= {f"_{key}": np.ones(self.num_envs, np.bool_) for key in infos}
        return array_of(self._batch.observations(), np.int16).reshape(self.num_envs, -1), infos


def _agent_game(game: str, players: int | None, rules: str | Json | None, seat: int | None) -> AgentGame:
    dealer = dealer_for(game, players, rules)
    wanted_seat = ANY_SEAT if seat is None else bounded(seat, "seat", 0, dealer.players - 1)
    return AgentGame(dealer, wanted_seat, dealer.deal())


def _restart(game: AgentGame, start: Start | None) -> None:
    game.restart(start)
    if start is not None and game.standing != GOING_ON:
        raise InvalidInput("adapters-position-ends", seat=game.seat)


for _game in RULEBOOKS:
    gymnasium.register(
        f"karibu/{_game.title()}-v{Spaces.version}",
        entry_point=f"{__name__}:SeatEnv",
        vector_entry_point=f"{__name__}:SeatVectorEnv",
        kwargs={"game": _game},
    )
