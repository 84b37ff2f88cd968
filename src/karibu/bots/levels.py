"""The bots that come with Karibu, by level."""

from typing import Any, Protocol

from karibu.bots.repertoire import REPERTOIRES
from karibu.engine.arguments import bounded
from karibu.engine.chance import Chance
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields
from karibu.engine.generator import freshly_seeded, seeded
from karibu.engine.moves import Moves
from karibu.engine.spelling import unknown
from karibu.engine.state import Json
from karibu.games import dealt

LEVELS = ("random", "novice", "casual")


class Bot(Protocol):
    """Any object with this method is a bot."""

    def choose(self, view: Json) -> str:
        """One of the view's legal moves."""


class RandomBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, view: Json) -> str:
        moves = offered(view)
        return moves[self._chance.pick(len(moves))]


class ThumbBot:
    """Plays a quick policy on a game dealt from the view, so that it has nothing to peek at."""

    def __init__(self, level: str, chance: Chance) -> None:
        self._policies = {game: repertoire.policy(level) for game, repertoire in REPERTOIRES.items()}
        self._chance = chance

    def choose(self, view: Json) -> str:
        if len(texts := offered(view)) == 1:
            return texts[0]
        rulebook, state = dealt(view, self._chance)
        moves = Moves()
        rulebook.list_moves(state, moves)
        return rulebook.notation.text(self._policies[rulebook.name].choose(state, moves, self._chance))


def offered(view: Json) -> list[str]:
    moves: list[str] = Fields(view, "view", None).table.get("legal_moves") or []
    if not moves:
        raise InvalidInput("nothing-to-choose")
    return moves


def bot(
    level: str, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> Bot:
    """A bot for any game. `seconds` or `iterations` bounds a search; the levels that do none ignore them."""
    name = level.strip().lower() if isinstance(level, str) else level
    if name not in LEVELS:
        raise unknown("unknown-bot", level, list(LEVELS))
    _check_budget(seconds, iterations)
    chance = Chance(freshly_seeded() if seed is None else seeded(seed), None)
    return RandomBot(chance) if name == "random" else ThumbBot(name, chance)


def _check_budget(seconds: Any, iterations: int | None) -> None:
    if seconds is not None and iterations is not None:
        raise InvalidInput("seconds-and-iterations")
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < float("inf")):
        raise InvalidInput("bad-seconds")
    if iterations is not None:
        bounded(iterations, "iterations", 1, 1_000_000_000)
