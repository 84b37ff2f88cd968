"""What the coach needs of a game, which it finds through the game's manifest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from karibu.coach.lines import Line
from karibu.engine.state import Json
from karibu.games.registry import manifest_of

# The end of a message's id, and its values.
Fact: TypeAlias = tuple[str, Json]
Facts: TypeAlias = Iterator[Fact]


@dataclass(frozen=True)
class GameCoach:
    """`facts` speak for a line's first move, the most telling first. `label` words a move from a view.

    `sure_result` is true or false if a line ends the game, won or lost whatever is hidden, and else None.
    `searches_turns` is for a game whose turns are so long that the net misses combinations in them.
    `curve_players` gives the number of players whose curve of chances suits a view, if that may differ.
    """

    facts: Callable[[Line], Facts]
    label: Callable[[str, Json], Fact]
    sure_result: Callable[[Line], bool | None]
    folder: Path
    searches_turns: bool = False
    curve_players: Callable[[Json], int] | None = None

    @property
    def curves(self) -> Path:
        return self.folder / "chances.json"

    @property
    def lessons(self) -> Path:
        return self.folder / "lessons.toml"

    @property
    def puzzles(self) -> Path:
        return self.folder / "puzzles.jsonl"


def coach_for(game: str) -> GameCoach:
    """A game without a coach is refused in words."""
    coach: GameCoach = manifest_of(game).load("coach")
    return coach
