"""OpenSpiel's own information-set MCTS, as a bot for the arena: `karibu.adapters.ismcts:ISMCTS`."""

from karibu.adapters.extras import require

require("pyspiel", extra="openspiel")

import math
import random
import time

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from karibu.adapters.openspiel import SpielState, state_from_view
from karibu.bots import bot
from karibu.bots.levels import MASTER_SECONDS
from karibu.engine.errors import InvalidInput
from karibu.engine.generator import seeded
from karibu.engine.state import Json

__all__ = ["ISMCTS"]

# The first simulation only expands the root.
_FEWEST_SIMULATIONS = 2
_ENDLESS = 1 << 60


class _OutOfTimeError(Exception):
    pass


class _CompiledRollouts:
    """What OpenSpiel's RandomRolloutEvaluator does, at the speed of the engine rather than of Python."""

    def __init__(self, dice: random.Random) -> None:
        self._dice = dice

    def prior(self, state: SpielState) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state: SpielState) -> list[float]:
        assert state.node.episode is not None
        rollout = state.node.episode.copy()
        rollout.play_out(seeded(self._dice.getrandbits(64)))
        return rollout.rewards()


class ISMCTS:
    """`iterations` counts simulations. With no budget it thinks as long as `master`."""

    def __init__(
        self,
        seed: int | None = None,
        seconds: float | None = None,
        iterations: int | None = None,
        uct_c: float = math.sqrt(2),
    ) -> None:
        bot("random", seed, seconds, iterations)  # It refuses a bad seed or budget.
        if not (isinstance(uct_c, int | float) and 0 <= uct_c < math.inf):
            raise InvalidInput("adapters-bad-uct")
        self._dice = random.Random(None if seed is None else int(seed))
        self._seconds = seconds or (math.inf if iterations else MASTER_SECONDS)
        self._simulations = max(iterations or _ENDLESS, _FEWEST_SIMULATIONS)
        self._uct_c = uct_c
        self._numpy_dice = np.random.RandomState(self._dice.getrandbits(32))

    def choose(self, view: Json) -> str:
        deadline = time.perf_counter() + self._seconds
        moves: list[str] = view["legal_moves"]
        if not moves:
            raise InvalidInput("nothing-to-choose")
        if len(moves) == 1:
            return moves[0]
        state = state_from_view(view, self._dice.getrandbits(64))
        actions, odds = zip(*self._policy(state, deadline), strict=True)
        move: str = state.action_to_string(self._dice.choices(actions, odds)[0])
        return move

    def _policy(self, state: SpielState, deadline: float) -> list[tuple[int, float]]:
        """The search has no clock, so the deal that opens each simulation watches one."""
        search = ISMCTSBot(
            state.get_game(),
            _CompiledRollouts(self._dice),
            self._uct_c,
            self._simulations,
            random_state=self._numpy_dice,
        )
        begun = 0

        def deal(root: SpielState, player: int) -> SpielState:
            nonlocal begun
            if begun >= _FEWEST_SIMULATIONS and time.perf_counter() >= deadline:
                raise _OutOfTimeError
            begun += 1
            return root.resample_from_infostate(player, self._dice.random)

        search.set_resampler(deal)
        policy: list[tuple[int, float]]
        try:
            policy = search.get_policy(state)
        except _OutOfTimeError:
            policy = search.get_final_policy(state, search.lookup_node(state))
        return policy
