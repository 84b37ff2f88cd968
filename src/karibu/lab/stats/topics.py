"""What is measured. A figure is a topic, an item in it, and perhaps one of the item's series."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from karibu.engine.game import Game
from karibu.engine.state import Json

# Up to six players can share it in whole numbers, which add up the same in any order.
WHOLE = 60


class Kind(Enum):
    WINS = auto()
    """The share of the win, which has a par. An amount is a part of WHOLE."""
    RATE = auto()
    """How often something holds. An amount is WHOLE or 0."""
    MEAN = auto()
    SPREAD = auto()
    """How the topic's amounts are shared out among its items."""


class Items(Enum):
    WORDS = auto()
    NAMES = auto()
    """Users' text, but for the words in `order`."""
    CARDS = auto()
    NUMBERS = auto()
    """Neighbours are put together where there are many."""


@dataclass(frozen=True)
class Topic:
    """`order` lists items that are words, and series, as they are to be shown."""

    kind: Kind
    items: Items
    order: tuple[str, ...] = ()


class Observation(NamedTuple):
    topic: str
    item: str | int
    amount: int
    series: str = ""


@dataclass(frozen=True)
class GameStats:
    """A game's own topics, and how to observe them from a finished game and a spectator's events.

    `headlines` are the topics that the terminal shows too.
    """

    topics: dict[str, Topic]
    observe: Callable[[Game, list[Json]], Iterable[Observation]]
    turn_endings: tuple[str, ...]
    headlines: tuple[str, ...] = ()


SIDES = ("winners", "others")
UNNAMED = "unknown"


def shares(game: Game) -> list[int]:
    """Each seat's part of the win."""
    assert game.result is not None
    winners = game.result.winners
    return [WHOLE // len(winners) if seat in winners else 0 for seat in range(game.players)]


def side_of(share: int) -> str:
    return "winners" if share else "others"
