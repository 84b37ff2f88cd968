"""Plays the other seats in a search, on some deals by the net and on others by rules of thumb."""

import math
from typing import Final, final

from mypy_extensions import i64

from karibu.bots.evaluator import Evaluator, mixed
from karibu.bots.net.value_net import Net
from karibu.engine.moves import Move, Moves
from karibu.engine.state import State

_MOST_REMEMBERED: Final = 100_000


@final
class Rivals:
    def __init__(self, evaluator: Evaluator, net: Net, state: State) -> None:
        self._evaluator = evaluator
        self._net = net
        self._heuristic = evaluator.rivals_heuristic(state)
        self._heuristic_share = evaluator.heuristic_share(state)
        self._by_heuristic = False
        self._options = Moves()
        self._best_options: dict[int, int] = {}

    def begin_deal(self, number: i64) -> None:
        """The two styles are spread evenly, so that any run of deals has its share of each."""
        so_far = 0.5 + self._heuristic_share * float(number)
        self._by_heuristic = math.floor(so_far + self._heuristic_share) > math.floor(so_far)

    def move(self, state: State) -> None:
        evaluator, options = self._evaluator, self._options
        if self._by_heuristic:
            evaluator.follow(self._heuristic, state, options, evaluator.chance)
            return
        evaluator.list_options(state, options)
        evaluator.take(state, options.at(0) if options.size == 1 else self._best_option(state))

    def _best_option(self, state: State) -> Move:
        key = mixed(self._evaluator.decision_key(state, self._options), state.to_move)
        known = self._best_options.get(key)
        if known is not None:
            return known
        best_option = self._evaluator.best_option(self._net, state, self._options)
        if len(self._best_options) < _MOST_REMEMBERED:
            self._best_options[key] = best_option
        return best_option
