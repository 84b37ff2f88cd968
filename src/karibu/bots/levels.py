"""The bots that come with Karibu, by level."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from karibu.bots.policy import Policy
from karibu.bots.registry import REPERTOIRES
from karibu.engine.arguments import bounded
from karibu.engine.chance import Chance
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields
from karibu.engine.generator import freshly_seeded, seeded
from karibu.engine.moves import Moves
from karibu.engine.spelling import unknown
from karibu.engine.state import Json
from karibu.games.starting import dealt

LEVELS = ("random", "novice", "casual", "strong", "master")
STRONG_ITERATIONS = 4
STRONG_LAST_TURN_ITERATIONS = 1500
MASTER_SECONDS = 0.4


class Bot(Protocol):
    """Any object with this method is a bot."""

    def choose(self, view: Json) -> str:
        """One of the view's legal moves."""


class _Level:
    """It spends no thought on a forced move."""

    def __init__(self, think: Callable[[Json], str]) -> None:
        self._think = think

    def choose(self, view: Json) -> str:
        moves: list[str] = Fields(view, "view", None).table.get("legal_moves") or []
        if not moves:
            raise InvalidInput("nothing-to-choose")
        return moves[0] if len(moves) == 1 else self._think(view)


def bot(
    level: str,
    seed: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
    *,
    weights: str | os.PathLike[str] | None = None,
) -> Bot:
    """A bot for any game. `seconds` or `iterations` is what `master` may spend on a decision.

    `weights` gives `strong` or `master` a net from `karibu train`, in place of the one that comes with it.
    """
    name = level.strip().lower() if isinstance(level, str) else level
    if name not in LEVELS:
        raise unknown("unknown-bot", level, list(LEVELS))
    _check_budget(seconds, iterations)
    chance = Chance(freshly_seeded() if seed is None else seeded(seed), None)
    if name in ("strong", "master"):
        # Imported here, since reading weights loads NumPy.
        from karibu.bots.search.searcher import Searcher

        file = None if weights is None else Path(weights)
        if name == "strong":
            return _Level(Searcher(chance, None, STRONG_ITERATIONS, STRONG_LAST_TURN_ITERATIONS, file).think)
        if seconds is None and iterations is None:
            seconds = MASTER_SECONDS
        return _Level(Searcher(chance, seconds, iterations, None, file).think)
    if weights is not None:
        raise InvalidInput("weights-need-search")
    if name == "random":
        return _Level(partial(_at_random, chance))
    policies = {game: repertoire.policy(name) for game, repertoire in REPERTOIRES.items()}
    return _Level(partial(by_rules_of_thumb, policies, chance))


def _at_random(chance: Chance, view: Json) -> str:
    moves: list[str] = view["legal_moves"]
    return moves[chance.pick(len(moves))]


def by_rules_of_thumb(policies: dict[str, Policy], chance: Chance, view: Json) -> str:
    """The policy gets a game dealt from the view, so it has nothing to peek at."""
    rulebook, state = dealt(view, chance)
    moves = Moves()
    rulebook.list_moves(state, moves)
    return rulebook.notation.text(policies[rulebook.name].choose(state, moves, chance))


def _check_budget(seconds: Any, iterations: int | None) -> None:
    if seconds is not None and iterations is not None:
        raise InvalidInput("seconds-and-iterations")
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < float("inf")):
        raise InvalidInput("bad-seconds")
    if iterations is not None:
        bounded(iterations, "iterations", 1, 1_000_000_000)
