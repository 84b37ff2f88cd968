"""The bots that search: `strong` and `master`."""

import math
import time
from collections.abc import Sequence
from typing import Any

from librt.vecs import vec

from karibu.bots.evaluator import Evaluator
from karibu.bots.net.kernel import net_of
from karibu.bots.net.value_net import Net
from karibu.bots.net.weight_file import Weights, shipped
from karibu.bots.registry import bots_for, games_with_bots
from karibu.bots.search.lookahead import Search
from karibu.engine.chance import Chance
from karibu.engine.errors import InvalidInput
from karibu.engine.generator import derived, seeded
from karibu.engine.state import Json
from karibu.games.starting import dealt

_ENDLESS = 1 << 60
_REMEMBERED_EVENTS = 100
# Few enough to be done before a deadline, which would cut two searches short at different places.
_REPEATABLE_ITERATIONS = 200
# The rest of the time is for freeing the tree, and for the last iteration.
_SEARCHING_SHARE = 0.9


class Searcher:
    """It searches games dealt from the view, so it has nothing to peek at.

    `trained` is a game and the weights to play it with, in place of the shipped ones.
    """

    def __init__(
        self,
        seconds: float | None,
        iterations: int | None,
        last_turn_iterations: int | None,
        trained: tuple[str, Weights] | None,
    ) -> None:
        self._arguments = seconds, iterations, last_turn_iterations, trained
        self._seconds = seconds or math.inf
        self._iterations = iterations or _ENDLESS
        self._last_turn_iterations = last_turn_iterations or self._iterations
        self._trained = trained
        self._events: list[Json] = []
        # Made now, so that no decision's time goes on it. They have scratch space, so each bot has its own.
        games = [trained[0]] if trained else [game for game in games_with_bots() if bots_for(game).net]
        self._by_game = {game: self._evaluator_and_net(game) for game in games}

    def __reduce__(self) -> tuple[Any, ...]:
        return Searcher, self._arguments, {"_events": self._events}

    def observe(self, events: Sequence[Json]) -> None:
        self._events = [*self._events, *events][-_REMEMBERED_EVENTS:]

    def __call__(self, chance: Chance, view: Json) -> str:
        deadline = time.perf_counter() + _SEARCHING_SHARE * self._seconds
        rulebook, state = dealt(view, chance)
        evaluator, net = self._by_game.get(rulebook.name) or self._evaluator_and_net(rulebook.name)
        if read_hands := bots_for(rulebook.name).hand_odds:
            evaluator.hand_odds = vec[float](read_hands(state, self._events))
        iterations = self._last_turn_iterations if evaluator.is_last_turn(state) else self._iterations
        searched = state
        if evaluator.takes_two_moves(state):
            # The same search is made before and after the first move, so that a gift is not made in parts.
            chance = Chance(seeded(evaluator.view_key(state)), None)
            searched = evaluator.before_first_move(dealt(view, chance)[1])
            iterations = min(iterations, _REPEATABLE_ITERATIONS)
        search = Search(evaluator, net, searched, derived(chance.generator, chance.pick(1 << 30)))
        search.run(iterations, deadline)
        return rulebook.notation.text(evaluator.first_move(state, search.root.best().option))

    def _evaluator_and_net(self, game: str) -> tuple[Evaluator, Net]:
        owner, weights = self._trained or (game, shipped(game))
        if owner != game:
            raise InvalidInput("weights-other-game", owner=owner, wanted=game)
        return bots_for(game).evaluator(), net_of(weights)
