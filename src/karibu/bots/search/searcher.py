"""The bots that search: `strong` and `master`."""

import math
import time
from functools import cache
from pathlib import Path

from karibu.bots.net.weight_file import Weights, net_of, read
from karibu.bots.registry import REPERTOIRES
from karibu.bots.search.lookahead import Search
from karibu.engine.chance import Chance
from karibu.engine.errors import InvalidInput
from karibu.engine.generator import derived
from karibu.engine.state import Json
from karibu.games.starting import dealt

_SHIPPED = Path(__file__).parents[1] / "weights"
_ENDLESS = 1 << 60
# The rest of the time is for freeing the tree, and for the last iteration.
_SEARCHING_SHARE = 0.9


class Searcher:
    """It searches games dealt from the view, so it has nothing to peek at."""

    def __init__(
        self,
        chance: Chance,
        seconds: float | None,
        iterations: int | None,
        last_turn_iterations: int | None,
        file: Path | None,
    ) -> None:
        self._chance = chance
        self._seconds = seconds or math.inf
        self._iterations = iterations or _ENDLESS
        self._last_turn_iterations = last_turn_iterations or self._iterations
        trained = [read(file)] if file else [shipped(game) for game in REPERTOIRES]
        # A net and a judge have scratch space, so each bot has its own.
        self._minds = {game: (REPERTOIRES[game].judge(), net_of(weights)) for game, weights in trained}

    def think(self, view: Json) -> str:
        deadline = time.perf_counter() + _SEARCHING_SHARE * self._seconds
        rulebook, state = dealt(view, self._chance)
        if rulebook.name not in self._minds:
            raise InvalidInput("weights-other-game", owner=next(iter(self._minds)), wanted=rulebook.name)
        judge, net = self._minds[rulebook.name]
        search = Search(judge, net, state, derived(self._chance.generator, self._chance.pick(1 << 30)))
        iterations = self._last_turn_iterations if judge.is_last_turn(state) else self._iterations
        return rulebook.notation.text(search.run(iterations, deadline))


@cache
def shipped(game: str) -> tuple[str, Weights]:
    return read(_SHIPPED / f"{game}.npz")
