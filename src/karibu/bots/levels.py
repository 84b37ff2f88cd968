"""The bots that come with Karibu, by level."""

from typing import Protocol

from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.spelling import unknown
from karibu.engine.state import Json

LEVELS = ("random",)


class Bot(Protocol):
    """Any object with this method is a bot."""

    def choose(self, view: Json) -> str:
        """One of the view's legal moves."""


class RandomBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, view: Json) -> str:
        moves: list[str] = view["legal_moves"]
        return moves[self._chance.pick(len(moves))]


def bot(
    level: str, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> Bot:
    if level not in LEVELS:
        raise unknown("unknown-bot", level, list(LEVELS))
    return RandomBot(Chance(seeded(seed), None))
