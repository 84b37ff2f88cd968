"""Where a game keeps its parts, by dotted names that are loaded when needed."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from karibu.engine.errors import InvalidInput

Part = Literal[
    "rulebook",
    "bots",
    "coach",
    "puzzles",
    "codec",
    "stats",
    "screens",
    "picture",
    "orders",
    "odds",
    "cardboard",
]


@dataclass(frozen=True)
class Manifest:
    """Each part is `module:attribute`, or a module. A game needs only its rulebook."""

    name: str
    rulebook: str
    bots: str | None = None
    coach: str | None = None
    puzzles: str | None = None
    codec: str | None = None
    stats: str | None = None
    screens: str | None = None
    picture: str | None = None
    orders: str | None = None
    cardboard: str | None = None
    odds: str | None = None
    usual_level: str = "casual"
    """The bots of a new table, unless the player picks others."""
    preset_for_two: str | None = None
    """The preset that set-up offers first to two players."""
    training_games: int = 100_000
    """How many games `karibu train` gives the small net, unless it is told."""
    league_games: int = 100_000
    """And how many it then gives the large one."""
    tournament_seats: Mapping[int, tuple[int, ...]] | None = field(default=None, hash=False)
    """For each size of a tournament's tables, how many games in a hundred each seat wins."""
    messages: Path | None = None
    """A folder of `LANGUAGE/*.ftl`, for a game that lives outside the package."""

    def has(self, part: Part) -> bool:
        return getattr(self, part) is not None

    def require(self, part: Part) -> None:
        """A part that the game lacks is refused in words."""
        if not self.has(part):
            raise InvalidInput("game-lacks-part", game=self.name, part=part)

    def load(self, part: Part) -> Any:
        self.require(part)
        return pkgutil.resolve_name(getattr(self, part))
