"""The bots' fixed ratings, which `benchmarks/bot_ratings.py` works out, and the effort that earns them."""

import json
from functools import cache
from pathlib import Path

from karibu.engine.errors import InvalidInput

FILE = Path(__file__).with_name("bot_ratings.json")

ITERATIONS = 100
"""What a level that thinks against the time may spend on a decision at a fair table."""


@cache
def of_game(game: str) -> dict[str, int]:
    """By level."""
    ratings: dict[str, int] = json.loads(FILE.read_text(encoding="utf-8")).get(game, {})
    return ratings


def require_rated(game: str, level: str) -> None:
    if level not in of_game(game):
        raise InvalidInput("fair-bot-unrated", level=level)


def nearest(game: str, rating: float) -> str | None:
    """The level that would give a player of that rating the closest game."""
    ratings = of_game(game)
    return min(ratings, key=lambda level: abs(ratings[level] - rating), default=None)
